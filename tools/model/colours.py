"""Random colours, with as many greys as real screens have."""

import colorsys
from collections.abc import Sequence
from random import Random

from glyphs import Colour
from PIL import Image

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def any_colour(rng: Random) -> Colour:
    saturation = rng.choice([0, 0, rng.uniform(0, 0.15), rng.uniform(0, 0.4), rng.random()])
    value = rng.choice([rng.uniform(0.03, 0.35), rng.uniform(0.7, 1), rng.random()])
    return _from_hsv(rng.random(), saturation, value)


def vivid(rng: Random) -> Colour:
    return _from_hsv(rng.random(), rng.uniform(0.5, 1), rng.uniform(0.45, 1))


def apart_from(
    rng: Random, others: Sequence[Colour], least: int, *, bright: bool = False
) -> Colour:
    for _ in range(50):
        colour = vivid(rng) if bright else any_colour(rng)
        if all(distance(colour, other) >= least for other in others):
            return colour
    return opposite(others[0])


def opposite(colour: Colour) -> Colour:
    return BLACK if sum(colour) > 380 else WHITE


def distance(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def shifted(colour: Colour, by: int) -> Colour:
    """Lighter or darker by so much, or the other way if there is no room."""
    by = by if 0 <= sum(colour) / 3 + by <= 255 else -by
    red, green, blue = (min(255, max(0, channel + by)) for channel in colour)
    return red, green, blue


def noise(rng: Random, size: tuple[int, int], most: int) -> Image.Image:
    greys = Image.frombytes("L", size, rng.randbytes(size[0] * size[1]))
    return greys.point(lambda value: value * most // 255)


def _from_hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))
    return red, green, blue
