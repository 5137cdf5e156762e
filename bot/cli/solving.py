"""What `solve` makes of a code, a text or a picture."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.advice.help import help_with
from bot.advice.verdict import Verdict, check_board, check_layout, check_whole
from bot.game import Board, Cell, Level, UserError
from bot.game.codes import read_code
from bot.game.formats import read_foreign_code
from bot.game.formats.layout import WholeBoard
from bot.game.view import SIDES, Count, Unfinished, View
from bot.reading.pictures import Sighting
from bot.reading.pictures.views import view_of
from bot.reading.text.choice import UnfinishedGame, read_text


@dataclass(frozen=True)
class Report:
    """What `solve --json` prints. docs/command-line.md explains each key."""

    width: int
    height: int
    mines: list[Cell]
    consistent: bool | None
    finding: str
    logic: Level | None = None
    start: Cell | None = None
    hard_steps: int | None = None
    three_bv: int | None = None
    unfinished: bool = False
    safe: list[Cell] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)
    box: list[float] | None = None
    cut: list[str] = field(default_factory=list)
    move: Cell | None = None
    chance: float | None = None
    lost: bool = False
    fatal: Cell | None = None
    mines_left: int | None = None
    verdict: str | None = None

    @property
    def summary(self) -> str:
        if self.unfinished:
            return self.finding
        return Verdict(self.width, self.height, self.mines, True, self.finding).summary


def check_code(typed: str) -> Report:
    layout = read_foreign_code(typed)
    return Report(*(check_layout(layout) if layout else check_board(read_code(typed))))


class Stated(NamedTuple):
    """What the command line says about an unfinished game, in place of what was read."""

    mines: int | None = None
    mines_left: int | None = None
    is_whole: bool = False
    is_rest_solved: bool = False

    def applied(self, view: View) -> View:
        view = view.with_count(self.mines, Count.TOTAL).with_count(self.mines_left)
        if self.is_rest_solved:
            return replace(view, cut=view.cut or SIDES, is_part=True, is_rest_solved=True)
        return replace(view, cut=(), goes_on=()) if self.is_whole else view


def check_text(text: str, stated: Stated | None = None) -> Report:
    found = read_text(text)
    if isinstance(found, WholeBoard):
        return Report(*check_whole(found))
    return _report_on((stated or Stated()).applied(found.view))


def check_picture(sighting: Sighting, stated: Stated | None = None) -> Report:
    view = (stated or Stated()).applied(view_of(sighting))
    box = sighting.parts[0].box if len(sighting.parts) == 1 else None
    return replace(_report_on(view), box=box, cut=[*view.cut])


def _report_on(view: View) -> Report:
    found = help_with(view)
    grid, proven = view.grid, found.view.proven
    return Report(
        grid.width,
        grid.height,
        sorted(proven.mines, key=grid.index),
        proven.consistent,
        found.text("Tell me more with --mines-left, --whole or --rest-solved."),
        unfinished=True,
        safe=sorted(proven.safe, key=grid.index),
        rows=view.rows,
        move=found.cell,
        chance=found.chance,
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
