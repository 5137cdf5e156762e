"""Works out the next move for every kind of help. It sees only what the player sees."""

import contextlib
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.game.areas import LONGEST_SIDE
from bot.game.grid import Cell, Grid, Layer
from bot.game.solving import Clue, OutOfWork, Settled, reach
from bot.game.teaching.counts import Misfit, Sum, by_misfit, by_sum
from bot.game.teaching.guesses import Guesses
from bot.game.teaching.hints import Basis, Hint, hint_of, why_a_mine
from bot.game.teaching.reasoning import teach, teach_mine
from bot.game.teaching.steps import Role
from bot.game.view import View

# In these steps a number only rules mines out, which holds whatever else it touches.
_RULES_OUT = Role.MET, Role.SATISFIED, Role.ALLOWS, Role.AT_MOST
_MOST_TRIES, _MOST_UNEXPLAINED = 10, 8


def advise(view: View, focus: Iterable[Sequence[Clue]] = ()) -> Hint:
    """Find the easiest certain move, trying the groups of numbers in `focus` first.

    With none, it gives the best guess if the chances are exact. The numbers must fit a layout.
    """
    for clues in focus:
        with contextlib.suppress(OutOfWork):
            if hint := _by_the_numbers(view, clues):
                return hint
    with contextlib.suppress(OutOfWork):
        if hint := _by_the_numbers(view, view.clues()):
            return hint
    if not (safe := view.by_numbers.safe - view.opened or view.proven.safe - view.opened):
        guess = Guesses(view).best() if view.proven.chances else None
        return Hint(Basis.GUESS, choice=guess) if guess else Hint(Basis.UNKNOWN)
    if view.total is None or view.opened or view.unclear or view.by_numbers.safe:
        # The solver is sure of these, but has no reason that a player could follow.
        first = sorted(safe, key=view.grid.index)[:_MOST_UNEXPLAINED]
        return Hint(Basis.UNKNOWN, safe=in_one_view(first))
    return _by_the_total(view, view.total, view.grid.layer(safe))


def _by_the_numbers(view: View, clues: Sequence[Clue]) -> Hint | None:
    """Find a proof that speaks of no cell that is out of sight."""
    grid = view.grid
    if view.is_whole:
        return _hint_from(grid, clues)
    if not (safe := grid.layer(view.by_numbers.safe - view.opened)):
        return None
    clues = [clue.given(grid.layer(view.unclear), 0) for clue in clues]
    whole = _in_plain_sight(view, clues)
    if hint := _hint_from(grid, whole):
        return hint
    for clue in islice((c for c in clues if c not in whole and c.cells & safe), _MOST_TRIES):
        hint = _hint_from(grid, [*whole, clue])
        if hint and hint.lesson and not hint.lesson.case:
            roles = [step.role for step in hint.lesson.steps if step.at == clue.at]
            if all(role in _RULES_OUT for role in roles):
                return hint
    return None


def proof_of_mine(view: View, cell: Cell) -> Hint:
    """Explain a provable mine, if that needs no cell that is out of sight."""
    if view.is_whole:
        return why_a_mine(view.position, view.total or 0, cell)
    grid = view.grid
    lesson = teach_mine(grid, _in_plain_sight(view, view.clues()), grid.bit(cell))
    return hint_of(grid, lesson) if lesson else Hint(Basis.UNKNOWN)


def _in_plain_sight(view: View, clues: Sequence[Clue]) -> list[Clue]:
    return [clue for clue in clues if view.is_whole or view.sees_all_round(view.grid.cell(clue.at))]


def _hint_from(grid: Grid, clues: Sequence[Clue]) -> Hint | None:
    lesson = teach(grid, clues)
    return hint_of(grid, lesson) if lesson else None


def _by_the_total(view: View, total: int, safe: Layer) -> Hint:
    grid, position, left = view.grid, view.position, total - len(view.position.flags)
    clues, hidden = _in_plain_sight(view, view.clues()), position.hidden
    count: Sum | Misfit | None = None
    summed, mines = by_sum(grid, clues, left), 0
    if summed and (rest := hidden & ~summed.mines & ~reach(summed.groups)):
        safe, mines, count = rest, summed.mines, summed
    elif found := by_misfit(clues, hidden, left, Settled(safe)):
        (safe, _), count = found
    shown = in_one_view(grid.cells(safe))
    return Hint(Basis.MINE_TOTAL, safe=shown, mines=tuple(grid.cells(mines)), count=count)


def in_one_view(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Keep the first cell, and as many others as fit in one small picture with it."""
    kept: list[Cell] = []
    for cell in cells:
        if all(max(abs(cell[0] - x), abs(cell[1] - y)) < LONGEST_SIDE - 2 for x, y in kept):
            kept.append(cell)
    return tuple(kept)
