"""The things that stand round a board, one at a time: figures, words, displays and icons."""

from random import Random
from typing import NamedTuple

import glyphs
import numpy as np
from colours import BLACK, WHITE, mixed, opposite, shifted, vivid
from glyphs import Colour
from PIL import Image, ImageDraw

from bot.reading.pictures.features import SIGNS

_TYPE_SIZE = 40
_WORDS = (
    "Mines mines Minen minas Time Score Best Easy Medium Hard Flags flags: remaining Game Help "
)
_WORDS += "Options Minesweeper Buscaminas Démineur · · Tap every cell around it. See /help. Today "
_WORDS += "at APP New board Hint Solution Level Ill lot Oil SOS Boss Zoo easy, no guessing Сапёр "
_WORDS += "мин Время Игра Справка бомб Здесь Pause Start Over Mines: Time: No-Guess + % ( ) ! ? | "
_WORDS += "< > x"
_LIT = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,acdefg,abc,abcdefg,abcdfg,g,"
_SEGMENTS = dict(zip("0123456789- ", _LIT.split(","), strict=True))
# Clocks, cups, bulbs, stars, arrows and the like, in Material Icons and in Font Awesome.
_MATERIAL = (
    "\ue425\ue192\ue855\ue8b5\ue88b\uea65\ue0f0\ue838\ue5d5\ue5c4\ue8b8\ue050\ue80d\ue40a\ue87d"
)
_AWESOME = "\uf017\uf091\uf0eb\uf005\uf252\uf021\uf013\uf028\uf1e0\uf00d\uf0c9\uf118\uf04c\uf004"
_FLAG_OR_MINE, _OTHER_ICON = SIGNS[-2:]


class Item(NamedTuple):
    image: Image.Image
    signs: list[tuple[str, float, float]]  # each with its middle and its width
    height: float  # of a digit, which is centred in the image


def some_item(rng: Random, ink: Colour) -> Item:
    return rng.choices([_text, _segments, _icon, _blocks], [10, 4, 5, 1])[0](rng, ink)


def _some_figures(rng: Random) -> str:
    def number() -> int:
        return rng.randrange(rng.choice([10, 100, 100, 100, 1000]))

    a, b = number(), number()
    forms = [f"{a}"] * 4 + [
        f"{a:03}",
        f"{a:03}",
        f"-{a}",
        f"{a}/{b}",
        f"{a} / {b}",
        f"{a % 60:02}:{b % 60:02}",
    ]
    return rng.choice([*forms, *[f"{a % 31}×{b % 31} · {number()}"] * 2])


def _text(rng: Random, ink: Colour) -> Item:
    parts = [
        rng.choice([_some_figures(rng), rng.choice(_WORDS.split())])
        for _ in range(rng.randint(1, 3))
    ]
    text, face = " ".join(parts), glyphs.font(glyphs.some_font(rng), _TYPE_SIZE)
    _, top, _, bottom = face.getbbox("8", anchor="ls")
    ends = [face.getlength(text[:count]) for count in range(len(text) + 1)]
    mask = Image.new("L", (round(ends[-1]) + 4, 2 * (bottom - top)))
    baseline = 2, (bottom - top) / 2 - top
    ImageDraw.Draw(mask).text(
        baseline, text, 255, face, "ls", stroke_width=rng.choice([0, 0, 0, 1])
    )
    signs = [
        (sign, 2 + (ends[at] + ends[at + 1]) / 2, ends[at + 1] - ends[at])
        for at, sign in enumerate(text)
        if sign.isdigit()
        or (
            sign in "-/:×"
            and text[at + 1 : at + 3].strip()[:1].isdigit()
            and not text[at - 1 : at].isalpha()
        )
    ]
    return Item(glyphs.tinted(mask, ink), signs, bottom - top)


def _blocks(rng: Random, ink: Colour) -> Item:
    """Digits in one of the styles that cells have."""
    shapes, text, signs, x = glyphs.digit_shapes(rng), str(rng.randrange(1000)), [], 4
    masks = [shapes(sign) for sign in text]
    if masks[0].size == (54, 54):  # pips are no digits here
        return _text(rng, ink)
    image = Image.new("L", (150, 48))
    for sign, mask in zip(text, masks, strict=True):
        width = max(4, min(32, round(32 * mask.width / mask.height)))
        image.paste(mask.resize((width, 32)), (x, 8))
        signs.append((sign, x + width / 2, width + 5))
        x += width + 5
    return Item(glyphs.tinted(image.crop((0, 0, x, 48)), ink), signs, 32)


