"""What lies over a board: pointers, buttons, rings, arrows and pencil marks."""

import cmath
import math
from collections.abc import Sequence
from random import Random

import glyphs
from colours import BLACK, WHITE, any_colour, opposite, shifted
from glyphs import Colour
from PIL import Image, ImageDraw
from surroundings import put

# Strokes through points on a square of side 8: digits, crosses, ticks, rings and question marks.
_HANDWRITING = (
    *["40 48", "22 50 58", "23 50 48", "22 40 48,28 68", "50 38"] * 2,
    *["12 30 60 73 18 88", "12 40 72 18 88", "11 40 62 45 18 47 87"] * 2,
    *["11 40 62 34 75 67 38 17", "10 70 34 75 58 18", "30 15 85,62 68", "60 05 85,60 68"],
    *["70 20 13 53 75 58 18", "60 23 16 38 67 55 15", "10 70 38"],
    *["00 88,80 08", "11 77,71 17", "05 38 80", "40 12 16 48 76 72 40", "22 40 62 44 46,47 48"],
    *["28 20 72 24", "28 20 70,24 64", "18 10 44 70 78", "34 43 54 45 34", "04 84"],
)


def obstacle(
    rng: Random,
    layer: Image.Image,
    draw: ImageDraw.ImageDraw,
    at: Sequence[float],
    size: float,
    ink: Colour,
) -> None:
    (x, y), kind, pen = at, rng.random(), max(1, round(size * rng.uniform(0.05, 0.22)))
    if kind < 0.2:
        unit = size * rng.uniform(0.03, 0.08)
        arrow = (0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 11), (12, 11)
        fill = rng.choice([WHITE, BLACK, ink])
        draw.polygon([(x + a * unit, y + b * unit) for a, b in arrow], fill, opposite(fill))
    elif kind < 0.38:
        wide, tall, fill = size * rng.uniform(1, 3), size * rng.uniform(0.9, 1.7), any_colour(rng)
        draw.rounded_rectangle(
            (x, y, x + wide, y + tall), min(wide, tall) // 2 - 1, fill, shifted(fill, 50)
        )
        icon = rng.choice(
            [glyphs.ornament(rng, ink), glyphs.flag(rng, ink, ink), glyphs.mine(rng, ink)]
        )
        put(layer, icon, round(x + tall / 4), round(y + tall / 4), round(tall / 2))
    elif kind < 0.5:
        box = x, y, x + size * rng.uniform(1, 5), y + size * rng.uniform(1, 4)
        rng.choice([draw.ellipse, draw.rectangle])(box, None, ink, pen)
    elif kind < 0.75:
        wide, tall = (size * rng.uniform(0.5, rng.choice([0.8, 2.5])) for _ in range(2))
        turns = [n / 3 for n in range(rng.randint(17, 23))]
        ring = [(x + wide * math.cos(t), y + tall * math.sin(t) * (1 + t / 40)) for t in turns]
        draw.line(_shaky(rng, ring, size / 25), ink, pen, "curve")
    elif kind < 0.88:
        tip, way = complex(x, y), cmath.rect(size, rng.uniform(0, 2 * math.pi))
        for end in way * rng.uniform(1.5, 5), way * (0.5 + 0.3j), way * (0.5 - 0.3j):
            draw.line((x, y, (tip + end).real, (tip + end).imag), ink, pen)
    else:
        draw.line(_shaky(rng, [(x, y)] * 3, size * 0.7), ink, pen, "curve")


def pencil_mark(
    rng: Random, draw: ImageDraw.ImageDraw, middle: Sequence[float], size: float, ink: Colour
) -> None:
    """What a player or a solver has noted on a hidden cell."""
    if rng.random() < 0.2:
        note = rng.choice(["•", "x", "50", "17", "33", "1", "2", "3", "A", "B", "?"])
        face = glyphs.font(glyphs.some_font(rng), round(size * rng.uniform(0.4, 0.8)))
        draw.text(tuple(middle), note, ink, face, "mm")
        return
    x, y = (at + rng.gauss(0, size / 16) for at in middle)
    across, down = size * rng.uniform(0.04, 0.085), size * rng.uniform(0.06, 0.11)
    pen = max(1, round(size * rng.uniform(0.05, 0.15)))
    for stroke in rng.choice(_HANDWRITING).split(","):
        points = [(x + (int(u) - 4) * across, y + (int(v) - 4) * down) for u, v in stroke.split()]
        draw.line(_shaky(rng, points, size / 30), ink, pen, "curve")


def _shaky(rng: Random, points: list[tuple[float, float]], by: float) -> list[tuple[float, float]]:
    return [(x + rng.gauss(0, by), y + rng.gauss(0, by)) for x, y in points]
