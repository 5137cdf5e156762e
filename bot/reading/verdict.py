"""Whether a board's numbers are right, and what logic it needs."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.advice.help import help_with
from bot.game import Board, Budget, Cell, Level, UserError, cell_name
from bot.game.board import three_bv_of
from bot.game.codes import read_code
from bot.game.dealing import EVIL_STEPS, easiest_start, grade_from, hard_steps_from
from bot.game.formats import Layout, read_foreign_code
from bot.game.grid import Grid, Layer
from bot.game.teaching.claims import chance_at
from bot.game.view import Count, Unfinished, View
from bot.reading.pictures import Sighting
from bot.reading.pictures.views import view_of
from bot.reading.text.choice import UnfinishedGame, WholeBoard, read_text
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


@dataclass(frozen=True)
class Verdict:
    width: int
    height: int
    mines: list[Cell]
    consistent: bool | None  # None only for an unfinished game that is too tangled
    finding: str
    logic: Level | None = None
    start: Cell | None = None
    hard_steps: int | None = None
    three_bv: int | None = None
    unfinished: bool = False  # then `mines` has those that are provable
    safe: list[Cell] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)  # an unfinished game as it was read
    box: list[float] | None = None  # where those rows are in a screenshot
    cut: list[str] = field(default_factory=list)  # the sides past which the board may go on
    move: Cell | None = None
    chance: float | None = None  # of a mine at `move`
    lost: bool = False
    fatal: Cell | None = None
    mines_left: int | None = None
    verdict: str | None = None  # on a loss

    @property
    def summary(self) -> str:
        if self.unfinished:
            return self.finding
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


def check_code(typed: str) -> Verdict:
    layout = read_foreign_code(typed)
    return _check_layout(layout) if layout else check_board(read_code(typed))


class Stated(NamedTuple):
    """What the command line says about an unfinished game, in place of what was read."""

    mines: int | None = None
    mines_left: int | None = None
    is_whole: bool = False

    def applied(self, view: View) -> View:
        view = view.with_count(self.mines, Count.TOTAL).with_count(self.mines_left)
        return replace(view, cut=(), goes_on=()) if self.is_whole else view


def check_text(text: str, stated: Stated | None = None) -> Verdict:
    found = read_text(text)
    if isinstance(found, WholeBoard):
        return check_whole(found)
    return _verdict_on((stated or Stated()).applied(found.view))


def check_picture(sighting: Sighting, stated: Stated | None = None) -> Verdict:
    view = (stated or Stated()).applied(view_of(sighting))
    box = sighting.parts[0].box if len(sighting.parts) == 1 else None
    return replace(_verdict_on(view), box=box, cut=[*view.cut])


def _verdict_on(view: View) -> Verdict:
    found = help_with(view)
    grid, proven = view.grid, found.view.proven
    return Verdict(
        grid.width,
        grid.height,
        sorted(proven.mines, key=grid.index),
        proven.consistent,
        found.text("Tell me more with --mines-left or --whole."),
        unfinished=True,
        safe=sorted(proven.safe, key=grid.index),
        rows=view.rows,
        move=found.cell,
        chance=float(chance_at(found.view, found.cell)) if found.cell else None,
        lost=bool(view.shown_mines),
        fatal=view.fatal,
        mines_left=found.mines_left,
        verdict=found.fault.name.lower() if found.fault else None,
    )


def board_in(text: str) -> Board:
    """The board that a text holds, ready to post."""
    found = read_text(text)
    if isinstance(found, UnfinishedGame):
        raise Unfinished(found.view, found.why_not_whole)
    if found.layout.wrong_numbers():
        raise UserError(check_whole(found).finding)
    return found.layout.as_board()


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
        _check_layout(found.layout)
        if found.revealed is None
        else _grade(grid, mines, found.revealed)
    )
    return replace(verdict, finding=sentences(verdict.finding, found.note, found.doubt))


def _check_layout(layout: Layout) -> Verdict:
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
