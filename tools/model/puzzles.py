"""Grids that are no minesweeper: sudoku, word games, noughts and crosses, and the like."""

from random import Random
from string import ascii_uppercase

import glyphs
from colours import BLACK, WHITE, any_colour, apart_from, mixed, opposite, shifted, vivid
from PIL import Image
from plates import Plate
from skins import Skin, game_skin, stamp

# The signs of each, and how full it may be. `.` is empty, and `#` is a filled square.
_KINDS = [
    *[("123456789", 0.25, 1)] * 4,
    ("123456", 0.2, 1),
    ("1234", 0.15, 0.6),
    ("01233", 0.3, 0.6),
    ("01234########", 0.15, 0.4),
    ("0123344556678#####", 0.4, 1),
    ("123456789###", 0.5, 1),
    ("01", 0.3, 1),
    ("248", 0.3, 1),
    ("OX", 0.2, 1),
    ("OX#", 0.3, 1),
    ("+-+-X", 0.1, 0.9),
    ("●○", 0.15, 0.9),
    ("●○●○123", 0.15, 0.6),
    ("♜♞♟♙♔▲★", 0.15, 0.6),
    ("#####X", 0.2, 0.9),
    (ascii_uppercase, 0.3, 1),
    (ascii_uppercase + "#" * 8, 0.3, 1),
]


def other_puzzle(rng: Random, width: int, height: int) -> tuple[Skin, list[list[str]]]:
    signs, emptiest, fullest = rng.choice(_KINDS)
    filled = rng.uniform(emptiest, fullest)
    rows = [
        [rng.choice(signs) if rng.random() < filled else "." for _ in range(width)]
        for _ in range(height)
    ]
    if signs.isdigit() and rng.random() < 0.35:
        return game_skin(rng), rows
    if rng.random() < (0.1 if signs.isdigit() else 0.5):
        # The clues stand round the grid, and are written in other signs so as to have no rules.
        for y, row in enumerate(rows):
            for x in range(width) if y in (0, height - 1) else (0, width - 1):
                row[x] = rng.choice("₀₁₂₂₃₃₄₅")
    return _paper(rng), rows


def _paper(rng: Random) -> Skin:
    ground = rng.choice([WHITE, shifted(WHITE, -rng.randint(10, 50)), any_colour(rng)])
    page = rng.choice([ground, ground, shifted(ground, 25), any_colour(rng)])
    ink = opposite(ground)
    rule = (
        rng.choice(["before", "round"]),
        rng.randint(1, 5),
        mixed(ink, ground, rng.random() * 0.8),
    )
    gap = rng.choice([0, 0, 0, rng.randint(2, 9)])
    shade = rng.choice([0, 0, 0, rng.randint(10, 70)])
    line = rule if rng.random() < 0.85 else None
    plate = Plate(ground, page, (gap, gap), gap, line=line, chequer=shade)
    dark = rng.choice([ink, BLACK, apart_from(rng, [ground], 40)])
    shapes, height = glyphs.digit_shapes(rng, plain=True), rng.uniform(0.35, 0.7)
    written = rng.choice([ink, apart_from(rng, [ground], 90, bright=True)])
    is_tinted, has_dark_clues = rng.random() < 0.2, rng.random() < 0.2

    def tile(sign: str, is_odd: bool, is_written: bool) -> Image.Image:
        if sign in "₀₁₂₃₄₅":
            image, sign = Image.new("RGB", (64, 64), page), str("₀₁₂₃₄₅".index(sign))
        elif sign == "#" or (has_dark_clues and sign.isdigit() and is_odd):
            image = Plate(dark, page, line=line).drawn(False)
        elif is_tinted and sign != ".":
            image = Plate(mixed(ground, vivid(rng), 0.7), page, (gap, gap), gap).drawn(False)
        else:
            image = plate.drawn(is_odd)
        if sign not in ".#":
            colour = written if is_written or sign in "O+" else opposite(image.getpixel((32, 32)))
            mask = shapes(sign) if sign.isascii() else glyphs.icon("Symbola", sign)
            stamp(image, glyphs.tinted(mask, colour), height, 1, (0, 0))
        return image

    return Skin(page, tile)
