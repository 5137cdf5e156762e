"""A suggested move in words: the cell first, and then why."""

from collections.abc import Iterator
from fractions import Fraction

from bot.advice.explain import explain, names
from bot.advice.hints import picture_key
from bot.game import Cell, cell_name
from bot.game.teaching.hints import Basis
from bot.game.teaching.suggestions import Suggestion
from bot.game.view import View
from bot.text import lines, listed, phrase, plural, sentences

_SIDE_NAMES = {
    # Translators: this and the next three are sides of a picture, in a list after a colon.
    "left": phrase("left"),
    "top": phrase("top"),
    "right": phrase("right"),
    "bottom": phrase("bottom"),
}
_BY_SEARCH = phrase("Wherever the mines are, none can be there. I have no short reason for that.")
_ONE_IN_UP_TO, _LIKELIEST = Fraction(3, 10), Fraction(9, 10)


def told(view: View, move: Suggestion) -> str:
    hint, assumed = move.advice
    proof = ""
    if hint.safe:
        proof = explain(assumed.position, hint, assumed.total or 0)
        proof = _BY_SEARCH if hint.basis is Basis.UNKNOWN else lines(proof, picture_key(hint))
    if not move.chance:
        return lines(phrase("**Open {cells}.**", cells=names(hint.safe)), proof)
    odds = _roundly(move.chance)
    chance = phrase(
        "I can't prove any cell safe. The chance of a mine there is about {count} in {of}.",
        count=odds.numerator,
        of=odds.denominator,
    )
    return lines(
        phrase("**Best guess: {cell}.**", cell=cell_name(move.cell)),
        sentences(chance, *_why_that_cell(view, move)),
        proof,
    )


def estimate_note(view: View) -> str:
    if view.proven.chances:
        return ""
    if view.total is None:
        note = phrase("Chances are estimates, as I don't know how many mines are left.")
    elif not view.is_whole:
        note = phrase("Chances are estimates, as I may not see every cell of the board.")
    else:
        note = phrase("Chances are estimates.")
    return note


def _roundly(chance: Fraction) -> Fraction:
    if chance <= _ONE_IN_UP_TO:
        return Fraction(1, round(1 / chance))
    return min(chance.limit_denominator(5), _LIKELIEST)


def _why_that_cell(view: View, move: Suggestion) -> Iterator[str]:
    hint, assumed = move.advice
    if hint.safe:
        yield _safe_if(move.cell, view, assumed)
        yield phrase("In that case:")
        return
    if move.toss_up:
        yield phrase(
            "{cells} are a true toss-up: one is a mine, and nothing will ever tell you which.",
            cells=names(move.toss_up),
        )
        yield phrase("You may as well guess now.")
    elif hint.safer:
        yield phrase(
            "{cell} is a little safer, but would tell you less.", cell=cell_name(hint.safer[0])
        )
    else:
        yield phrase("It is the safest cell that I can find.")
    if move.otherwise:
        yield _safe_if(move.otherwise.hint.safe[0], view, move.otherwise.view)


def _safe_if(cell: Cell, view: View, assumed: View) -> str:
    """State all that a proof assumes."""
    named = cell_name(cell)
    if assumed.unclear != view.unclear:
        return phrase(
            "{cell} is safe if this is the whole board and no question mark is a flag.", cell=named
        )
    if not assumed.cut:
        return phrase("{cell} is safe if your picture shows the whole board.", cell=named)
    sides = [_SIDE_NAMES[side] for side in view.cut if side not in assumed.cut]
    return plural(
        "{cell} is safe if the board really ends on this side of your picture: {sides}.",
        "{cell} is safe if the board really ends on these sides of your picture: {sides}.",
        len(sides),
        cell=named,
        sides=listed(sides),
    )
