"""Visible numbers as constraints on hidden cells."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.game.grid import Layer


class Clue(NamedTuple):
    """The number at bit index `at` says that exactly `need` of `cells` are mines."""

    at: int
    cells: Layer
    need: int

    def given(self, safe: Layer, mines: Layer) -> "Clue":
        """What the number still says once those cells are known."""
        need = self.need - (self.cells & mines).bit_count()
        return Clue(self.at, self.cells & ~(safe | mines), need)


class Settled(NamedTuple):
    """Cells that some reasoning proves."""

    safe: Layer = 0
    mines: Layer = 0

    @property
    def cells(self) -> Layer:
        return self.safe | self.mines


def reach(clues: Iterable[Clue]) -> Layer:
    """Every cell that the clues speak of."""
    cells = 0
    for clue in clues:
        cells |= clue.cells
    return cells


def settled_by_one(clue: Clue) -> Settled:
    if clue.need == 0:
        return Settled(safe=clue.cells)
    return Settled(mines=clue.cells if clue.need == clue.cells.bit_count() else 0)


def simplify(clues: Sequence[Clue]) -> tuple[Settled, list[Clue]]:
    """What one number at a time settles, and the clues that are left over."""
    safe = mines = 0
    while True:
        known = safe | mines
        left = []
        for clue in clues:
            if clue.cells & (safe | mines):
                clue = clue.given(safe, mines)
            found = settled_by_one(clue)
            safe |= found.safe
            mines |= found.mines
            if clue.need and not found.mines:
                left.append(clue)
        if safe | mines == known:
            return Settled(safe, mines), left
        clues = left


def independent_parts(clues: Iterable[Clue]) -> list[tuple[Clue, ...]]:
    """Groups of clues that share no cell with each other."""
    parts: list[tuple[Layer, tuple[Clue, ...]]] = []
    for clue in clues:
        cells = clue.cells
        joined: tuple[Clue, ...] = (clue,)
        apart = []
        for part in parts:
            if part[0] & clue.cells:
                cells |= part[0]
                joined = part[1] + joined
            else:
                apart.append(part)
        parts = [*apart, (cells, joined)]
    return [part for _, part in parts]
