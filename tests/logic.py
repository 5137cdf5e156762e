"""What a flawless player, or a lucky one, would open next."""

from bot.game import analyse
from bot.game.teaching.judging import seen_in


def provable(game):
    safe = sorted(analyse(seen_in(game), game.board.mine_count).safe)
    assert safe, "this board needs a guess"
    return safe


def lucky_cell(game):
    board = game.board
    return max(set(board.grid.cells(board.safe & ~game.opened)) - set(provable(game)))
