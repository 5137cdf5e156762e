"""Help with an unfinished game: what is provable, the next move, and which flags are wrong."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from PIL import Image

from bot.advice.explain import explain, names
from bot.advice.hints import picture_key
from bot.chat.message import Message
from bot.draw.picture import LEGIBLE_COLUMNS, hint_picture, position_picture
from bot.game import Cell, Position, analyse, cell_name
from bot.game.areas import Area
from bot.game.solving import conflict_among
from bot.game.teaching.adviser import Advice, advise
from bot.game.teaching.hints import Basis
from bot.game.view import View
from bot.text import lines, listed, phrase, plural, sentences

NEXT_MOVE = phrase("**Next move**")
_NEEDS_THE_TOTAL = phrase(
    "The numbers alone prove no cell safe. To go further I need the mine total: add a line such "
    "as `Mines: 10` to the board."
)
TANGLED = phrase("It is too tangled for me to work out in full, so I may have missed some cells.")
_NOTHING_LEFT = phrase("Every hidden cell is a mine, so there is nothing left to open.")
_SIDE_NAMES = {
    # Translators: this and the next three are sides of a picture, in a list after a colon.
    "left": phrase("left"),
    "top": phrase("top"),
    "right": phrase("right"),
    "bottom": phrase("bottom"),
}
_WON = phrase("That game is won: every safe cell is open.")
_NO_SAFE_CELL = phrase("The numbers in this picture prove no cell safe.")
_SHOW_MORE = phrase("Send the whole board, with its edges, and I may find a move.")
_COUNT_MAY_HELP = phrase(
    "I see no true toss-up, so counting may help: use `/solve` with `mines_left`."
)
_COUNT_IS_WRONG = phrase("That number of mines doesn't fit what I can see, so I left it out.")
_IF_WHOLE = phrase("**This holds only if your picture shows the whole board.**")
# In English characters, with room for a wordier language.
ONE_MESSAGE = 1000
_RUNS_A_MESSAGE = 170
_SHORTEST_RUN = 4
_MOST_NAMED = 40
_MOST_WITH_COMMAS = 12


@dataclass(frozen=True)
class Help:
    """The advice on someone's game, in words. `own` has each cell of their picture, if any."""

    view: View
    finding: str
    advice: Advice | None = None
    condition: str = ""  # on which the move rests, if it is not certain
    own: Mapping[Cell, Image.Image] | None = None

    @property
    def safe(self) -> list[Cell]:
        return sorted(self.view.proven.safe, key=self.view.grid.index)

    @property
    def move(self) -> str:
        if not self.advice:
            return ""
        hint, view = self.advice
        return lines(self.condition, explain(view.position, hint, view.total or 0))

    @property
    def text(self) -> str:
        return lines(self.finding, self.move, *safe_cells(self.safe))

    def messages(self) -> list[Message]:
        view, own, listings = self.view, self.own, [*safe_cells(self.safe)]
        shown = replace(view.position, flags=view.flags)
        read = Message(self.finding, picture=position_picture(shown, self.safe, view.unclear))
        marked = position_picture(shown, self.safe, own=own) if own and listings else None
        safe = [Message(text, picture=None if n else marked) for n, text in enumerate(listings)]
        if not self.advice:
            return [read, *safe]
        hint, is_legible = self.advice.hint, max(shown.width, shown.height) <= LEGIBLE_COLUMNS
        area = Area.whole(shown.grid) if is_legible else None
        picture = hint_picture(shown if own or area else view.position, hint, area=area, own=own)
        move = Message(lines(NEXT_MOVE, self.move, picture_key(hint)), picture=picture)
        first = [read] if own or not is_legible else []
        whole = lines("" if first else self.finding, move.text, *listings)
        if is_legible and len(whole) <= ONE_MESSAGE:
            return [*first, replace(move, text=whole)]
        return [read, *safe, move] if own else [*(first or [Message(self.finding)]), move, *safe]


