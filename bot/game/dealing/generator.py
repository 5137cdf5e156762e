"""Deals boards that logic alone can clear, at a chosen level."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.game.board import Board, Level, Logic, check_size, mines_at_density
from bot.game.dealing.deduction import Deduction
from bot.game.dealing.evil import is_evil, make_evil
from bot.game.dealing.repair import repair
from bot.game.dealing.scatter import pick, scatter
from bot.game.errors import UserError, not_a_choice
from bot.game.grid import Grid, Layer, grid_for
from bot.game.solving import Budget, OutOfWork
from bot.game.wording import option, options, phrase, plural

# For each plain `logic`, the levels that satisfy it, easiest first.
_LEVELS: dict[str, tuple[Level, ...]] = {
    Logic.FAIR: (Level.EASY, Level.MEDIUM),
    Logic.EASY: (Level.EASY,),
    Logic.MEDIUM: (Level.MEDIUM,),
    Logic.HARD: (Level.HARD,),
    Logic.LUCK: (),
}
_NAMES: dict[str, str] = {
    # Translators: this and the next three name a level, in "I couldn't find any {logic} board".
    Logic.EASY: phrase("easy"),
    Logic.MEDIUM: phrase("medium"),
    Logic.HARD: phrase("hard"),
    Logic.EVIL: phrase("evil"),
}
LOGICS = tuple(Logic)
MAX_OPENING_PER_CENT = 40

_WORK = 1_000_000
_EVIL_WORK = 4_000_000
# Every level is easy to find on a board of these sides and this density.
_ROOMY_SIDE, _USUAL_PER_CENT = 8, 20
# Under this density, dealing again is quicker than repairing, so that is tried first.
_SPARSE_PER_CENT = 14
_SPARSE_DEALS = 8
# Deals to try for a small opening: at first, and once that has proved impractical.
_OPENING_TRIES = 300
_FEWER_OPENING_TRIES = 6


class NoSuchBoard(UserError):
    """The generator gave up: boards like that are rare or don't exist."""


def generate(
    width: int,
    height: int,
    mines: int,
    *,
    logic: str = Logic.FAIR,
    rng: Random | None = None,
    gentle: bool = False,
) -> Board:
    """Deal a board with a blank start. The same `rng` state gives the same board.

    A `gentle` board, as every `fair` one is where the size allows, begins easily: one number at a
    time opens a third of the safe cells that the start leaves hidden. `evil` and `luck` never are.
    Raises `UserError` for a request that is out of range, or that bounded work can't meet.
    """
    if logic not in LOGICS:
        raise not_a_choice(option("logic"), LOGICS)
    check_size(width, height, mines, logic)
    grid, rng = grid_for(width, height), rng or Random()
    try:
        if logic == Logic.EVIL:
            return _evil(grid, mines, rng)
        is_fair = logic == Logic.FAIR
        if is_fair and (board := _fair_if_sparse(grid, mines, rng)):
            return board
        if gentle or is_fair:
            with contextlib.suppress(OutOfWork):
                return _of_level(grid, mines, logic, rng, gentle=True)
        return _of_level(grid, mines, logic, rng, gentle=False)
    except OutOfWork:
        raise NoSuchBoard(_advice(width, height, mines, logic)) from None


def largest_opening(safe_cells: int) -> int:
    """The most cells that may start open and still leave a puzzle."""
    return safe_cells * MAX_OPENING_PER_CENT // 100


def _fair_if_sparse(grid: Grid, mines: int, rng: Random) -> Board | None:
    """Look for an opening that happens to start gently, which on a sparse board is quickest.

    A repair beside the opening would mostly join it to a large one, and so be wasted.
    """
    cells, everything, budget = grid.width * grid.height, grid.everything, Budget(_WORK)
    cap = largest_opening(cells - mines)
    for _ in range(_SPARSE_DEALS if mines * 100 < cells * _SPARSE_PER_CENT else 0):
        layout, upward = scatter(mines, everything, rng), rng.getrandbits(1)
        blanks = everything ^ grid.grow(layout)
        # The opening of a lone blank seldom leads anywhere.
        starts = blanks & (blanks >> 1 | blanks >> grid.stride)
        while starts:
            start = 1 << starts.bit_length() - 1 if upward else starts & -starts
            opening = grid.spread(start, blanks)
            starts ^= starts & opening
            if opening.bit_count() <= cap:
                game = Deduction(grid, layout, opening, budget)
                game.ease_until = _left_after_a_gentle_start(game)
                if game.solve(Level.MEDIUM):
                    return _board(grid, layout, pick(1, opening & blanks, rng), game.level)
    return None


