"""Claims about the next move, in words: the cell first, and then why."""

from collections.abc import Sequence
from fractions import Fraction

from bot.advice.conditions import estimate_note, provided
from bot.advice.explain import explain, names, why_that_guess
from bot.advice.hints import picture_key
from bot.chat.markdown import bold, small_print
from bot.game import Cell, cell_name
from bot.game.teaching.claims import Claim, Premises
from bot.game.teaching.guesses import Guess
from bot.game.teaching.hints import Basis
from bot.game.view import View
from bot.text import lines, phrase, plural, sentences

_WON = phrase("That game is won.")
_NOTHING_LEFT = phrase("Every hidden cell is a mine, so there is nothing left to open.")
_MAY_BE_WON = phrase("Every hidden cell beside a number is a mine, so the game may be won already.")
_ONE_IN_UP_TO, _LIKELIEST = Fraction(3, 10), Fraction(9, 10)
_FEW_WALLED_IN, _MOST_NAMED = 8, 8


def told(claim: Claim, *asides: Claim) -> str:
    """Word a claim with its reason. The `asides` are proofs, which get a sentence each."""
    hint, premises = claim
    view = premises.view
    if hint.basis is Basis.ALL_MINES:
        return provided(_WON if view.is_pictured and not view.cut else _NOTHING_LEFT, premises)
    if hint.choice:
        return _guess(hint.choice, premises, sentences(*map(_is_safe, asides)))
    return lines(
        bold(provided(phrase("Open {cells}.", cells=names(hint.safe)), premises)),
        explain(view.position, hint, view.total or 0),
        picture_key(hint),
    )


def asked(cells: Sequence[Cell]) -> str:
    question = plural(
        "**What is on {cells}?** I can't make it out, and my answer may depend on it.",
        "**What is on {cells}?** I can't make them out, and my answer may depend on them.",
        len(cells),
        cells=names(cells),
    )
    return question if cells else ""


def wrong_flags(view: View) -> str:
    """Name the flags on provably safe cells. In a picture, a pointer can pass for one."""
    wrong = sorted(view.flags & view.proven.safe, key=view.grid.index)[:_MOST_NAMED]
    if view.is_pictured:
        said = plural(
            "If that is a flag on {cells}, it is wrong: that cell is provably safe.",
            "If those are flags on {cells}, they are wrong: those cells are provably safe.",
            len(wrong),
            cells=names(wrong),
        )
    else:
        said = plural(
            "The flag on {cells} is wrong: that cell is provably safe.",
            "The flags on {cells} are wrong: those cells are provably safe.",
            len(wrong),
            cells=names(wrong),
        )
    return said if wrong else ""


def _is_safe(claim: Claim) -> str:
    cells = claim.hint.safe
    return provided(
        plural("{cells} is safe.", "{cells} are safe.", len(cells), cells=names(cells)),
        claim.premises,
    )


def _guess(guess: Guess, premises: Premises, aside: str) -> str:
    view, odds = premises.view, _roundly(guess.risk)
    chance = phrase(
        "I can't prove any cell safe. The chance of a mine there is about {count} in {of}.",
        count=odds.numerator,
        of=odds.denominator,
    )
    note = "" if guess.toss_up and view.total is not None else estimate_note(view)
    return lines(
        phrase("**Best guess: {cell}.**", cell=cell_name(guess.cell)),
        sentences(provided(chance, premises), why_that_guess(guess), aside),
        _MAY_BE_WON if _may_be_won(view.likeliest) else "",
        small_print(note) if note else "",
    )


def _may_be_won(view: View) -> bool:
    grid = view.grid
    unproved = view.bare.hidden & ~grid.layer(view.proven.mines)
    is_walled_in = not unproved & grid.grow(grid.layer(view.numbers))
    return view.total is None and is_walled_in and unproved.bit_count() <= _FEW_WALLED_IN


def _roundly(chance: Fraction) -> Fraction:
    if chance <= _ONE_IN_UP_TO:
        return Fraction(1, round(1 / chance))
    return min(chance.limit_denominator(5), _LIKELIEST)
