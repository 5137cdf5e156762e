"""Counts every way to place mines that satisfies some clues.

The sweep decides one cell at a time. Partial placements that leave the same counts outstanding
have the same future, so they merge into one *state*, and a long frontier stays cheap.

A state is one integer with a five-bit field for each clue that is begun, holding the mines that it
still needs. A finished clue hands its field on, which keeps states short. Below the fields goes the
number of mines placed, when that is wanted:

    | g n n n n | g n n n n | g n n n n | placed |

Subtracting with the guard bits `g` set compares all fields at once: a field that would go below
zero borrows its guard.
"""

import marshal
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias, cast

from bot.game.grid import Layer, indices
from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue, Settled

_PLACED_BITS = 16
_FIELD_BITS = 5
_GUARD = 1 << _FIELD_BITS - 1
# These two bound the memory. Later states are kept compressed, and a wider step ends the sweep,
# which would all but never have finished within the usual budget.
_MOST_UNPACKED = 10_000
_WIDEST_STEP = 16_000

# How many partial placements end in each state.
_States: TypeAlias = dict[int, int]


class Sweep:
    """Counts the ways to place mines so that one linked group of clues is met.

    `ways` maps a number of mines among the `counted` cells to the placements with that many. It is
    empty if none fits. To count cells costs several times as much.
    """

    def __init__(self, clues: Sequence[Clue], budget: Budget, counted: Layer = 0) -> None:
        self._steps: list[tuple[int, int, int, _States | bytes]] = []
        self._size = 0
        self.ways: dict[int, int] = {}
        if not all(0 <= clue.need <= clue.cells.bit_count() for clue in clues):
            return

        cost = 1 + len(clues) // 100
        states, widest = {0: 1}, max(_WIDEST_STEP, budget.left // 32)
        for cell, begun, drop, room, guards in _fields(clues, budget):
            budget.spend(len(states) * cost + 4)
            if len(states) > widest:
                raise OutOfWork
            ceiling = (room | guards | (1 << _PLACED_BITS) - 1) - begun
            floor, as_mine = guards + begun - drop, begun - drop + (counted >> cell & 1)
            following: _States = {}
            for state, ways in states.items():
                if (ceiling - state) & guards == guards:  # each clue has room left for its mines
                    after = state + begun
                    following[after] = following.get(after, 0) + ways
                if (state + floor) & guards == guards:  # none has all its mines already
                    after = state + as_mine
                    following[after] = following.get(after, 0) + ways
            self._size += len(states)
            kept = states if self._size <= _MOST_UNPACKED else _packed(states)
            self._steps.append((cell, begun, as_mine, kept))
            states = following
        self.ways = states

    @property
    def size(self) -> int:
        """The work that `mine_weights` takes."""
        return self._size

    def mine_weights(self, weights: Mapping[int, int]) -> Iterator[tuple[int, int]]:
        """For each cell's index, the summed weight of the placements that put a mine there.

        `weights` gives what a placement is worth, by its key in `ways`.
        """
        ahead = {placed: weights[placed] for placed in self.ways}
        for cell, as_safe, as_mine, states in reversed(self._steps):
            behind: _States = {}
            weight = 0
            for state, ways in (_unpacked(states) if isinstance(states, bytes) else states).items():
                if_mine = ahead.get(state + as_mine, 0)
                weight += ways * if_mine
                behind[state] = if_mine + ahead.get(state + as_safe, 0)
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


def _fields(clues: Sequence[Clue], budget: Budget) -> Iterator[tuple[int, int, int, int, int]]:
    """Yield each cell in turn, with four numbers that are packed as the sweep's states are.

    They hold what the clues that begin at the cell need, a 1 for each clue that touches it, the
    cells that each clue has left after it, and the guard bits.
    """
    touching: dict[int, list[int]] = {}
    for number, clue in enumerate(clues):
        for cell in indices(clue.cells):
            touching.setdefault(cell, []).append(number)
    ones, free = [0] * len(clues), list[int]()
    room = guards = 0
    for cell in _narrow_order(clues, budget):
        begun = drop = 0
        for number in touching[cell]:
            if not ones[number]:
                one = ones[number] = (
                    free.pop() if free else 1 << (guards.bit_length() or _PLACED_BITS)
                )
                guards |= one * _GUARD
                begun += one * clues[number].need
                room += one * clues[number].cells.bit_count()
            drop += ones[number]
        room -= drop
        yield cell, begun, drop, room, guards
        free += [
            ones[number] for number in touching[cell] if not room & ones[number] * (_GUARD - 1)
        ]


def _packed(states: _States) -> bytes:
    return zlib.compress(marshal.dumps(states, 2), level=1)


def _unpacked(packed: bytes) -> _States:
    return cast(_States, marshal.loads(zlib.decompress(packed)))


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
