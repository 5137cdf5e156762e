"""Puts a hint into words."""

from collections.abc import Sequence
from fractions import Fraction

from bot.game import Cell, Position, cell_name
from bot.game.clues import reach
from bot.game.hints import Basis, Hint
from bot.game.teaching.lessons import teach
from bot.render.reasons import Narrator, so_safe
from bot.text import listed, per_cent, phrase, plural, sentences


def explain(position: Position, hint: Hint, total: int) -> str:
    if hint.basis is Basis.MINE_TOTAL:
        return _by_the_total(position, hint.safe, total - len(position.flags))
    if hint.basis is Basis.GUESS:
        return sentences(
            phrase("No cell is certain to be safe here, so you have to guess."), advise(hint)
        )
    # A hint that was put together by hand has only its numbers.
    cited = [c for c in position.clues() if position.grid.cell(c.at) in hint.numbers]
    if lesson := hint.lesson or teach(position.grid, cited, of_safety=bool(hint.safe)):
        return Narrator(position).tell(lesson)
    return phrase("This position is too tangled for me to work out.")


def advise(hint: Hint) -> str:
    """Which guess to make."""
    guess = {"cell": cell_name(hint.guess[0]), "risk": as_risk(hint.risk)}
    if hint.safer is None:
        return phrase("The best guess is {cell}, with a risk of {risk}.", **guess)
    return sentences(
        phrase(
            "The safest cell is {cell}, with a risk of {risk}, but it would tell you less.",
            cell=cell_name(hint.safer[0]),
            risk=as_risk(hint.safer[1]),
        ),
        phrase("The best guess is {cell}, with a risk of {risk}.", **guess),
    )


def names(cells: Sequence[Cell], joiner: str = "and") -> str:
    return listed([cell_name(cell) for cell in cells], joiner)


def as_risk(risk: Fraction) -> str:
    # A guess is never certain, so rounding must not say so.
    return per_cent(min(max(float(risk), 0.001), 0.999), decimals=1)


def _by_the_total(position: Position, safe: Sequence[Cell], left: int) -> str:
    conclusion = so_safe(names(safe), len(safe))
    if not left:
        return sentences(
            phrase("Count the flags: every mine on the board has been found."), conclusion
        )
    count = plural(
        "Count the mines: only one is left to find.",
        "Count the mines: {count} are left to find.",
        left,
    )
    inland = position.hidden & ~reach(position.clues())
    if not position.grid.layer(safe) & ~inland:
        reason = phrase(
            "The numbers need that many, which leaves none for the cells that no number touches."
        )
    else:
        reason = phrase(
            "With a mine in {cells}, that count could not fit the numbers.", cells=names(safe, "or")
        )
    return sentences(count, reason, conclusion)
