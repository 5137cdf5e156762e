"""Bounds on effort. They count work and not time, so that a seed always has the same result."""


class OutOfWork(Exception):
    """The budget ran out before the answer was found."""


class Budget:
    """An allowance of work. A unit is a microsecond or less on a small server."""

    __slots__ = ("left",)

    def __init__(self, units: int = 500_000) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork
