"""A spoiler board, a live game and a race, each played to its end through the real process."""

from pathlib import Path

from bot.game import cell_name
from bot.game.live import Action, Game, Move
from tests.logic import play_all, provable
from tests.standin import eventually, running_bot
from tests.standin.playing import answered, board_of, press, type_moves
from tests.standin.server import text_of


async def clear(discord, message, players):
    game, turn = Game.begin(board_of(message, Path.cwd())), 0
    while not game.is_over:
        cells, turn = provable(game), turn + 1
        typed = " ".join(map(cell_name, cells))
        await type_moves(discord, message, typed, user=players[turn % len(players)])
        game = play_all(game, (Move(Action.DIG, cell) for cell in cells))


async def test_a_board_a_game_and_a_race(discord):
    async with running_bot(discord, Path.cwd()):
        board = (await answered(discord.slash("minesweeper"))).original
        assert "safe" in text_of(await press(discord, board, "Hint"))

        game = (await answered(discord.slash("play", {"size": "intermediate"}))).original
        await clear(discord, game, [7, 8])
        assert "**Cleared!**" in text_of(game)
        assert "• user7" in text_of(game)
        assert "• user8" in text_of(game)

        card = (await answered(discord.slash("race"))).original
        attempt = await press(discord, card, "Play", user=8)
        await clear(discord, attempt, [8])
        assert "**10 points**" in text_of(attempt)
        await eventually(lambda: "🥇 user8 · 10 points" in text_of(card))
