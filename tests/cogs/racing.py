"""Plays races through simcord, whose clock starts at midnight UTC on Thursday, 1 January 2026."""

from functools import partial
from pathlib import Path

from bot.game import cell_name
from bot.game.codes import read_layout
from bot.game.live import Action, Game, Move
from bot.game.matches.people import Actor
from bot.store import Database, Games
from bot.store.rows import moment
from tests.cogs.replies import buttons, messages, move, stored
from tests.logic import play_all, play_typed, provable
from tests.store.world import change

HOUR = 3600
DAY = 24 * HOUR


async def post_card(player, channel, **options):
    return (await player.slash(channel, "race", **options)).response


async def play(player, card):
    """The private answer to Play."""
    answer = messages(await player.click(card, label="Play"))[-1]
    assert answer.ephemeral
    return answer


def game_id_of(attempt):
    return int(buttons(attempt)[0]["custom_id"].split(":")[1])


def board_of(attempt):
    return read_layout(stored(f"SELECT code FROM games WHERE id = {game_id_of(attempt)}")[0][0])


async def clear(player, attempt, mistakes=0):
    """By logic alone, but for the mistakes. To save time, the middle turns skip Discord."""
    game = Game.begin(board_of(attempt))
    mines, games = sorted(game.board.mines)[:mistakes], Games(database := Database(Path("data")))
    ((game_id, last_move),) = stored(
        f"SELECT id, touched_at FROM games WHERE id = {game_id_of(attempt)}"
    )
    while not game.is_over:
        is_mistake = bool(mines)
        cells = [mines.pop()] if is_mistake else provable(game)
        typed = " ".join(map(cell_name, cells))
        game = play_all(game, (Move(Action.DIG, cell) for cell in cells)).carry_on()
        if is_mistake or game.is_over:
            await move(player, attempt, typed)
        else:
            await change(games, game_id, moment(last_move), partial(_starter_types, typed))
    await database.close()


def _starter_types(typed, match):
    return play_typed(match, Actor(match.starter.id, match.starter.name), typed)


async def race(player, channel, mistakes=0, **options):
    attempt = await play(player, await post_card(player, channel, **options))
    await clear(player, attempt, mistakes)
    return attempt
