"""Digits, flags and mines in made-up styles, each on a transparent square."""

import cmath
import math
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFont

Colour = tuple[int, int, int]

SIDE = 64
_FONTS = Path("/usr/share/fonts")
_NOT_FOR_DIGITS = "italic oblique emoji awesome material d05 standardsym z003 hairline thin dseg"
# Each has the digits from 0 to 9, and each digit is its rows in hexadecimal.
_BITMAPS = (
    "7,5,5,5,7 2,6,2,2,7 7,1,7,4,7 7,1,3,1,7 5,5,7,1,1 7,4,7,1,7 7,4,7,5,7 7,1,1,2,2 7,5,7,5,7 "
    "7,5,7,1,7",
    "e,11,11,11,11,11,e 4,c,4,4,4,4,e e,11,1,2,4,8,1f e,11,1,6,1,11,e 2,6,a,12,1f,2,2 "
    "1f,10,1e,1,1,11,e 6,8,10,1e,11,11,e 1f,1,2,4,8,8,8 e,11,11,e,11,11,e e,11,11,f,1,2,c",
    "1f,11,11,11,11,11,1f 1,1,1,1,1,1,1 1f,1,1,1f,10,10,1f 1f,1,1,f,1,1,1f 11,11,11,1f,1,1,1 "
    "1f,10,10,1f,1,1,1f 1f,10,10,1f,11,11,1f 1f,1,1,1,1,1,1 1f,11,11,1f,11,11,1f "
    "1f,11,11,1f,1,1,1f",
    "3e,63,63,63,63,63,3e c,1c,c,c,c,c,3f 3e,63,7,1e,3c,70,7f 3f,6,c,1e,3,63,3e e,1e,36,66,7f,6,6 "
    "7e,60,7e,3,3,63,3e 1e,30,60,7e,63,63,3e 7f,63,6,c,18,18,18 3e,63,63,3e,63,63,3e "
    "3e,63,63,3f,3,6,3c",
)
# Fat digits are drawn as strokes through these points, on a square of side 8.
_STROKES = (
    ["10 70 81 87 78 18 07 01 10"],
    ["13 40 48", "18 78"],
    ["02 01 10 70 81 82 73 15 06 08 88", "01 10 70 81 83 74 14 05 08 88"],
    ["00 70 81 83 74 34", "74 85 87 78 08"],
    ["20 04 84", "70 78"],
    ["80 00 04 74 85 87 78 08"],
    ["70 10 01 07 18 78 87 85 74 04"],
    ["00 80 82 48"],
    ["10 70 81 83 74 14 03 01 10", "74 85 87 78 18 07 05 14"],
    ["18 78 87 81 70 10 01 03 14 84"],
)


@cache
def text_fonts() -> list[Path]:
    found = sorted(_FONTS.rglob("*.[ot]tf"))
    return [f for f in found if not any(w in f.name.lower() for w in _NOT_FOR_DIGITS.split())]


@cache
def _families() -> list[list[Path]]:
    return [[*paths] for _, paths in groupby(text_fonts(), lambda path: path.name[:7])]


def some_font(rng: Random) -> Path:
    """Each family is as likely as another, however many weights it has."""
    return rng.choice(rng.choice(_families()))


@cache
def font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def digit_shapes(rng: Random, *, plain: bool = False) -> Callable[[str], Image.Image]:
    """Gives the mask of each digit in one style. All are equally tall."""
    style = 0 if plain else rng.random()
    if 0.57 < style < 0.62:
        size, way = rng.randint(6, 9), rng.randrange(3)
        return lambda sign: _pips(int(sign), size, way)
    if style < 0.62:
        path, weight = some_font(rng), rng.choice([0, 0, 0, 1, 2, 3])
        lean = rng.choice([0] * 12 + [0.2, 0.3])
        waist = 0.5 + rng.choice([0, rng.gauss(0, 0.05)])
        return lambda sign: _reshaped(_typed(path, weight, sign), lean, waist)
    if style < 0.75:
        bitmaps, bold = rng.choice(_BITMAPS).split(), rng.choice([0, 0, 4, 8])
        return lambda sign: _blocky(bitmaps[int(sign)], bold)
    pen = rng.randint(6, 9), rng.randint(4, 7), rng.choice([None, 10, 10, 12]), rng.random() < 0.6
    return lambda sign: _stroked(int(sign), *pen)


