"""Plays races through simcord, whose clock starts at midnight UTC on Thursday, 1 January 2026."""

from bot.game import cell_name
from bot.game.codes import read_layout
from bot.game.live import Action, Game, Move
from tests.handlers.replies import buttons, messages, move, stored
from tests.logic import play_all, provable

HOUR = 3600
DAY = 24 * HOUR


async def post_card(player, channel, **options):
    return (await player.slash(channel, "race", **options)).response


async def play(player, card):
    """The private answer to Play."""
    answer = messages(await player.click(card, label="Play"))[-1]
    assert answer.ephemeral
    return answer


def board_of(attempt):
    game_id = buttons(attempt)[0]["custom_id"].split(":")[1]
    return read_layout(stored(f"SELECT code FROM games WHERE id = {game_id}")[0][0])


async def clear(player, attempt, mistakes=0):
    """By logic alone, but for the mistakes."""
    game = Game.begin(board_of(attempt))
    mines = sorted(game.board.mines)[:mistakes]
    while not game.is_over:
        cells = [mines.pop()] if mines else provable(game)
        await move(player, attempt, " ".join(map(cell_name, cells)))
        game = play_all(game, (Move(Action.DIG, cell) for cell in cells)).carry_on()


async def race(player, channel, mistakes=0, **options):
    attempt = await play(player, await post_card(player, channel, **options))
    await clear(player, attempt, mistakes)
    return attempt
