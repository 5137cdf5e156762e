"""Finds a few numbers that can't all be right."""

import contextlib
from collections.abc import Iterator, Sequence

from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue
from bot.game.solving.solver import settle


def conflict_among(clues: Sequence[Clue]) -> list[Clue]:
    """Narrow down clues that no layout fits to a few that clash, as far as the budget allows."""
    budget, suspects = Budget(), [*clues]
    with contextlib.suppress(OutOfWork):
        for few in _ones_and_pairs(clues):
            if settle(few, budget) is None:
                return few
    budget, size = Budget(), len(suspects)
    with contextlib.suppress(OutOfWork):
        # Leave out ever shorter stretches, wherever the rest still conflict.
        while size > 1:
            size = (size + 1) // 2
            for start in reversed(range(0, len(suspects), size)):
                rest = suspects[:start] + suspects[start + size :]
                if settle(rest, budget) is None:
                    suspects = rest
    return suspects


def _ones_and_pairs(clues: Sequence[Clue]) -> Iterator[list[Clue]]:
    yield from ([clue] for clue in clues)
    for number, first in enumerate(clues, 1):
        yield from ([first, second] for second in clues[number:] if first.cells & second.cells)