@cache
def _typed(path: Path, weight: int, sign: str) -> Image.Image:
    face, mask = font(path, 48), Image.new("L", (80, 80))
    ImageDraw.Draw(mask).text((10, 60), sign, 255, face, anchor="ls", stroke_width=weight)
    _, top, _, bottom = face.getbbox("8", anchor="ls", stroke_width=weight)
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, 60 + top, right, 60 + bottom))


def _reshaped(mask: Image.Image, lean: float, waist: float) -> Image.Image:
    """Slants a glyph, and moves its middle up or down, as another typeface might."""
    (width, height), shift = mask.size, round(lean * mask.height)
    wide, middle, half = width + shift, round(waist * height), height / 2
    left = [(-shift, 0), (-shift / 2, half), (0, height)]
    quads = [(*a, *b, b[0] + wide, b[1], a[0] + wide, a[1]) for a, b in pairwise(left)]
    mesh = [*zip([(0, 0, wide, middle), (0, middle, wide, height)], quads, strict=True)]
    return mask.transform((wide, height), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


@cache
def _pips(digit: int, radius: int, way: int) -> Image.Image:
    """As on a die. The places are those of a telephone's keys."""
    two, three = [("37", "357"), ("19", "159"), ("46", "138")][way]
    places = ["", "5", two, three, "1379", "13579", "134679", "1345679", "12346789", "123456789"]
    mask, step = Image.new("L", (54, 54)), 12 if way == 2 and digit < 5 else 18
    for place in places[digit]:
        down, across = divmod(int(place) - 1, 3)
        centre = 27 + (across - 1) * step, 27 + (down - 1) * step
        ImageDraw.Draw(mask).circle(centre, radius + 2 * (step < 18), 255)
    return mask


@cache
def _blocky(bitmap: str, bold: int) -> Image.Image:
    rows = [int(row, 16) for row in bitmap.split(",")]
    width = max(rows).bit_length()
    mask = Image.new("L", (width * 8 + bold, len(rows) * 8))
    for y, row in enumerate(rows):
        for x in range(width):
            if row >> (width - 1 - x) & 1:
                mask.paste(255, (x * 8, y * 8, x * 8 + 8 + bold, y * 8 + 8))
    return mask.crop(mask.getbbox())


@cache
def _stroked(digit: int, across: int, down: int, pixels: int | None, slant: bool) -> Image.Image:
    mask = Image.new("L", (50, 50))
    draw = ImageDraw.Draw(mask)
    for stroke in [_STROKES[2][not slant]] if digit == 2 else _STROKES[digit]:
        points = [
            (across + int(x) * (49 - 2 * across) / 8, down + int(y) * (49 - 2 * down) / 8)
            for x, y in stroke.split()
        ]
        for (x, y), (next_x, next_y) in pairwise(points):
            for step in range(21):
                at_x, at_y = x + (next_x - x) * step / 20, y + (next_y - y) * step / 20
                draw.rectangle((at_x - across, at_y - down, at_x + across, at_y + down), 255)
    if pixels:
        coarse = mask.resize((pixels, pixels), Image.Resampling.BOX).point(
            lambda v: 255 * (v > 127)
        )
        mask = coarse.resize((50, 50), Image.Resampling.NEAREST)
    return mask.crop(mask.getbbox())


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def flag(rng: Random, cloth: Colour, pole: Colour) -> Image.Image:
    style = rng.random()
    if style < 0.05:
        return _emoji("🚩")
    if style < 0.25:
        icons = ("MaterialIcons", "\ue153\ue16e\uef75"), ("FontAwesome", "\uf024\uf11d")
        name, signs = rng.choice([*icons, ("Symbola", "⚑⚐🚩")])
        return tinted(icon(name, rng.choice(signs)), rng.choice([cloth, pole]))
    image = Image.new("RGBA", (SIDE, SIDE))
    draw, has_base = ImageDraw.Draw(image), rng.random() < 0.6
    x, way = rng.choice([(rng.randint(32, 42), -1), (rng.randint(10, 30), 1), (12, 1)])
    tip, drop, thick = x + way * rng.randint(26, 44), rng.randint(24, 42), rng.randint(1, 4)
    lean = 0 if has_base else rng.choice([0, 0, 0, -8, 10])
    draw.line((x, 2, x + lean, 62), pole, 2 * thick)
    middle, x_edge = (x + tip) / 2, x - way * thick
    cloths = [
        *[[(tip, drop * rng.uniform(0.4, 0.65))]] * 6,
        [(tip, drop)],
        [(tip, 1), (tip, drop)],
        [(tip, 1), (middle + way * 6, drop / 2), (tip, drop)],
        [(middle, 1), (middle, 7), (tip, 7), (tip, drop + 6), (middle, drop + 6), (middle, drop)],
    ]
    draw.polygon([(x_edge, 1), *rng.choice(cloths), (x_edge, drop)], cloth)
    if has_base:
        centre, wide = rng.choice([x, x - 4 * (way < 0)]), rng.randint(8, 27)
        draw.rectangle((centre - wide, 63 - rng.randint(4, 12), centre + wide, 63), pole)
        if rng.random() < 0.6:
            draw.polygon([(centre - wide, 58), (x, 42), (centre + wide, 58)], pole)
    return image.crop(image.getbbox())


def mine(rng: Random, colour: Colour) -> Image.Image:
    style = rng.random()
    if style < 0.15:
        return _emoji(rng.choice("💣💣💣💥"))
    if style < 0.25:
        name, sign = rng.choice([("FontAwesome", "\uf1e2"), *(("Symbola", s) for s in "✹✱💣✸")])
        return tinted(icon(name, sign), colour)
    image = Image.new("RGBA", (SIDE, SIDE))
    draw, radius = ImageDraw.Draw(image), rng.randint(17, 25)
    spikes, thick = rng.choice([0, 0, 4, 6, 8, 8, 8, 8, 12]), rng.randint(3, 9)
    for spike in range(spikes):
        angle = 2 * math.pi * spike / spikes
        draw.line((32, 32, 32 + 31 * math.cos(angle), 32 + 31 * math.sin(angle)), colour, thick)
    if not spikes and rng.random() < 0.6:
        draw.line((32, 32, 55, 9), colour, 9)
        draw.circle((58, 6), 5, "orange")
    draw.circle((32, 32), radius, colour)
    if rng.random() < 0.25:  # a metal ball
        for step in range(radius):
            grey = round(40 + 215 * step / radius)
            draw.circle((32 - step / 3, 32 - step / 3), radius - step, (grey, grey, grey))
    if rng.random() < 0.5:
        draw.circle((25, 25), rng.randint(3, 6), "white")
    return image.crop(image.getbbox())


def explosion(rng: Random) -> Image.Image:
    if rng.random() < 0.3:
        return _emoji(rng.choice("💥💥🔥💀"))
    image, rays = Image.new("RGBA", (SIDE, SIDE)), rng.randint(6, 14)
    for reach, colour in (31, rng.choice(["red", "orange", "black"])), (17, "yellow"):
        radii = [reach * rng.uniform(*((0.8, 1), (0.4, 0.6))[n % 2]) for n in range(2 * rays)]
        turns = [cmath.rect(radius, math.pi * n / rays) for n, radius in enumerate(radii)]
        ImageDraw.Draw(image).polygon([(32 + z.real, 32 + z.imag) for z in turns], colour)
    return image


def cross(rng: Random, colour: Colour) -> Image.Image:
    image, pen = Image.new("RGBA", (SIDE, SIDE)), rng.randint(4, 13)
    for ends in (3, 3, 60, 60), (60, 3, 3, 60):
        ImageDraw.Draw(image).line(ends, colour, pen)
    return image


def ornament(rng: Random, colour: Colour) -> Image.Image:
    """Some icon that has nothing to do with the game."""
    if rng.random() < 0.3:
        return _emoji(rng.choice("🙂😎⏰🏆👍🔥⭐"))
    return tinted(icon("FontAwesome", chr(0xF000 + 16 * rng.randrange(20) + 3)), colour)


@cache
def icon(name: str, sign: str) -> Image.Image:
    mask = Image.new("L", (100, 100))
    ImageDraw.Draw(mask).text((10, 10), sign, 255, font(next(_FONTS.rglob(f"{name}*.[ot]tf")), 64))
    return mask.crop(mask.getbbox())


@cache
def _emoji(sign: str) -> Image.Image:
    image = Image.new("RGBA", (140, 140))
    face = font(next(_FONTS.rglob("NotoColorEmoji.ttf")), 109)
    ImageDraw.Draw(image).text((0, 0), sign, font=face, embedded_color=True)
    return image.crop(image.getbbox()).reduce(2)


def outlined(glyph: Image.Image, colour: Colour, shifts: list[tuple[int, int]]) -> Image.Image:
    """With a shadow, or an outline if there is one on every side."""
    padded = glyph.crop((-4, -4, glyph.width + 4, glyph.height + 4))
    image = Image.new("RGBA", padded.size)
    for shift in shifts:
        image.alpha_composite(tinted(ImageChops.offset(padded.getchannel("A"), *shift), colour))
    return Image.alpha_composite(image, padded)
