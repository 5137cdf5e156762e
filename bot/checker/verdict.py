"""Whether a board's numbers are right, and what logic it needs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.checker.rows import BLANKS, NUMBERS, find_rows
from bot.game import Board, Budget, Cell, Level, UserError, cell_name
from bot.game.board import three_bv_of
from bot.game.evil import EVIL_STEPS, hard_steps_from
from bot.game.grading import easiest_start, grade_from
from bot.game.grid import Grid, Layer, grid_for
from bot.text import (
    phrase,
    plural,
    sentences,
)

_USUAL_MINES = frozenset("💣💥")
_NEEDS = {
    Level.EASY: phrase("It is easy: one number at a time clears it."),
    Level.MEDIUM: phrase("It is medium: it needs two numbers at a time, but no guess."),
    Level.HARD: phrase("It is hard: it needs several numbers together, but no guess."),
    Level.COUNT: phrase("It needs no guess, but only if you count the mines that are left."),
    Level.LUCK: phrase("It takes luck: it can't be cleared without a guess."),
    None: phrase("It is too tangled for me to say how hard it is."),
}


@dataclass(frozen=True)
class Verdict:
    width: int
    height: int
    mines: list[Cell]
    consistent: bool
    finding: str
    logic: Level | None = None
    start: Cell | None = None
    hard_steps: int | None = None
    three_bv: int | None = None

    @property
    def summary(self) -> str:
        size = plural(
            "{width}×{height} with {count} mine.",
            "{width}×{height} with {count} mines.",
            len(self.mines),
            width=self.width,
            height=self.height,
        )
        return sentences(size, self.finding)


def check_board(board: Board) -> Verdict:
    return _grade(board.grid, board.layout, board.opening)


def check_text(text: str) -> Verdict:
    rows = find_rows(text)
    grid = grid_for(len(rows[0]), len(rows))
    written = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    symbols = {place: cell.symbol for place, cell in written.items()}

    readings = [
        grid.layer(place for place, symbol in symbols.items() if symbol in mine_symbols)
        for mine_symbols in _possible_mine_symbols(symbols)
    ]
    judged = [(layer, list(_wrong_numbers(grid, symbols, layer))) for layer in readings]
    mines, wrong = min(judged, key=lambda reading: len(reading[1]))
    if wrong:
        cell, shown, actual = wrong[0]
        finding = plural(
            "One number is wrong: {cell} shows {shown} but touches {mines}.",
            "{count} numbers are wrong. First, {cell} shows {shown} but touches {mines}.",
            len(wrong),
            cell=_located(cell),
            shown=shown,
            mines=plural("{count} mine", "{count} mines", actual),
        )
        return Verdict(grid.width, grid.height, grid.cells(mines), False, finding)
    return _grade(grid, mines, grid.layer(place for place in written if not written[place].hidden))


def _possible_mine_symbols(symbols: Mapping[Cell, str]) -> list[set[str]]:
    """Where more than one reading is possible, the numbers decide."""
    uses = Counter(symbol for symbol in symbols.values() if symbol not in NUMBERS)
    strangers = set(uses) - BLANKS
    if not strangers:
        return [set(), *({blank} for blank in sorted(uses))]
    if len(strangers) == 1 or strangers <= _USUAL_MINES:
        return [strangers]
    if len(uses) == 2:
        return [{symbol} for symbol in sorted(uses)]
    odd_one = min(
        (cell for cell in symbols if symbols[cell] in strangers), key=lambda c: uses[symbols[c]]
    )
    raise UserError(
        phrase(
            "I can't tell which symbol is the mine: {symbols} are neither numbers nor blanks. "
            "The rarest is at {cell}.",
            symbols=len(strangers),
            cell=_located(odd_one),
        )
    )


def _wrong_numbers(
    grid: Grid, symbols: Mapping[Cell, str], mines: Layer
) -> Iterator[tuple[Cell, int, int]]:
    for cell, symbol in symbols.items():
        shown = int(symbol) if symbol in NUMBERS else 0
        actual = (grid.around(cell) & mines).bit_count()
        if shown != actual and not mines & grid.bit(cell):
            yield cell, shown, actual


def _grade(grid: Grid, mines: Layer, revealed: Layer) -> Verdict:
    logic = start = steps = None
    if revealed & ~mines:
        logic = grade_from(grid, mines, revealed, Budget())
        steps = hard_steps_from(grid, mines, revealed) if logic else None
        finding = _need(logic, steps)
    else:
        start, level = easiest_start(grid, mines)
        if start and level:
            offer = sentences(
                phrase("The best place to start is {cell}.", cell=_located(start)),
                _need(level, hard_steps_from(grid, mines, grid.bit(start))),
            )
        elif level:
            offer = phrase("Wherever you start, it needs more guesses.")
        else:
            offer = phrase("It is too tangled for me to find a good start.")
        finding = sentences(phrase("No cell is revealed, so the first tap is a guess."), offer)
    finding = sentences(phrase("The numbers are right."), finding)
    figures = logic, start, steps, three_bv_of(grid, mines)
    return Verdict(grid.width, grid.height, grid.cells(mines), True, finding, *figures)


def _need(level: Level | None, steps: int | None) -> str:
    if level is Level.HARD and steps and steps >= EVIL_STEPS:
        return plural(
            "It is evil: it needs several numbers together {count} time, but no guess.",
            "It is evil: it needs several numbers together {count} times, but no guess.",
            steps,
        )
    return _NEEDS[level]


def _located(cell: Cell) -> str:
    return phrase(
        "{cell} (column {column}, row {row})",
        cell=cell_name(cell),
        column=cell[0] + 1,
        row=cell[1] + 1,
    )
