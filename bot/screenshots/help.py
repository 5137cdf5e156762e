"""Chooses what to tell a player about the game in their picture."""

from dataclasses import dataclass, replace

from bot.advice.explain import explain, names
from bot.game.formats.views import View
from bot.game.teaching.hints import Basis
from bot.reading.text.advice import TANGLED, Advice, advice_on, wrong_flags
from bot.screenshots.glimpse import Glimpse
from bot.text import lines, listed, phrase, plural, sentences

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


@dataclass(frozen=True)
class Help:
    advice: Advice
    condition: str = ""  # on which the move rests, if it is not certain

    @property
    def move(self) -> str:
        advice = self.advice
        reason = advice.hint and explain(advice.position, advice.hint, advice.total or 0)
        return lines(self.condition, reason or "")


def help_with(glimpse: Glimpse, total: int | None) -> Help:
    """A certain move if there is one, or else one that needs an edge, or else a guess."""
    seen, proven = glimpse.seen, glimpse.proven
    view = View(seen.grid, seen.numbers, seen.flags, total)
    plain = Advice(glimpse.position, None, proven, "", glimpse.next_move(), seen.flags)
    may_be_whole = not glimpse.goes_on and not glimpse.unclear
    if may_be_whole and replace(glimpse, cut=()).is_cleared:
        return Help(replace(plain, finding=lines(_WON, _IF_WHOLE if glimpse.cut else "")))
    counted = advice_on(view) if total is not None and may_be_whole else None
    miscount = _COUNT_IS_WRONG if counted and counted.analysis.consistent is False else ""

    def found(advice: Advice, remark: str = "", condition: str = "") -> Help:
        finding = lines(_heading(glimpse), wrong_flags(view, advice.analysis), miscount, remark)
        return Help(replace(advice, finding=finding), condition)

    if counted and counted.analysis.consistent and not glimpse.cut:
        return found(counted, "" if counted.safe else _toss_up(glimpse))
    if proven.safe or not proven.consistent:
        return found(plain, "" if proven.consistent else TANGLED)
    for sides, ended in glimpse.endings():
        if hint := ended.next_move():
            return found(replace(plain, position=ended.position, hint=hint), "", _if_ended(sides))
    if counted and counted.hint and counted.hint.basis is not Basis.UNKNOWN:
        return found(replace(counted, analysis=proven), _toss_up(glimpse), _IF_WHOLE)
    way_on = _COUNT_MAY_HELP if may_be_whole and total is None else _SHOW_MORE
    return found(plain, lines(_NO_SAFE_CELL, _toss_up(glimpse) or way_on))


def _heading(glimpse: Glimpse) -> str:
    size = {"width": glimpse.seen.width, "height": glimpse.seen.height}
    return sentences(
        phrase("I read these {width}×{height} cells from your picture.", **size),
        phrase("The board may go on beyond them, and I allow for that.") if glimpse.cut else "",
        phrase("I couldn't make out the cells with a question mark.") if glimpse.unclear else "",
    )


def _if_ended(sides: tuple[str, ...]) -> str:
    return plural(
        "**This holds only if the board really ends on this side of your picture: {sides}.**",
        "**This holds only if the board really ends on these sides of your picture: {sides}.**",
        len(sides),
        sides=listed([_SIDE_NAMES[side] for side in sides]),
    )


def _toss_up(glimpse: Glimpse) -> str:
    for sides, ended in ((), glimpse), *glimpse.endings():
        if pair := ended.toss_up():
            said = phrase(
                "{cells} are a true toss-up: one is a mine, and nothing will ever tell you which.",
                cells=names(pair),
            )
            return sentences(said, _if_ended(sides) if sides else "")
    return ""
