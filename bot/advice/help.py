"""Help with somebody's game: the move and its reason, and then what they should know."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.advice.explain import names
from bot.advice.hindsight import Hindsight, why_lost
from bot.advice.moves import estimate_note, told
from bot.chat.markdown import small_print
from bot.game import Cell, Position, cell_name
from bot.game.solving import conflict_among
from bot.game.teaching.hints import Hint
from bot.game.teaching.suggestions import Suggestion, count_may_prove, suggest
from bot.game.view import View
from bot.text import lines, phrase, plural, sentences

_TANGLED = phrase("It is too tangled for me to work out in full, so I may have missed some cells.")
_NOTHING_LEFT = phrase("Every hidden cell is a mine, so there is nothing left to open.")
_WON = phrase("That game is won: every safe cell is open.")
_IF_WHOLE = phrase("**This holds only if your picture shows the whole board.**")
_ELSEWHERE = phrase("There may have been a safe move outside your picture.")
_COUNT_MAY_HELP = phrase("The number of mines left may prove a cell safe.")
_COUNT_IS_WRONG = phrase("That number of mines doesn't fit what I can see, so I left it out.")
_COUNT_IS_NO_USE = phrase(
    "I can't use the number of mines left, as the board goes on beyond your picture."
)
_COUNT_NOT_NEEDED = phrase("This move doesn't need the number of mines left.")
_MOST_NAMED = 8


@dataclass(frozen=True)
class Help:
    view: View
    words: str  # the move and its reason, or why there is none
    hint: Hint | None = None
    cell: Cell | None = None
    chance: float | None = None  # of a mine in `cell`
    remarks: str = ""
    note: str = ""  # that a chance is an estimate
    wants_more: bool = False  # whether something that the player could tell would help
    loss: Hindsight | None = None

    @property
    def has_next(self) -> bool:
        if not self.hint or self.chance or self.view.shown_mines:
            return False
        return bool(self.view.proven.safe - self.view.opened - {*self.hint.safe})

    def text(self, how_to_correct: str) -> str:
        way_on = how_to_correct if self.wants_more else ""
        notes = sentences(self.note, _reading(self.view, is_taken_whole=self.remarks == _IF_WHOLE))
        return lines(self.words, sentences(self.remarks, way_on), small_print(notes))


def help_with(view: View) -> Help:
    whole = replace(view, cut=(), unclear=frozenset())
    if view.by_numbers.consistent is False:
        return Help(view, _why_nothing_fits(view), wants_more=True)
    if view.is_pictured and not (view.goes_on or view.unclear or view.shown_mines):
        bare = replace(whole, total=None)
        if bare.is_cleared:
            return Help(replace(view, total=None), _WON, remarks=_IF_WHOLE if view.cut else "")
    if view.total is not None and not view.goes_on and whole.proven.consistent is False:
        if not view.is_pictured:
            return Help(view, _why_nothing_fits(view), wants_more=True)
        found = help_with(replace(view, total=None))
        return replace(found, remarks=sentences(_COUNT_IS_WRONG, found.remarks), wants_more=True)
    if not (move := suggest(view)):
        return Help(view, _NOTHING_LEFT)
    if view.shown_mines:
        return _after_a_loss(view, move)
    is_conditional = bool(move.chance and (move.otherwise or move.advice.hint.safe))
    may_count = bool(move.chance) and view.total is None and count_may_prove(view)
    remarks = sentences(
        *_remarks(view, is_guess=bool(move.chance)), _COUNT_MAY_HELP if may_count else ""
    )
    return Help(
        view,
        told(view, move),
        move.advice.hint,
        move.cell,
        float(move.chance),
        remarks,
        estimate_note(view) if move.chance and not move.toss_up else "",
        wants_more=is_conditional or may_count,
    )


def _after_a_loss(view: View, move: Suggestion) -> Help:
    """The player saw the real edges, so a guess is not called forced for want of them."""
    judged, remark = view, ""
    ended = [view, *view.endings()][-1]
    if not ended.cut and _blame(ended) != _blame(view) and view.fatal not in ended.proven.safe:
        judged, remark = ended, _IF_WHOLE
    elif ended.cut and not view.proven.safe:
        remark = _ELSEWHERE
    loss = why_lost(judged, (judged is not view and suggest(judged)) or move)
    cell = (loss.better.safe or loss.better.guess or (move.cell,))[0]
    chance = 0.0 if cell in view.proven.safe else float(view.chances[cell] or move.chance)
    return Help(view, loss.text, loss.better, cell, chance, remark, _loss_note(judged), loss=loss)


def _blame(view: View) -> tuple[bool, bool]:
    return bool(view.proven.safe), view.fatal in view.proven.mines


def _loss_note(view: View) -> str:
    """A loss names a chance unless the mine was provable, or can't be told, beside a safe move."""
    is_all_proved = view.proven.safe and (not view.fatal or view.fatal in view.proven.mines)
    return "" if is_all_proved else estimate_note(view)


def _remarks(view: View, *, is_guess: bool) -> Iterator[str]:
    yield _wrong_flags(view)
    if view.proven.consistent is None:
        yield _TANGLED
    if view.total is not None and not view.is_whole:
        if not is_guess:
            yield _COUNT_NOT_NEEDED
        elif view.goes_on:
            yield _COUNT_IS_NO_USE


def _wrong_flags(view: View) -> str:
    wrong = sorted(view.flags & view.proven.safe, key=view.grid.index)[:_MOST_NAMED]
    said = plural(
        "The flag on {cells} is wrong: that cell is provably safe.",
        "The flags on {cells} are wrong: those cells are provably safe.",
        len(wrong),
        cells=names(wrong),
    )
    return said if wrong else ""


def _reading(view: View, *, is_taken_whole: bool) -> str:
    may_go_on = view.cut and not is_taken_whole
    return sentences(
        phrase(
            "I read {width}×{height} cells, and go by the ordinary rules.",
            width=view.grid.width,
            height=view.grid.height,
        ),
        phrase("The board may go on beyond them, and I allow for that.") if may_go_on else "",
        phrase("I couldn't make out the cells with a question mark.") if view.unclear else "",
        "" if view.total is None else phrase("Mines left: {count}.", count=view.mines_left),
    )


def _why_nothing_fits(view: View) -> str:
    position = Position(view.grid.width, view.grid.height, view.numbers)
    if view.by_numbers.consistent is not False:
        return phrase("No layout with that many mines fits its numbers. Check the mine total.")
    if view.cut:
        return phrase("No layout fits those numbers.")
    cells = [position.grid.cell(clue.at) for clue in conflict_among(position.clues())]
    if len(cells) == 1:
        return phrase(
            "No layout fits: {cell} shows {shown}, but has too few hidden cells round it.",
            cell=cell_name(cells[0]),
            shown=position.numbers[cells[0]],
        )
    return phrase("No layout fits: the numbers at {cells} can't all be right.", cells=names(cells))
