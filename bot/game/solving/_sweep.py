"""Counts every way to place mines that satisfies some clues.

The sweep decides one cell at a time. Partial placements that leave the same counts outstanding
have the same future, so they merge into one *state*, and a long frontier stays cheap.

A state is one integer with a five-bit field for each clue, holding the mines that it still needs.
Above the fields goes the number of mines placed, when that is wanted:

    | placed | g n n n n | g n n n n | g n n n n |
                clue 2      clue 1      clue 0

Subtracting with the guard bits `g` set compares all fields at once: a field that would go below
zero borrows its guard.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from bot.game.grid import indices
from bot.game.solving._budget import Budget
from bot.game.solving._clues import Clue, Settled

_FIELD_BITS = 5
_GUARD = 1 << _FIELD_BITS - 1

# How many partial placements end in each state.
_States: TypeAlias = dict[int, int]


class Sweep:
    """`ways` maps a number of mines to the placements with that many. It is empty if none fits.

    Without `by_mines`, which costs several times as much, every placement is filed under 0.
    """

    def __init__(self, clues: Sequence[Clue], budget: Budget, *, by_mines: bool = False) -> None:
        self._placed_shift = len(clues) * _FIELD_BITS
        self._steps: list[tuple[int, int, _States]] = []
        self.ways: dict[int, int] = {}
        if not all(0 <= clue.need <= clue.cells.bit_count() for clue in clues):
            return

        guards = room = start = 0
        touching: dict[int, int] = {}
        for position, clue in enumerate(clues):
            one = 1 << position * _FIELD_BITS
            guards += one * _GUARD
            start += one * clue.need
            for cell in indices(clue.cells):
                room += one
                touching[cell] = touching.get(cell, 0) + one

        tally = by_mines << self._placed_shift
        cost = 1 + len(clues) // 100  # long states are slower to add and hash
        states = {start: 1}
        for cell in _narrow_order(clues, budget):
            budget.spend(len(states) * cost + 4)
            drop = touching[cell]
            room -= drop
            ceiling, as_mine = room | guards, tally - drop
            following: _States = {}
            for state, ways in states.items():
                if (ceiling - state) & guards == guards:  # each clue has room left for its mines
                    following[state] = following.get(state, 0) + ways
                if ((state | guards) - drop) & guards == guards:  # none has all its mines already
                    following[state + as_mine] = following.get(state + as_mine, 0) + ways
            self._steps.append((cell, as_mine, states))
            states = following
        self.ways = {state >> self._placed_shift: ways for state, ways in states.items()}

    @property
    def size(self) -> int:
        """The work that `mine_weights` takes."""
        return sum(len(states) for _, _, states in self._steps)

    def mine_weights(self, weights: Mapping[int, int]) -> Iterator[tuple[int, int]]:
        """For each cell's index, the summed weight of the placements that put a mine there.

        `weights` gives what a placement is worth, by its key in `ways`.
        """
        ahead = {placed << self._placed_shift: weights[placed] for placed in self.ways}
        for cell, as_mine, states in reversed(self._steps):
            behind: _States = {}
            weight = 0
            for state, ways in states.items():
                if_mine = ahead.get(state + as_mine, 0)
                weight += ways * if_mine
                behind[state] = if_mine + ahead.get(state, 0)
            ahead = behind
            yield cell, weight

    def settled(self) -> Settled:
        """The cells on which all placements agree."""
        total = sum(self.ways.values())
        safe = mines = 0
        for cell, weight in self.mine_weights(dict.fromkeys(self.ways, 1)):
            if weight == 0:
                safe |= 1 << cell
            elif weight == total:
                mines |= 1 << cell
        return Settled(safe, mines)


def _narrow_order(clues: Sequence[Clue], budget: Budget) -> Iterator[int]:
    """The cells, in an order that finishes begun clues soon: only those multiply the states."""
    waiting = [clue.cells for clue in clues]
    begun: list[int] = []
    while begun or waiting:
        budget.spend(2 + len(waiting) // 8)
        cells = min(begun, key=int.bit_count) if begun else waiting.pop()
        yield from indices(cells)
        begun += [other for other in waiting if other & cells]
        waiting = [other for other in waiting if not other & cells]
        begun = [rest for other in begun if (rest := other & ~cells)]
