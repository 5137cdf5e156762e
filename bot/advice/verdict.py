"""Whether a board's numbers are right, and what logic it needs."""

from typing import NamedTuple

from bot.game import Board, Budget, Cell, Level, cell_name
from bot.game.board import three_bv_of
from bot.game.dealing import EVIL_STEPS, easiest_start, grade_from, hard_steps_from
from bot.game.formats import Layout
from bot.game.formats.layout import WholeBoard
from bot.game.grid import Grid, Layer
from bot.text import (
    phrase,
    plural,
    sentences,
)

_RIGHT = phrase("The numbers are right.")
_NEEDS = {
    Level.EASY: phrase("It is easy: one number at a time clears it."),
    Level.MEDIUM: phrase("It is medium: it needs two numbers at a time, but no guess."),
    Level.HARD: phrase("It is hard: it needs several numbers together, but no guess."),
    Level.COUNT: phrase("It needs no guess, but only if you count the mines that are left."),
    Level.LUCK: phrase("It takes luck: it can't be cleared without a guess."),
    None: phrase("It is too tangled for me to say how hard it is."),
}


class Verdict(NamedTuple):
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


def check_whole(found: WholeBoard) -> Verdict:
    grid, mines = found.layout.grid, found.layout.mines
    if wrong := found.layout.wrong_numbers():
        cell, shown, actual = wrong[0]
        count = plural("One number is wrong.", "{count} numbers are wrong.", len(wrong))
        first = plural(
            "{cell} shows {shown} but touches {count} mine.",
            "{cell} shows {shown} but touches {count} mines.",
            actual,
            cell=_located(cell),
            shown=shown,
        )
        finding = sentences(count, first, found.doubt)
        return Verdict(grid.width, grid.height, grid.cells(mines), False, finding)
    verdict = (
        check_layout(found.layout)
        if found.revealed is None
        else _grade(grid, mines, found.revealed)
    )
    return verdict._replace(finding=sentences(verdict.finding, found.note, found.doubt))


def check_layout(layout: Layout) -> Verdict:
    grid, mines = layout.grid, layout.mines
    start, level = layout.graded_start()
    steps = hard_steps_from(grid, mines, grid.bit(start)) if start and level else None
    finding = sentences(
        _RIGHT if layout.numbers else "",
        phrase("Start at {cell}.", cell=_located(start))
        if start
        else phrase("It has no blank cell to start from."),
        _need(level, steps),
    )
    figures = level, start, steps, three_bv_of(grid, mines)
    return Verdict(grid.width, grid.height, grid.cells(mines), True, finding, *figures)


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
        finding = sentences(phrase("No cell is open, so the first tap is a guess."), offer)
    finding = sentences(_RIGHT, finding)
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
