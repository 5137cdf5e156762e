"""A position in which to find every provably safe cell, and its written form."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from bot.game.grid import Cell, Layer
from bot.game.solving import Analysis, Position, analyse

_WRITTEN = re.compile(r"((?:[0-8F.]{1,5}/){0,4}[0-8F.]{1,5})(?:=([0-9]{1,2}))?")


@dataclass(frozen=True)
class Puzzle:
    """A small position to solve, written as rows with `/` between: `.` is hidden, `F` a mine.

    If the answer needs the number of mines that have no flag, that follows after `=`.
    """

    written: str

    @classmethod
    def read(cls, written: str) -> Self:
        """Read a puzzle from its written form. Raises `ValueError` unless it has an answer."""
        is_written_well = _WRITTEN.fullmatch(written) and len({*map(len, cls(written)._rows)}) == 1
        if not (is_written_well and (puzzle := cls(written)).safe):
            raise ValueError("not a puzzle")
        return puzzle

    @classmethod
    def of(cls, position: Position, mines_left: int | None = None) -> Self:
        def mark(cell: Cell) -> str:
            return str(position.numbers.get(cell, "F" if cell in position.flags else "."))

        rows = (
            "".join(mark((x, y)) for x in range(position.width)) for y in range(position.height)
        )
        return cls("/".join(rows) + ("" if mines_left is None else f"={mines_left}"))

    @cached_property
    def position(self) -> Position:
        marks = {(x, y): mark for y, row in enumerate(self._rows) for x, mark in enumerate(row)}
        numbers = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
        flags = frozenset(cell for cell, mark in marks.items() if mark == "F")
        return Position(len(self._rows[0]), len(self._rows), numbers, flags)

    @property
    def mines_left(self) -> int | None:
        left = self.written.partition("=")[2]
        return int(left) if left else None

    @property
    def total(self) -> int | None:
        return None if self.mines_left is None else self.mines_left + len(self.position.flags)

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.position, self.total)

    @property
    def safe(self) -> Layer:
        return self.position.grid.layer(self.analysis.safe)

    def turned(self, way: int) -> Self:
        """Turn or mirror the puzzle in one of eight ways, numbered from 0."""
        rows = ["".join(line) for line in zip(*self._rows, strict=True)] if way & 4 else self._rows
        rows = [row[:: -1 if way & 1 else 1] for row in rows[:: -1 if way & 2 else 1]]
        return type(self)("/".join(rows) + "".join(self.written.partition("=")[1:]))

    @property
    def _rows(self) -> list[str]:
        return self.written.partition("=")[0].split("/")
