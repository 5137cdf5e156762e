"""Lets the tasks that work on one thing share a lock, or any other object."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class PerKey(Generic[T]):
    """Makes one object for each key, and keeps it for as long as some task holds it."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._held: WeakValueDictionary[Hashable, T] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> T:
        return self._held.setdefault(key, self._make())
