"""Help with an unfinished game: what is provable, the next move, and which flags are wrong."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.advice.explain import explain, names
from bot.advice.hints import hint_message
from bot.chat.message import Message
from bot.draw.picture import LEGIBLE_COLUMNS, hint_picture, position_picture
from bot.game import Cell, Position, analyse, cell_name
from bot.game.areas import Area
from bot.game.formats.views import View
from bot.game.solving import Analysis, OutOfWork, conflict_among, simplify
from bot.game.teaching.hints import Hint, hint_for, hint_from
from bot.text import lines, phrase, plural, sentences

NEXT_MOVE = phrase("**Next move**")
_NEEDS_THE_TOTAL = phrase(
    "The numbers alone prove no cell safe. To go further I need the mine total: add a line such "
    "as `Mines: 10` to the board."
)
TANGLED = phrase("It is too tangled for me to work out in full, so I may have missed some cells.")
_NOTHING_LEFT = phrase("Every hidden cell is a mine, so there is nothing left to open.")
# In English characters, with room for a wordier language.
ONE_MESSAGE = 1000
_RUNS_A_MESSAGE = 170
_SHORTEST_RUN = 4
_MOST_NAMED = 40
_MOST_WITH_COMMAS = 12


@dataclass(frozen=True)
class Advice:
    position: Position  # with only the flags that are provably right
    total: int | None
    analysis: Analysis
    finding: str
    hint: Hint | None = None
    flags: frozenset[Cell] = frozenset()  # all of the player's

    @property
    def safe(self) -> list[Cell]:
        return sorted(self.analysis.safe, key=self.position.grid.index)

    @property
    def text(self) -> str:
        move = self.hint and explain(self.position, self.hint, self.total or 0)
        return lines(self.finding, move or "", *safe_cells(self.safe))

    def messages(self) -> list[Message]:
        """The advice as messages, with a picture of the whole position as it was read."""
        listings, shown = [*safe_cells(self.safe)], replace(self.position, flags=self.flags)
        if self.hint is None:
            picture = position_picture(shown, self.safe)
            return [Message(self.finding, picture=picture), *map(Message, listings)]
        move = hint_message(NEXT_MOVE, self.position, self.hint, self.total or 0)
        if max(shown.width, shown.height) > LEGIBLE_COLUMNS:
            picture = position_picture(shown, self.safe)
            return [Message(self.finding, picture=picture), move, *map(Message, listings)]
        move = replace(move, picture=hint_picture(shown, self.hint, area=Area.whole(shown.grid)))
        whole = lines(self.finding, move.text, *listings)
        if len(whole) <= ONE_MESSAGE:
            return [replace(move, text=whole)]
        return [Message(self.finding), move, *map(Message, listings)]


def advice_on(view: View, note: str = "") -> Advice:
    grid, total = view.grid, view.total
    bare = Position(grid.width, grid.height, view.numbers)
    heading = sentences(_heading(view), note)
    analysis = analyse(bare, total)
    if analysis.consistent is False:
        finding = lines(heading, _why_nothing_fits(bare, total))
        return Advice(bare, total, analysis, finding, flags=view.flags)
    if analysis.consistent is None:
        analysis = in_part(bare)
    position = replace(bare, flags=view.flags & analysis.mines)
    hint, remark = _next_move(position, total, analysis)
    finding = lines(heading, wrong_flags(view, analysis), remark)
    return Advice(position, total, analysis, finding, hint, view.flags)


def wrong_flags(view: View, analysis: Analysis) -> str:
    wrong = sorted(view.flags & analysis.safe, key=view.grid.index)
    said = plural(
        "The flag on {cells} is wrong: that cell is provably safe.",
        "The flags on {cells} are wrong: those cells are provably safe.",
        len(wrong),
        cells=names(wrong),
    )
    return said if wrong else ""


def _heading(view: View) -> str:
    size = {"width": view.grid.width, "height": view.grid.height}
    if view.total is None:
        return phrase("That is an unfinished {width}×{height} game.", **size)
    return plural(
        "That is an unfinished {width}×{height} game with {count} mine in all.",
        "That is an unfinished {width}×{height} game with {count} mines in all.",
        view.total,
        **size,
    )


def _why_nothing_fits(position: Position, total: int | None) -> str:
    if total is not None and analyse(position).consistent is not False:
        return phrase("No layout with that many mines fits its numbers. Check the mine total.")
    cells = [position.grid.cell(clue.at) for clue in conflict_among(position.clues())]
    if len(cells) == 1:
        return phrase(
            "No layout fits: {cell} shows {shown}, but has too few hidden cells round it.",
            cell=cell_name(cells[0]),
            shown=position.numbers[cells[0]],
        )
    return phrase("No layout fits: the numbers at {cells} can't all be right.", cells=names(cells))


def in_part(position: Position) -> Analysis:
    """What can still be had when the whole position is too much work."""
    by_numbers = analyse(position)
    if by_numbers.consistent:
        return replace(by_numbers, consistent=None)
    (safe, mines), _ = simplify(position.clues())
    cells = position.grid.cells
    return Analysis(None, frozenset(cells(safe)), frozenset(cells(mines)))


def _next_move(position: Position, total: int | None, found: Analysis) -> tuple[Hint | None, str]:
    if len(found.mines) + len(position.numbers) == position.width * position.height:
        return None, _NOTHING_LEFT
    if total is not None and found.consistent:
        return hint_for(position, total), ""
    hint = None
    with contextlib.suppress(OutOfWork):
        hint = hint_from(position, position.clues()) if found.safe else None
    if not found.consistent:
        return hint, TANGLED
    return hint, "" if found.safe else _NEEDS_THE_TOTAL


def safe_cells(cells: Sequence[Cell]) -> Iterator[str]:
    """A message's worth at a time."""
    items = [*(_runs(cells) if len(cells) > _MOST_NAMED else map(cell_name, cells))]
    # Each comma is one of the few nodes that Discord shows of a message.
    between = ", " if len(items) <= _MOST_WITH_COMMAS else " "
    for start in range(0, len(items), _RUNS_A_MESSAGE):
        named = between.join(items[start : start + _RUNS_A_MESSAGE])
        yield named if start else phrase("Provably safe: {cells}", cells=named)


def _runs(cells: Sequence[Cell]) -> Iterator[str]:
    """Many in a row are written as `A1–F1`."""
    for _, pairs in groupby(enumerate(cells), lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        run = [cell_name(cell) for _, cell in pairs]
        yield from [f"{run[0]}–{run[-1]}"] if len(run) >= _SHORTEST_RUN else run
