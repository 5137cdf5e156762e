"""Deals boards that logic alone can clear, at a chosen level."""

from collections.abc import Iterator
from random import Random

from bot.game.board import Board, Level, Logic, check_size
from bot.game.budget import Budget, OutOfWork
from bot.game.deduction import Deduction
from bot.game.errors import UserError, not_a_choice
from bot.game.grid import Grid, Layer, grid_for
from bot.game.repair import repair
from bot.game.scatter import pick, scatter
from bot.game.wording import option, options, plural

# For each `logic`, the levels that satisfy it, easiest first.
_LEVELS: dict[str, tuple[Level, ...]] = {
    Logic.FAIR: (Level.EASY, Level.MEDIUM),
    Logic.EASY: (Level.EASY,),
    Logic.MEDIUM: (Level.MEDIUM,),
    Logic.HARD: (Level.HARD,),
    Logic.LUCK: (Level.LUCK,),
}
LOGICS = tuple(Logic)
MAX_OPENING_PER_CENT = 40

_WORK = 1_000_000
_CROWDED_PER_CENT = 22
# Deals to try for a small opening: at first, and once that has proved impractical.
_OPENING_TRIES = 300
_FEWER_OPENING_TRIES = 6


class NoSuchBoard(UserError):
    """The generator gave up: boards like that are rare or don't exist."""


def generate(
    width: int, height: int, mines: int, *, logic: str = Logic.FAIR, rng: Random | None = None
) -> Board:
    """Deal a board with a blank start. The same `rng` state gives the same board.

    Raises `UserError` for a request that is out of range, or that bounded work can't meet.
    """
    if logic not in LOGICS:
        raise not_a_choice(option("logic"), LOGICS)
    check_size(width, height, mines, logic)
    grid = grid_for(width, height)
    try:
        layout, start, level = _search(grid, mines, _LEVELS[logic], rng or Random())
    except OutOfWork:
        raise NoSuchBoard(_advice(width, height, mines, logic)) from None
    return Board(width, height, layout, grid.cells(start)[0], level)


def largest_opening(safe_cells: int) -> int:
    """The most cells that may start open and still leave a puzzle."""
    return safe_cells * MAX_OPENING_PER_CENT // 100


def _search(
    grid: Grid, mines: int, levels: tuple[Level, ...], rng: Random
) -> tuple[Layer, Layer, Level]:
    budget, hardest = Budget(_WORK), levels[-1]
    cap = largest_opening(grid.width * grid.height - mines)

    deals = _deals(grid, mines, cap, rng, budget)
    while True:
        layout, start, opening = next(deals)
        if hardest == Level.LUCK:
            return layout, start, Level.LUCK
        game = Deduction(grid, layout, opening, budget)
        if not game.solve(hardest):
            repaired = repair(game, hardest, start, rng)
            allowed = max(cap, opening.bit_count())
            if repaired is None or grid.flood(start, repaired.mines).bit_count() > allowed:
                continue
            game = repaired
        if game.level in levels:
            return game.mines, start, game.level


def _deals(
    grid: Grid, mines: int, cap: int, rng: Random, budget: Budget
) -> Iterator[tuple[Layer, Layer, Layer]]:
    """Random layouts, each with a start and its opening: at most `cap` cells, if practical."""
    cost = 12 + grid.width * grid.height // 16
    tries = _OPENING_TRIES
    while True:
        smallest = grid.width * grid.height + 1
        for _ in range(tries):
            budget.spend(cost)
            start = pick(1, grid.everything, rng)
            clear = grid.grow(start)
            layout = scatter(mines, grid.everything ^ clear, rng)
            opening = grid.flood(clear, layout)
            if opening.bit_count() < smallest:
                smallest, best = opening.bit_count(), (layout, start, opening)
                if smallest <= cap:
                    break
        else:
            tries = _FEWER_OPENING_TRIES
        yield best


def _advice(width: int, height: int, mines: int, logic: str) -> str:
    values = {"logic": logic, "width": width, "height": height, "fair": options(logic=Logic.FAIR)}
    if mines * 100 > width * height * _CROWDED_PER_CENT:
        return plural(
            "I couldn't find any {logic} {width}×{height} board with {count} mine: "
            "try fewer mines, another size, or {fair}.",
            "I couldn't find any {logic} {width}×{height} board with {count} mines: "
            "try fewer mines, another size, or {fair}.",
            mines,
            **values,
        )
    return plural(
        "I couldn't find any {logic} {width}×{height} board with {count} mine: "
        "try more mines, another size, or {fair}.",
        "I couldn't find any {logic} {width}×{height} board with {count} mines: "
        "try more mines, another size, or {fair}.",
        mines,
        **values,
    )
