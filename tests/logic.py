"""What a flawless player, or a lucky one, would open next."""

from bot.game import analyse
from bot.game.teaching.digs import seen_in
from cogs.play.clicks import Click
from cogs.play.ids import Control, ControlButton


def provable(game):
    safe = sorted(analyse(seen_in(game), game.board.mine_count).safe)
    assert safe, "this board needs a guess"
    return safe


def lucky_cell(game):
    board = game.board
    return max(set(board.grid.cells(board.safe & ~game.opened)) - set(provable(game)))


def play_all(game, moves):
    return [game, *(after for _, _, after in game.steps(moves))][-1]


def play_typed(match, person, typed):
    """What sending the form Type moves does."""
    return Click(person, ControlButton(match.id, Control.SEND_FORM), typed=typed).play(match).match
