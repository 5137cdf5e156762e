"""Finds a move for a stranger's game, however little of it is known: a proof, or else a guess."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import NamedTuple

from bot.game.grid import Cell
from bot.game.teaching.adviser import Advice, advise, in_one_view
from bot.game.teaching.hints import Basis, Hint
from bot.game.view import View

_MOST_UNEXPLAINED = 8
# A toss-up can't be avoided, but a much safer guess is what a player expects to be given.
_TOSS_UP_FIRST = Fraction(1, 5)
# Guesses whose chances are this close are chosen between by what they tell.
_AS_SAFE = Fraction(1, 100)
# With more hidden cells than this that touch no number, a count seldom proves anything.
_FEW_INLAND, _FEW_HIDDEN = 12, 45


class Suggestion(NamedTuple):
    cell: Cell
    chance: Fraction  # of a mine there. It is 0 only if that is proved with nothing assumed.
    advice: Advice
    otherwise: Advice | None = None  # a proof that needs an edge or the count, beside a guess
    toss_up: tuple[Cell, ...] = ()


def suggest(view: View) -> Suggestion | None:
    """Find the easiest provable move or else the best guess. None if nothing is left to open."""
    if not (left := sorted(view.proven.safe - view.opened, key=view.grid.index)):
        return _best_guess(view)
    advice = advise(view)
    if advice.view.cut != view.cut or not advice.hint.safe:
        # The solver is sure of these, but has no reason that a player could follow.
        advice = Advice(Hint(Basis.UNKNOWN, safe=in_one_view(left[:_MOST_UNEXPLAINED])), view)
    return Suggestion(min(advice.hint.safe, key=view.flags.__contains__), Fraction(0), advice)


def likely_chances(view: View) -> Mapping[Cell, Fraction]:
    """Each hidden cell's chance of a mine. What the picture leaves in doubt counts for half."""
    if (whole := _at_its_likeliest(view)) == view:
        return view.chances
    return {cell: (chance + whole.chances[cell]) / 2 for cell, chance in view.chances.items()}


def count_may_prove(view: View) -> bool:
    """Whether some number of mines left would prove a cell safe."""
    whole = replace(view, cut=(), unclear=frozenset())
    grid, mines = view.grid, len(whole.by_numbers.mines)
    hidden = whole.position.hidden & ~grid.layer(whole.by_numbers.mines)
    inland = hidden & ~grid.grow(grid.layer(view.numbers))
    if view.goes_on or inland.bit_count() > _FEW_INLAND or hidden.bit_count() > _FEW_HIDDEN:
        return False
    totals = range(mines, mines + hidden.bit_count())
    return any(replace(whole, total=total).proven.safe for total in totals)


def _at_its_likeliest(view: View) -> View:
    """Take each doubtful side for an edge and, if the count can then be used, use it."""
    ended = [view, *view.endings()][-1]
    if view.total is None or ended.cut or view.is_whole:
        return ended
    counted = replace(ended, unclear=frozenset())
    return counted if counted.proven.chances else ended


def _best_guess(view: View) -> Suggestion | None:
    chances, advice = likely_chances(view), advise(view)
    possible = {cell for cell, chance in view.chances.items() if chance < 1}
    cells = possible - view.flags - view.unclear or possible - view.unclear or possible
    if not cells:
        return None
    safest = min(sorted(cells, key=view.grid.index), key=chances.__getitem__)
    is_exact, pair = bool(view.proven.chances), tuple(view.toss_up())
    if view.unclear and not advice.hint.safe and (counted := _at_its_likeliest(view)).is_whole:
        advice = advise(counted)
    proved = [cell for cell in advice.hint.safe if cell not in view.unclear]
    if (
        proved
        and chances[cell := min(proved, key=chances.__getitem__)] <= chances[safest] + _AS_SAFE
    ):
        return Suggestion(cell, chances[cell], advice)
    if is_exact and advice.hint.guess:
        cell = advice.hint.guess[0]
    elif pair and chances[safest] >= _TOSS_UP_FIRST:
        cell = pair[0]
    else:
        alike = [each for each in cells if chances[each] <= chances[safest] + _AS_SAFE]
        cell = max(sorted(alike), key=lambda each: (_promise(view, each), -chances[each]))
    safer = (safest, chances[safest]) if chances[safest] < chances[cell] else None
    pair = pair if cell in pair else ()
    hint = Hint(Basis.GUESS, guess=pair or (cell,), risk=chances[cell], safer=safer)
    otherwise = advice if proved else None
    return Suggestion(cell, chances[cell], Advice(hint, view), otherwise, pair)


def _promise(view: View, cell: Cell) -> float:
    """Rate what a guess may tell, by the chance that no more mines touch it."""
    around = view.grid.cells(view.grid.around(cell))
    unknown = [
        view.chances[each] for each in around if each != cell and 0 < view.chances.get(each, 0) < 1
    ]
    return prod(1 - float(each) for each in unknown) if unknown and view.sees_all_round(cell) else 0
