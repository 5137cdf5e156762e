"""Help with somebody's game: the claims that can be made, and then what they should know."""

from dataclasses import dataclass, replace

from bot.advice.conditions import provided
from bot.advice.explain import names
from bot.advice.hindsight import Hindsight
from bot.advice.losses import why_lost
from bot.advice.moves import asked, told, wrong_flags
from bot.chat.markdown import small_print
from bot.game import Cell, cell_name
from bot.game.solving import conflict_among
from bot.game.teaching.claims import (
    Claim,
    Premises,
    chance_at,
    judge_loss,
    next_move,
    questions,
    with_a_true_count,
)
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.judging import Fault
from bot.game.view import Count, View
from bot.text import lines, phrase, sentences

_TANGLED = phrase("It is too tangled for me to work out in full, so I may have missed some cells.")
_COUNT_IS_WRONG = phrase("That number of mines doesn't fit what I can see, so I left it out.")
_COUNT_IS_NO_USE = phrase(
    "I can't use the number of mines left, as the board goes on beyond your picture."
)


@dataclass(frozen=True)
class Help:
    view: View  # with only a count that can be right
    words: str  # every claim with its condition, so that they are fit to share
    hint: Hint | None = None
    cell: Cell | None = None
    remarks: str = ""  # for the player alone
    wants_more: bool = False  # whether something that the player could tell would help
    premises: Premises | None = None  # of the move
    loss: Hindsight | None = None
    fault: Fault | None = None  # of a loss, unless that depends on something unknown

    @property
    def has_next(self) -> bool:
        if not self.hint or self.view.shown_mines:
            return False
        return bool(self.view.proven.safe - self.view.opened - {*self.hint.safe})

    @property
    def chance(self) -> float | None:
        """Give the chance of a mine in `cell`, which is 0 only if that is proved outright."""
        if self.hint and self.hint.choice:
            return float(self.hint.choice.risk)
        return float(chance_at(self.view, self.cell)) if self.cell else None

    @property
    def mines_left(self) -> int | None:
        """Give the mines left, unless they were counted in a picture that may lack some."""
        return None if self.view.given_as is Count.SHOWN and self.view.cut else self.view.mines_left

    def text(self, how_to_correct: str) -> str:
        grid, left = self.view.grid, self.mines_left
        read = sentences(
            phrase("I read {width}×{height} cells.", width=grid.width, height=grid.height),
            "" if left is None else phrase("Mines left: {count}.", count=left),
        )
        way_on = how_to_correct if self.wants_more else ""
        return lines(self.words, sentences(self.remarks, way_on), small_print(read))


def help_with(given: View) -> Help:
    if given.by_numbers.consistent is False or (
        given.proven.consistent is False and not (given.is_pictured or given.shown_mines)
    ):
        return Help(given, _why_nothing_fits(given), wants_more=True)
    view = with_a_true_count(given)
    is_miscounted = given.total not in (None, view.total)
    found = _with_a_loss(view) if view.shown_mines else _with_a_move(view)
    remarks = sentences(_COUNT_IS_WRONG if is_miscounted else "", found.remarks)
    return replace(found, remarks=remarks, wants_more=found.wants_more or is_miscounted)


def _with_a_move(view: View) -> Help:
    claims = next_move(view)
    first = claims[0] if claims else None
    if first and first.hint.basis is Basis.ALL_MINES:
        return Help(view, told(first), wants_more=not first.premises.are_facts)
    is_stuck, wrong = not view.proven.safe, wrong_flags(view)
    cells = questions(view) if is_stuck else []
    is_typed = view.total is not None and view.given_as is not Count.COUNTER
    is_a_guess = first and first.hint.choice and not first.premises.uses_count
    is_no_use = is_typed and is_a_guess and view.likeliest.cut and not view.is_rest_solved
    remarks = sentences(
        wrong and provided(wrong, Premises(view).for_cells(*view.flags & view.proven.safe)),
        _TANGLED if view.proven.consistent is None else "",
        _COUNT_IS_NO_USE if is_no_use else "",
    )
    return Help(
        view,
        lines(asked(cells), told(*claims) if claims else ""),
        first.hint if first else None,
        first.cell if first else None,
        remarks,
        wants_more=bool(cells)
        or _is_in_doubt(view)
        or not all(c.premises.are_facts for c in claims),
        premises=first.premises if first else None,
    )


def _with_a_loss(view: View) -> Help:
    gamble, premises = judge_loss(view)
    loss, fault = why_lost(gamble, premises), gamble.fault if gamble else None
    may_be_worse = fault is Fault.NEEDLESS and (
        view.fatal in view.swayed or not view.proven.consistent
    )
    is_known = fault and fault <= Fault.BEST and premises.are_facts and not may_be_worse
    move = Claim(loss.better, premises).cell or next((c.cell for c in next_move(view)), None)
    cells = [] if premises.view.proven.safe or fault is Fault.MINE else questions(view)
    return Help(
        view,
        lines(loss.text, asked(cells)),
        loss.better,
        move,
        wants_more=bool(cells) or not premises.are_facts or (not is_known and _is_in_doubt(view)),
        premises=premises,
        loss=loss,
        fault=fault if is_known else None,
    )


def _is_in_doubt(view: View) -> bool:
    """Whether the count or the edges could turn an estimate into an exact answer."""
    return not (
        view.proven.safe
        or view.known_total is not None
        or (view.likeliest.cut and not view.is_rest_solved)
    )


def _why_nothing_fits(view: View) -> str:
    if view.by_numbers.consistent is not False:
        return phrase("No layout with that many mines fits its numbers. Check the mine total.")
    if view.cut:
        return phrase("No layout fits those numbers.")
    cells = [view.grid.cell(clue.at) for clue in conflict_among(view.bare.clues())]
    if len(cells) == 1:
        return phrase(
            "No layout fits: {cell} shows {shown}, but has too few hidden cells round it.",
            cell=cell_name(cells[0]),
            shown=view.numbers[cells[0]],
        )
    return phrase("No layout fits: the numbers at {cells} can't all be right.", cells=names(cells))
