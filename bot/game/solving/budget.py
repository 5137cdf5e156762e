"""Bounds on effort. They count work and not time, so that a seed always has the same result."""

from collections.abc import Callable
from contextvars import ContextVar

# Called after each stretch of work, so that whoever runs a search can pause it or end it.
BETWEEN_STRETCHES: ContextVar[Callable[[], None]] = ContextVar("between", default=lambda: None)
_STRETCH = 10_000


class OutOfWork(Exception):
    """The budget ran out before the answer was found."""


class Budget:
    """An allowance of work. A unit is a microsecond or less on a small server."""

    __slots__ = ("_stretch_ends", "left")

    def __init__(self, units: int = 500_000) -> None:
        self.left = units
        self._stretch_ends = units - _STRETCH if units > _STRETCH else 0

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < self._stretch_ends:
            if self.left < 0:
                raise OutOfWork
            self._stretch_ends = max(0, self.left - _STRETCH)
            BETWEEN_STRETCHES.get()()
