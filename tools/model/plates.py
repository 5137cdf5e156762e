"""What lies behind a tile's glyph: bevels, rules, gaps, shading and texture."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from colours import BLACK, WHITE, any_colour, apart_from, distance, mixed, noise, opposite, shifted
from glyphs import SIDE, Colour
from PIL import Image, ImageDraw


@dataclass(frozen=True)
class Plate:
    """Lengths are in 64ths of the tile."""

    colour: Colour
    ground: Colour
    gap: tuple[int, int] = (0, 0)
    radius: int = 0
    bevel: tuple[int, Colour, Colour] | None = None
    line: tuple[str, int, Colour] | None = None
    shading: tuple[str, Colour] | None = None
    chequer: int = 0
    texture: Image.Image | None = None

    def drawn(self, is_odd: bool) -> Image.Image:
        colour = shifted(self.colour, self.chequer * is_odd)
        face = Image.new("RGB", (SIDE, SIDE), colour)
        if self.shading:
            face.paste(self.shading[1], mask=_ramp(self.shading[0]))
        if self.texture:
            face.paste(opposite(colour), mask=self.texture.rotate(90 * is_odd))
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


def raised_plates(rng: Random) -> tuple[Plate, Plate]:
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
    hidden = Plate(colour, page, bevel=bevel, line=rng.choice([None, None, None, None, line]))
    opened = Plate(blank, page, line=line)
    if rng.random() < 0.2:
        gap, radius = (rng.randint(2, 7),) * 2, rng.choice([0, 0, 6, 10])
        hidden = replace(hidden, gap=gap, radius=radius)
        opened = rng.choice([opened, Plate(blank, page, gap, radius), Plate(page, page)])
    elif rng.random() < 0.1:
        opened = Plate(blank, page, bevel=(rng.randint(2, 4), dark, light))
    return replace(hidden, shading=some_shading(rng, colour, 0.15)), opened


def flat_plates(rng: Random) -> tuple[Plate, Plate]:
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

    def plate(colour: Colour, styles: list[str], shading: float) -> Plate:
        ink = shifted(colour, rng.choice([-1, -1, 1]) * rng.randint(10, 70))
        is_lined = rng.random() < (0.3 if gap or chequer else 0.8)
        line = (rng.choice(styles), rng.randint(1, 4), ink) if is_lined else None
        shade = some_shading(rng, colour, shading)
        return Plate(colour, page, (gap, gap), radius, None, line, shade, chequer)

    styles = ["round", "round"] if gap else ["before", "before", "after", "round", "dashes"]
    hidden = plate(colour, [*styles * 3, "under", "under", "dot", "square", "inset", "dither"], 0.3)
    opened = plate(blank, styles, 0.1)
    if hidden.line and hidden.line[0] in styles and rng.random() < 0.5:
        opened = replace(opened, line=hidden.line)
    if rng.random() < 0.06:  # in a terminal, a hidden cell may be only a mark on the same ground
        opened = Plate(blank, blank)
        mark = rng.choice(["square", "square", "dot", "inset"]), rng.randint(3, 6), colour
        hidden = replace(opened, line=mark)
    return hidden, opened


def merged_plates(rng: Random) -> tuple[Plate, Plate]:
    """Make the hidden and open plates of a skin whose hidden cells join into one slab."""
    page = rng.choice([WHITE, shifted(BLACK, rng.randint(0, 45)), any_colour(rng)])
    gap, radius = (rng.randint(3, 12),) * 2, rng.choice([0, rng.randint(3, 14), rng.randint(3, 14)])
    faint = rng.randint(6, 28) * (-1 if sum(page) > 384 else 1)
    colour = apart_from(rng, [page, shifted(page, faint)], 45)
    colour = rng.choice([colour, colour, mixed(page, opposite(page), rng.uniform(0.35, 0.9))])
    tiled, bare = Plate(shifted(page, faint), page, gap, radius), Plate(page, page, gap, radius)
    opened = rng.choice([tiled, bare, *[replace(bare, chequer=faint)] * 2])
    return Plate(colour, page, gap, radius), opened


def some_shading(rng: Random, colour: Colour, chance: float) -> tuple[str, Colour] | None:
    way = rng.choice(["down", "down", "slant", "slant", "radial", "gloss"])
    return (way, shifted(colour, rng.randint(-70, 70))) if rng.random() < chance else None


def some_texture(rng: Random) -> Image.Image:
    grain = noise(
        rng, (rng.choice([4, 8, 16, 32]), rng.choice([4, 8, 16, 32])), rng.randint(15, 70)
    )
    return grain.resize((SIDE, SIDE), Image.Resampling(rng.choice([0, 2])))
