"""What a move waits for, and costs. Run as `python -m benchmarks.moves [SCENARIO…]`."""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.standin import Result, fresh_bot, report, under
from bot.game import Board, Cell, cell_name, generate
from bot.game.codes import write_code
from bot.game.live import Action, Game, Move
from tests.logic import play_all
from tests.standin.playing import answered, board_of, press, type_moves

TANGLED = write_code(generate(30, 30, 270, logic="luck", rng=Random(1)))
TRIES = 5
GAMES = 9
ELSEWHERE = {"guild_id": "5", "user": 8, "channel": 6}
NO_COOLDOWN = {"COOLDOWN_SECONDS": "0"}


def named(cells: list[Cell]) -> str:
    return " ".join(map(cell_name, cells))


def scattered_first(board: Board) -> list[str]:
    """Turns that clear a board, in the order that is hardest to judge."""
    safe = board.grid.cells(board.safe)
    game, turns = Game.begin(board), []
    order = sorted(safe, key=lambda c: (not board.number(c), c[0] % 2 + c[1] % 2))
    while hidden := [cell for cell in order if not game.is_open(cell)][:40]:
        game = play_all(game, (Move(Action.DIG, cell) for cell in hidden))
        turns.append(named(hidden))
    return turns


async def finishes(folder: Path) -> list[Result]:
    async with fresh_bot(folder, latency=0, **NO_COOLDOWN) as (discord, _):
        other = (await answered(discord.slash("play", {"code": TANGLED}, **ELSEWHERE))).original
        last_moves = []
        for _ in range(TRIES):
            card = (await answered(discord.slash("race", {"code": TANGLED}))).original
            attempt = await press(discord, card, "Play")
            *turns, last = scattered_first(board_of(attempt, folder))
            for turn in turns:
                await type_moves(discord, attempt, turn)
            last_moves.append(type_moves(discord, attempt, last))
        mine, waits = cell_name(min(board_of(other, folder).mines)), []
        finishing = asyncio.gather(*last_moves)
        while not finishing.done():
            start, word = time.perf_counter(), "unflag" if len(waits) % 2 else "flag"
            await type_moves(discord, other, f"{word} {mine}", **ELSEWHERE)
            waits.append(time.perf_counter() - start)
        await finishing
    measure = f"Slowest move in another server, while {TRIES} tangled tries finish"
    return [under(measure, max(waits), 0.3, "s", 2)]


async def records(folder: Path) -> list[Result]:
    board = generate(9, 9, 30, rng=Random(1))
    toggled, mines = board.grid.cells(board.safe ^ board.opening), sorted(board.mines)
    async with fresh_bot(folder, latency=0, **NO_COOLDOWN) as (discord, _):

        async def game_after(turns: int) -> dict:
            options = {"code": write_code(board), "solo": True}
            game = (await answered(discord.slash("play", options))).original
            for turn in range(turns):
                word = "unflag" if turn % 2 else "flag"
                await type_moves(discord, game, f"{word} {named(toggled)}")
            return game

        async def seconds(game: dict, typed: str) -> float:
            start = time.perf_counter()
            await type_moves(discord, game, typed)
            return time.perf_counter() - start

        pairs = [(await game_after(10), await game_after(250)) for _ in range(GAMES)]
        results = []
        for kind, typed in ("flag", f"flag {named(mines[:1])}"), ("mine", named(mines[1:2])):
            times = [(await seconds(new, typed), await seconds(old, typed)) for new, old in pairs]
            early, late = map(median, zip(*times, strict=True))
            measure = f"A {kind} after 250 turns of {len(toggled)} flags ÷ one after 10"
            results.append(
                Result(measure, f"{late / early:.2f}", "at most 1.5", late <= 1.5 * early)
            )
    return results


if __name__ == "__main__":
    report(finishes, records)