def help_with(view: View, note: str = "", own: Mapping[Cell, Image.Image] | None = None) -> Help:
    """Choose what to tell a player about their game.

    `note` says how a text was read, and `own` has each cell of a picture.
    """
    heading, miscount = _picture_heading(view) if own else sentences(_heading(view), note), ""
    whole = None if view.goes_on or view.unclear else replace(view, cut=())
    if own and whole and replace(whole, total=None).is_cleared:
        return Help(replace(view, total=None), lines(_WON, _IF_WHOLE if view.cut else ""), own=own)
    is_counted = view.total is not None
    if whole and whole.proven.consistent is False and (is_counted or not own):
        if not own:
            bare = Position(view.grid.width, view.grid.height, view.numbers)
            return Help(view, lines(heading, _why_nothing_fits(bare, view.total)))
        view, miscount = replace(view, total=None), _COUNT_IS_WRONG
    finding = lines(heading, _wrong_flags(view), miscount)
    if view.is_cleared and view.is_whole:
        return Help(view, lines(finding, _NOTHING_LEFT), own=own)
    advice: Advice | None = advise(view)
    if advice is None or advice.hint.basis is Basis.UNKNOWN:
        advice, condition = None, ""
    elif advice.hint.basis is Basis.NUMBERS:
        condition = _if_ended(view, advice.view)
    else:
        condition = _IF_WHOLE if view.cut else ""
    remark = "" if view.proven.consistent else TANGLED
    if not (remark or view.proven.safe or (advice and advice.hint.basis is Basis.NUMBERS)):
        way_on = _COUNT_MAY_HELP if whole and not is_counted else _SHOW_MORE
        stuck = _toss_up(view) if advice else lines(_NO_SAFE_CELL, _toss_up(view) or way_on)
        remark = stuck if own else "" if advice else _NEEDS_THE_TOTAL
    return Help(view, lines(finding, remark), advice, condition, own)


def _wrong_flags(view: View) -> str:
    wrong = sorted(view.flags & view.proven.safe, key=view.grid.index)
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


def _picture_heading(view: View) -> str:
    size = {"width": view.grid.width, "height": view.grid.height}
    return sentences(
        phrase("I read these {width}×{height} cells from your picture.", **size),
        phrase("The board may go on beyond them, and I allow for that.") if view.cut else "",
        phrase("I couldn't make out the cells with a question mark.") if view.unclear else "",
    )


def _if_ended(view: View, assumed: View) -> str:
    if not (sides := [side for side in view.cut if side not in assumed.cut]):
        return ""
    return plural(
        "**This holds only if the board really ends on this side of your picture: {sides}.**",
        "**This holds only if the board really ends on these sides of your picture: {sides}.**",
        len(sides),
        sides=listed([_SIDE_NAMES[side] for side in sides]),
    )


def _toss_up(view: View) -> str:
    for assumed in view, *view.endings():
        if pair := assumed.toss_up():
            said = phrase(
                "{cells} are a true toss-up: one is a mine, and nothing will ever tell you which.",
                cells=names(pair),
            )
            return sentences(said, _if_ended(view, assumed))
    return ""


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


def safe_cells(cells: Sequence[Cell]) -> Iterator[str]:
    """List the safe cells, in as many texts as it takes to fit messages."""
    items = [*(_runs(cells) if len(cells) > _MOST_NAMED else map(cell_name, cells))]
    # Each comma is one of the few nodes that Discord shows of a message.
    between = ", " if len(items) <= _MOST_WITH_COMMAS else " "
    for start in range(0, len(items), _RUNS_A_MESSAGE):
        named = between.join(items[start : start + _RUNS_A_MESSAGE])
        yield named if start else phrase("Provably safe: {cells}", cells=named)


def _runs(cells: Sequence[Cell]) -> Iterator[str]:
    """Name cells, and write many in a row as `A1–F1`."""
    for _, pairs in groupby(enumerate(cells), lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        run = [cell_name(cell) for _, cell in pairs]
        yield from [f"{run[0]}–{run[-1]}"] if len(run) >= _SHORTEST_RUN else run
