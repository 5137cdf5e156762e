"""Uniformly random sets of cells."""

from math import floor
from random import Random

from bot.game.grid import Layer

_DENSITY_BITS = 5
_DIGITS = tuple(1 << place for place in range(_DENSITY_BITS))


def scatter(count: int, room: Layer, rng: Random) -> Layer:
    """Choose `count` cells of `room` at random, with every such set equally likely."""
    size, span = room.bit_count(), room.bit_length()
    if count * 2 > size:
        return room ^ scatter(size - count, room, rng)
    if not count:
        return 0

    # Each binary digit of the density ORs or ANDs in a random layer, which gets close to `count`
    # in a few whole-board operations. Single cells make up the difference.
    density = (count << _DENSITY_BITS) // size
    chosen = 0
    for digit in _DIGITS:
        if density & digit:
            chosen |= rng.getrandbits(span)
        elif chosen:
            chosen &= rng.getrandbits(span)
    chosen &= room

    missing = count - chosen.bit_count()
    return chosen ^ pick(abs(missing), room ^ chosen if missing > 0 else chosen, rng)


def pick(count: int, room: Layer, rng: Random) -> Layer:
    """Like `scatter`, a cell at a time: quicker for a few."""
    left, random, span = room, rng.random, room.bit_length()
    if room.bit_count() * 6 < span:
        # Most darts thrown at so sparse a layer would miss, so count along it.
        for _ in range(count):
            rest = left
            for _ in range(floor(random() * left.bit_count())):
                rest &= rest - 1
            left ^= rest & -rest
        return room ^ left
    while count:
        dart = 1 << floor(random() * span)
        if left & dart:
            left ^= dart
            count -= 1
    return room ^ left