def _of_level(grid: Grid, mines: int, logic: str, rng: Random, *, gentle: bool) -> Board:
    """Deal a board of that level. An evil one won't do for `hard`, as its code opens as `evil`."""
    budget = Budget(_WORK)
    while True:
        board = _search(grid, mines, _LEVELS[logic], rng, budget, gentle=gentle)
        if logic != Logic.HARD or not is_evil(board):
            return board


def _evil(grid: Grid, mines: int, rng: Random) -> Board:
    budget = Budget(_EVIL_WORK)
    while True:
        # Where even a hard board can't be found, give up as soon as `hard` would.
        seeking = Budget(_WORK)
        board = _search(grid, mines, (Level.HARD,), rng, seeking)
        budget.spend(_WORK - seeking.left)
        if layout := make_evil(grid, board.layout, board.opening, rng, budget):
            return replace(board, layout=layout)


def _search(
    grid: Grid,
    mines: int,
    levels: tuple[Level, ...],
    rng: Random,
    budget: Budget,
    *,
    gentle: bool = False,
) -> Board:
    hardest = levels[-1] if levels else None
    cap = largest_opening(grid.width * grid.height - mines)

    deals, overgrown = _deals(grid, mines, cap, rng, budget), 0
    while True:
        layout, start, opening = next(deals)
        if not hardest:
            return _board(grid, layout, start, Level.LUCK)
        game = Deduction(grid, layout, opening, budget)
        if gentle:
            game.ease_until = _left_after_a_gentle_start(game)
        if not game.solve(hardest):
            repaired = repair(game, hardest, start, rng)
            if repaired is None:
                continue
            game, allowed = repaired, max(cap, opening.bit_count())
            may_have_grown = (layout ^ game.mines) & grid.grow(opening)
            if may_have_grown:
                opening = grid.flood(start, game.mines)
                if gentle and not _starts_gently(grid, game, opening):
                    continue
            is_overgrown = opening.bit_count() > allowed
            # On a tiny board, it may be that no small opening leads anywhere.
            if is_overgrown and (overgrown := overgrown + 1) < _OPENING_TRIES:
                continue
        overgrown = 0
        if (level := game.level) in levels:
            return _board(grid, game.mines, start, level)


def _left_after_a_gentle_start(begun: Deduction) -> int:
    return begun.hidden_safe.bit_count() * 2 // 3


def _starts_gently(grid: Grid, cleared: Deduction, opening: Layer) -> bool:
    if cleared.level is Level.EASY:
        return True
    game = Deduction(grid, cleared.mines, opening, cleared.budget)
    most_left = _left_after_a_gentle_start(game)
    game.use_single_numbers()
    return game.hidden_safe.bit_count() <= most_left


def _board(grid: Grid, mines: Layer, start: Layer, level: Level) -> Board:
    return Board(grid.width, grid.height, mines, grid.cell(start.bit_length() - 1), level)


def _deals(
    grid: Grid, mines: int, cap: int, rng: Random, budget: Budget
) -> Iterator[tuple[Layer, Layer, Layer]]:
    """Yield random layouts that have a blank start.

    Each comes with its start and its opening, which has at most `cap` cells, if practical.
    """
    cost = 12 + grid.width * grid.height // 16
    tries = _OPENING_TRIES
    while True:
        smallest = grid.width * grid.height + 1
        for _ in range(tries):
            budget.spend(cost)
            start = pick(1, grid.everything, rng)
            layout = scatter(mines, grid.everything ^ grid.grow(start), rng)
            blanks = grid.everything ^ grid.grow(layout)
            # Another start on the same layout is cheaper than another layout.
            while True:
                opening = grid.spread(start, blanks)
                if opening.bit_count() < smallest:
                    smallest, best = opening.bit_count(), (layout, start, opening)
                blanks ^= blanks & opening
                if smallest <= cap or not blanks:
                    break
                start = pick(1, blanks, rng)
            if smallest <= cap:
                break
        else:
            tries = _FEWER_OPENING_TRIES
        yield best


def _advice(width: int, height: int, mines: int, logic: str) -> str:
    wider, taller = max(width, _ROOMY_SIDE), max(height, _ROOMY_SIDE)
    usual = mines_at_density(wider * taller, _USUAL_PER_CENT)
    return plural(
        "I couldn't find any {logic} {width}×{height} board with {count} mine. "
        "Try {usual}, or {easier}.",
        "I couldn't find any {logic} {width}×{height} board with {count} mines. "
        "Try {usual}, or {easier}.",
        mines,
        logic=_NAMES.get(logic, logic),
        width=width,
        height=height,
        usual=options(width=wider, height=taller, mines=usual),
        easier=options(logic=Logic.LUCK if logic in (Logic.FAIR, Logic.EASY) else Logic.FAIR),
    )
