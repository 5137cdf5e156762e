"""Made-up skins. Each draws a tile for a sign.

The signs are the digits, `.` for a blank, `#` hidden, `F` a flag, `Q` a question mark, `*` a mine
and `!` the mine that went off.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import glyphs
from colours import BLACK, WHITE, any_colour, apart_from, distance, mixed, opposite, shifted, vivid
from glyphs import SIDE, Colour
from PIL import Image, ImageDraw


@dataclass(frozen=True)
class _Plate:
    """What lies behind a tile's glyph. Lengths are in 64ths of the tile."""

    colour: Colour
    ground: Colour
    gap: tuple[int, int] = (0, 0)
    radius: int = 0
    bevel: tuple[int, Colour, Colour] | None = None
    line: tuple[str, int, Colour] | None = None
    shading: tuple[str, Colour] | None = None
    chequer: int = 0

    def drawn(self, is_odd: bool) -> Image.Image:
        colour = shifted(self.colour, self.chequer * is_odd)
        face = Image.new("RGB", (SIDE, SIDE), colour)
        if self.shading:
            face.paste(self.shading[1], mask=_ramp(self.shading[0]))
        draw, (across, down) = ImageDraw.Draw(face), self.gap
        left, top = across // 2, down // 2
        right, bottom = SIDE - 1 - across + left, SIDE - 1 - down + top
        if self.bevel:
            width, light, dark = self.bevel
            for n in range(width):
                draw.line((left + n, bottom - n, left + n, top + n, right - n, top + n), light)
                draw.line((left + n, bottom - n, right - n, bottom - n, right - n, top + n), dark)
        if self.line:
            self._draw_line(draw, (left, top, right, bottom), *self.line)
        shape = Image.new("L", (SIDE, SIDE))
        ImageDraw.Draw(shape).rounded_rectangle((left, top, right, bottom), self.radius, 255)
        return Image.composite(face, Image.new("RGB", face.size, self.ground), shape)

    def _draw_line(
        self, draw: ImageDraw.ImageDraw, box: tuple[int, ...], style: str, width: int, ink: Colour
    ) -> None:
        left, top, right, bottom = box
        if style == "round":
            draw.rounded_rectangle(box, self.radius, None, ink, (width + 1) // 2)
        elif style == "under":
            draw.rectangle((left, bottom - 2 * width, right, bottom), ink)
        elif style == "dot":
            draw.circle((32, 32), width, ink)
        elif style == "square":
            draw.rectangle((32 - 4 * width, 32 - 4 * width, 32 + 4 * width, 32 + 4 * width), ink)
        elif style == "inset":
            draw.rounded_rectangle((left + 8, top + 8, right - 8, bottom - 8), 3, None, ink, width)
        elif style == "dither":
            for x in range(-SIDE, SIDE, 4 + 2 * width):
                draw.line((x, 0, x + SIDE, SIDE), ink, 3)
        elif style == "after":
            draw.rectangle((left - 9, top - 9, right, bottom), None, ink, width)
        else:
            inset = 12 * (style == "dashes")
            draw.rectangle((left + inset, top, right - inset, top + width - 1), ink)
            draw.rectangle((left, top + inset, left + width - 1, bottom - inset), ink)


@cache
def _ramp(way: str) -> Image.Image:
    down = Image.linear_gradient("L").resize((SIDE, SIDE))
    ramps = {
        "down": down,
        "slant": Image.blend(down, down.rotate(90), 0.5),
        "radial": Image.radial_gradient("L").resize((SIDE, SIDE)),
        "gloss": down.point(lambda value: 200 * (value < 120)),
    }
    return ramps[way]


@dataclass(frozen=True)
class Skin:
    page: Colour
    tile: Callable[[str, bool, bool], Image.Image]  # of a sign, if it is odd, and if it has faded
    is_chat: bool = False


def game_skin(rng: Random) -> Skin:
    is_raised = rng.random() < 0.4
    hidden, opened = _raised_plates(rng) if is_raised else _flat_plates(rng)
    ink = opposite(opened.colour)
    one_ink = rng.choice([None, None, ink, apart_from(rng, [opened.colour], 90)])
    inks = {s: one_ink or apart_from(rng, [opened.colour], 70, bright=True) for s in "0123456789"}
    if not one_ink:
        inks |= {"7": ink, "8": mixed(ink, opened.colour, rng.uniform(0.2, 0.65))}
    plates = {".": opened, "#": hidden, "Q": hidden, "!": replace(opened, colour=vivid(rng))}
    tint = rng.uniform(0.15, 0.8) if rng.random() < 0.15 else 0
    for sign in inks:
        plates[sign] = replace(opened, colour=mixed(opened.colour, vivid(rng), tint))
        if distance(plates[sign].colour, inks[sign]) < 60:
            inks[sign] = opposite(plates[sign].colour)
    other = replace(hidden, colour=apart_from(rng, [hidden.colour, opened.colour], 25))
    plates["F"] = rng.choices([hidden, other, opened], [15, 4, 1])[0]
    plates["*"] = rng.choice([opened, opened, hidden, other])
    behind = plates["F"].colour
    cloth = apart_from(rng, [behind], 70, bright=rng.random() < 0.7)
    flag = glyphs.flag(rng, cloth, rng.choice([cloth, opposite(behind), opposite(behind)]))
    if rng.random() < 0.04:
        flag = glyphs.tinted(glyphs.digit_shapes(rng, plain=True)(rng.choice("FFP!")), cloth)
    mine = glyphs.mine(rng, apart_from(rng, [plates["*"].colour], 60))
    shapes, query = glyphs.digit_shapes(rng), glyphs.digit_shapes(rng, plain=True)("?")
    marks = {"F": flag, "*": mine, "!": mine, "Q": glyphs.tinted(query, opposite(hidden.colour))}
    edging = rng.choices([[], [(2, 2)], [(3, 0), (-3, 0), (0, 3), (0, -3)]], [18, 1, 1])[0]
    room = 1 - max(opened.gap) / SIDE
    height = room * rng.uniform(*((0.48, 0.74) if is_raised else (0.3, 0.75)))
    mark_height = room * rng.uniform(0.55 if is_raised else 0.36, 0.78)
    stretch, nudge = rng.uniform(0.85, 1.15), (rng.gauss(0, 1.5), rng.gauss(0, 1.8))
    fading = rng.uniform(0.4, 0.7)

    def tile(sign: str, is_odd: bool, is_faded: bool) -> Image.Image:
        image = plates[sign].drawn(is_odd)
        if sign in marks:
            _stamp(image, marks[sign], mark_height, 1, nudge)
        elif sign in inks:
            glyph = glyphs.tinted(
                shapes(sign), mixed(inks[sign], plates[sign].colour, fading * is_faded)
            )
            glyph = glyphs.outlined(glyph, opposite(inks[sign]), edging) if edging else glyph
            _stamp(image, glyph, height, stretch, nudge)
        return image

    return Skin(hidden.ground, tile)


def _raised_plates(rng: Random) -> tuple[_Plate, _Plate]:
    colour = rng.choice([any_colour(rng), shifted((192, 192, 192), rng.randint(-25, 40))])
    light, dark = (
        mixed(colour, WHITE, rng.uniform(0.3, 1)),
        mixed(colour, BLACK, rng.uniform(0.2, 0.6)),
    )
    if distance(light, dark) < 45:
        light = shifted(dark, 60)
    blank = rng.choice([colour, colour, shifted(colour, rng.randint(-45, 30)), any_colour(rng)])
    page = rng.choice([colour, colour, any_colour(rng)])
    rule = rng.choice(["before"] * 4 + ["after", "round"]), rng.randint(2, 5)
    line = (*rule, shifted(blank, -rng.randint(15, rng.choice([80, 80, 190]))))
    bevel = rng.choice([3, 4, 5, 6, 8, 8, 8, 9, 11, 13]), light, dark
    hidden = _Plate(colour, page, bevel=bevel, line=rng.choice([None, None, None, None, line]))
    opened = _Plate(blank, page, line=line)
    if rng.random() < 0.2:
        gap, radius = (rng.randint(2, 7),) * 2, rng.choice([0, 0, 6, 10])
        hidden = replace(hidden, gap=gap, radius=radius)
        opened = rng.choice([opened, _Plate(blank, page, gap, radius), _Plate(page, page)])
    elif rng.random() < 0.1:
        opened = _Plate(blank, page, bevel=(rng.randint(2, 4), dark, light))
    return replace(hidden, shading=_shading(rng, colour, 0.15)), opened


def _flat_plates(rng: Random) -> tuple[_Plate, _Plate]:
    blank = any_colour(rng)
    near = shifted(blank, rng.choice([-1, 1]) * rng.randint(18, 70))
    colour = rng.choice(
        [near, apart_from(rng, [blank], 35), apart_from(rng, [blank], 50, bright=True)]
    )
    page = rng.choice([blank, shifted(blank, rng.randint(-40, 40)), any_colour(rng)])
    if distance(page, colour) < 14:
        page = shifted(colour, 30)
    gap = rng.choice([0, 0, rng.randint(2, 6), rng.randint(2, 14)])
    radius = rng.choice([0, 0, rng.randint(2, 10), rng.randint(4, 16), rng.randint(4, 30)]) * bool(
        gap
    )
    chequer = rng.choice([0, 0, rng.randint(4, 14)]) * (not gap) * (distance(colour, blank) > 40)

    def plate(colour: Colour, styles: list[str], shading: float) -> _Plate:
        ink = shifted(colour, rng.choice([-1, -1, 1]) * rng.randint(10, 70))
        is_lined = rng.random() < (0.3 if gap or chequer else 0.8)
        line = (rng.choice(styles), rng.randint(1, 4), ink) if is_lined else None
        shade = _shading(rng, colour, shading)
        return _Plate(colour, page, (gap, gap), radius, None, line, shade, chequer)

    styles = ["round", "round"] if gap else ["before", "before", "after", "round", "dashes"]
    hidden = plate(colour, [*styles * 3, "under", "under", "dot", "square", "inset", "dither"], 0.3)
    opened = plate(blank, styles, 0.1)
    if hidden.line and hidden.line[0] in styles and rng.random() < 0.5:
        opened = replace(opened, line=hidden.line)
    if rng.random() < 0.06:  # in a terminal, a hidden cell may be only a mark on the same ground
        opened = _Plate(blank, blank)
        mark = rng.choice(["square", "square", "dot", "inset"]), rng.randint(3, 6), colour
        hidden = replace(opened, line=mark)
    return hidden, opened


def _shading(rng: Random, colour: Colour, chance: float) -> tuple[str, Colour] | None:
    way = rng.choice(["down", "down", "slant", "slant", "radial", "gloss"])
    return (way, shifted(colour, rng.randint(-70, 70))) if rng.random() < chance else None


def chat_skin(rng: Random) -> Skin:
    """Emoji or text behind spoilers."""
    is_dark = rng.random() < 0.6
    grey = rng.randint(0, 62) if is_dark else rng.randint(238, 255)
    page = grey, min(255, grey + rng.randint(0, 3)), min(255, grey + rng.randint(0, 9))
    darker = -rng.randint(12, 26) if grey > 34 else rng.randint(18, 50)
    by = (
        rng.choice([darker, rng.randint(25, 90)])
        if is_dark
        else -rng.randint(40, rng.choice([90, 220]))
    )
    gap, radius = (
        (rng.choice([0, 0, 0, 2, 5, 12]), rng.choice([0, 2, 3, 3, 6, 10, 15])),
        rng.randint(0, 13),
    )
    cover = _Plate(shifted(page, by), page, gap, radius)
    lifted = replace(cover, colour=mixed(page, opposite(page), rng.choice([0, 0.05, 0.1, 0.1])))
    cap_gap = rng.choice([(0, 0), (0, 0), (gap[0], gap[0]), gap, (gap[0] + 5, gap[1] + 5)])
    blue = mixed((59, 136, 195), any_colour(rng), rng.choice([0, 0, rng.uniform(0, 0.6)]))
    cap = _Plate(blue, page, cap_gap, rng.randint(4, 12), shading=_shading(rng, blue, 0.15))
    pale = shifted((230, 231, 232), rng.randint(-8, 10))
    square = replace(cap, colour=pale if rng.random() < 0.9 else blue, shading=None)
    is_text, shapes = rng.random() < 0.15, glyphs.digit_shapes(rng, plain=True)
    height, stretch = rng.uniform(0.45, 0.66), rng.uniform(0.75, 1.1) * (1.3 if is_text else 1)
    mine = glyphs.mine(rng, apart_from(rng, [page], 30))
    ink = mixed(opposite(page), page, 0.15) if is_text else WHITE

    def tile(sign: str, is_odd: bool, _: bool) -> Image.Image:
        if sign in "#FQ":
            return cover.drawn(False)
        # The cells that are open from the start have no spoiler behind them.
        image = (lifted if is_odd else _Plate(page, page)).drawn(False)
        if sign in "*!":
            _stamp(image, mine, 0.55 if is_text else 0.95, 1, (0, 0))
            return image
        if not is_text:
            image = replace(square if sign == "." else cap, ground=image.getpixel((32, 32))).drawn(
                False
            )
        if sign != ".":
            _stamp(image, glyphs.tinted(shapes(sign), ink), height, stretch, (0, 0))
        elif is_text:
            image.paste(ink, (12, 30, 52, 34))
        return image

    return Skin(page, tile, is_chat=True)


def _stamp(
    image: Image.Image,
    glyph: Image.Image,
    height: float,
    stretch: float,
    nudge: tuple[float, float],
) -> None:
    tall = round(height * SIDE)
    wide = min(SIDE - 8, max(2, round(tall * stretch * glyph.width / glyph.height)))
    glyph = glyph.resize((wide, tall), Image.Resampling.BILINEAR)
    at = round((SIDE - wide) / 2 + nudge[0]), round((SIDE - tall) / 2 + nudge[1])
    image.paste(glyph, at, glyph)