def _segments(rng: Random, ink: Colour) -> Item:
    a, b = rng.randrange(rng.choice([10, 100, 100, 1000])), rng.randrange(60)
    text = rng.choice(
        [f"{a:03}"] * 5 + [f"{a:3}", f"{a:04}", f"-{a % 100:02}", f"{b:02}:{a % 60:02}"]
    )
    lit = rng.choice([(255, 0, 0), (255, 0, 0), (230, 30, 20), vivid(rng), WHITE])
    ground = rng.choice([BLACK, BLACK, shifted(BLACK, rng.randint(0, 40)), mixed(BLACK, lit, 0.15)])
    if rng.random() < 0.15:
        lit, ground = ink, opposite(ink)
    unlit = mixed(ground, lit, rng.choice([0, rng.uniform(0.1, 0.3), rng.uniform(0.2, 0.42)]))
    width, thick, slit = rng.randint(21, 32), rng.uniform(4.5, 9), rng.uniform(0, 1.8)
    step, rim, is_mitred = width + rng.randint(3, 9), rng.randint(2, 10), rng.random() < 0.5
    image = Image.new("RGB", (2 * rim + step * len(text) - (step - width), 48 + 2 * rim), ground)
    draw, signs = ImageDraw.Draw(image), []
    for place, sign in enumerate(text):
        left = rim + place * step
        signs += [(sign, left + width / 2, step)] if sign != " " else []
        if sign == ":":
            for y in 16, 32:
                draw.circle((left + width / 2, rim + y), thick / 2, lit)
            continue
        for name, shape in _bars(width, thick, slit, is_mitred=is_mitred).items():
            is_lit = name in _SEGMENTS[sign]
            draw.polygon([(left + x, rim + y) for x, y in shape], lit if is_lit else unlit)
    if rng.random() < 0.3:
        image = _dithered(rng, image, unlit, ground, lit)
    lean = rng.choice([0] * 5 + [0.1])
    slant = 1, lean, -lean * image.height / 2, 0, 1, 0
    return Item(
        image.transform(image.size, Image.Transform.AFFINE, slant, fillcolor=ground).convert(
            "RGBA"
        ),
        signs,
        48,
    )


def _bars(
    width: int, thick: float, slit: float, *, is_mitred: bool
) -> dict[str, list[tuple[float, float]]]:
    half = thick / 2
    left, right = half, width - half
    ends = {
        "a": (left, half, right, half),
        "g": (left, 24, right, 24),
        "d": (left, 48 - half, right, 48 - half),
    }
    ends |= {"f": (left, half, left, 24), "b": (right, half, right, 24)}
    ends |= {"e": (left, 24, left, 48 - half), "c": (right, 24, right, 48 - half)}
    bars = {}
    for name, (x, y, to_x, to_y) in ends.items():
        start, end = complex(x, y), complex(to_x, to_y)
        way = (end - start) / abs(end - start)
        start, end, side = start + way * slit, end - way * slit, way * 1j * half
        outward = 0 if name == "g" or not is_mitred else -1 if name in "aef" else 1
        outward *= -1 if name in "bcef" else 1
        corners = [
            start,
            start + side + way * half * (-1 if outward > 0 else 1),
            end + side - way * half * (-1 if outward > 0 else 1),
            end,
            end - side - way * half * (-1 if outward < 0 else 1),
            start - side + way * half * (-1 if outward < 0 else 1),
        ]
        bars[name] = [(z.real, z.imag) for z in corners]
    return bars


def _dithered(
    rng: Random, image: Image.Image, unlit: Colour, ground: Colour, lit: Colour
) -> Image.Image:
    """As in Windows, where digits are 21 pixels tall and an unlit segment is every other pixel."""
    coarse = np.array(
        image.resize([round(side * 21 / 48) for side in image.size], Image.Resampling.NEAREST)
    )
    is_unlit = (coarse == unlit).all(-1) & (unlit != ground)
    is_odd = np.indices(is_unlit.shape).sum(0) % 2 == 1
    coarse[is_unlit & is_odd], coarse[is_unlit & ~is_odd] = (
        ground,
        mixed(ground, lit, rng.uniform(0.4, 0.6)),
    )
    return Image.fromarray(coarse).resize(image.size, Image.Resampling.NEAREST)


def _icon(rng: Random, ink: Colour) -> Item:
    colour, kind = rng.choice([ink, ink, vivid(rng)]), rng.random()
    if kind < 0.3:
        image = glyphs.flag(rng, rng.choice([colour, (240, 50, 10)]), colour)
    elif kind < 0.55:
        image = glyphs.mine(rng, colour)
    elif kind < 0.65:
        image = glyphs.ornament(rng, colour)
    elif kind < 0.8:
        image = _clock(rng, colour)
    else:
        name, signs = rng.choice([("MaterialIcons", _MATERIAL), ("FontAwesome", _AWESOME)])
        image = glyphs.tinted(glyphs.icon(name, rng.choice(signs)), colour)
    sign = _FLAG_OR_MINE if kind < 0.55 else _OTHER_ICON
    return Item(image, [(sign, image.width / 2, image.width)], image.height)


def _clock(rng: Random, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", (56, 64))
    draw, hand = ImageDraw.Draw(image), rng.choice([colour, BLACK])
    draw.rectangle((20, 0, 36, rng.randint(4, 12)), rng.choice([colour, None]))
    draw.circle((28, 36), 27, rng.choice([None, WHITE]), colour, rng.randint(3, 8))
    draw.line((28, 18, 28, 36, rng.randint(14, 42), rng.randint(26, 48)), hand, rng.randint(3, 6))
    return image
