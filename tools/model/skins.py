"""Made-up skins. Each draws a tile for a sign.

The signs are the digits, `.` for a blank, `#` hidden, `F` a flag, `Q` a question mark, `*` a mine,
`!` the mine that went off and `W` a flag that was wrong.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

import glyphs
from colours import (
    BLACK,
    WHITE,
    any_colour,
    apart_from,
    distance,
    mixed,
    opposite,
    shifted,
    vivid,
)
from glyphs import SIDE, Colour
from PIL import Image, ImageDraw
from plates import Plate, flat_plates, merged_plates, raised_plates, some_shading, some_texture


@dataclass(frozen=True)
class Skin:
    page: Colour
    tile: Callable[[str, bool, bool], Image.Image]  # of a sign, if it is odd, and if it has faded
    is_chat: bool = False
    # The signs that this skin draws just as it draws another.
    stand_ins: dict[str, str] = field(default_factory=dict)
    slab: Plate | None = None  # if hidden cells that touch are drawn as one shape


def game_skin(rng: Random) -> Skin:
    style = rng.choices([raised_plates, flat_plates, merged_plates], [37, 55, 8])[0]
    is_raised, is_merged = style is raised_plates, style is merged_plates
    hidden, opened = style(rng)
    if rng.random() < 0.12 and not is_merged:
        hidden = replace(hidden, texture=some_texture(rng))
        opened = replace(opened, texture=rng.choice([None, some_texture(rng)]))
    ink = opposite(opened.colour)
    one_ink = rng.choice([None, None, ink, apart_from(rng, [opened.colour], 90)])
    inks = {s: one_ink or apart_from(rng, [opened.colour], 70, bright=True) for s in "0123456789"}
    if not one_ink:
        inks |= {"7": ink, "8": mixed(ink, opened.colour, rng.uniform(0.2, 0.65))}
    plates = {".": opened, "#": hidden, "Q": hidden}
    tint = rng.uniform(0.15, 1) if rng.random() < 0.2 else 0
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
    marks = {"F": [flag], "*": [mine], "Q": [glyphs.tinted(query, opposite(hidden.colour))]}
    if rng.random() < 0.14 and not is_merged:
        marks["#"] = [_decoration(rng, hidden.colour)]
    stand_ins = _add_the_loss(rng, plates, marks)
    edging = rng.choices([[], [(2, 2)], [(3, 0), (-3, 0), (0, 3), (0, -3)]], [18, 1, 1])[0]
    room = 1 - max(opened.gap) / SIDE
    height = room * rng.uniform(*((0.48, 0.74) if is_raised else (0.3, 0.75)))
    mark_height = room * rng.uniform(0.55 if is_raised else 0.36, 0.78)
    stretch, nudge = rng.uniform(0.85, 1.15), (rng.gauss(0, 1.5), rng.gauss(0, 1.8))
    fading = rng.uniform(0.4, 0.7)

    def tile(sign: str, is_odd: bool, is_faded: bool) -> Image.Image:
        image = plates[sign].drawn(is_odd)
        for mark in marks.get(sign, []):
            stamp(image, mark, mark_height, 1, nudge)
        if sign in inks:
            glyph = glyphs.tinted(
                shapes(sign), mixed(inks[sign], plates[sign].colour, fading * is_faded)
            )
            glyph = glyphs.outlined(glyph, opposite(inks[sign]), edging) if edging else glyph
            stamp(image, glyph, height, stretch, nudge)
        return image

    skin = Skin(hidden.ground, tile, stand_ins=stand_ins, slab=hidden if is_merged else None)
    return _with_coloured_mines(rng, skin) if not is_raised and rng.random() < 0.2 else skin


def _with_coloured_mines(rng: Random, skin: Skin) -> Skin:
    """As in Google's game, each mine is a square of its own colour with a darker dot."""
    dot = rng.randint(13, 19)

    def tile(sign: str, is_odd: bool, is_faded: bool) -> Image.Image:
        if sign != "*":
            return skin.tile(sign, is_odd, is_faded)
        image = Image.new("RGB", (SIDE, SIDE), colour := vivid(rng))
        ImageDraw.Draw(image).circle((32, 32), dot, mixed(colour, BLACK, 0.35))
        return image

    return replace(skin, tile=tile, stand_ins=skin.stand_ins | {"!": "*"})


def _decoration(rng: Random, ground: Colour) -> Image.Image:
    """What some skins draw on every hidden cell. It must not pass for a flag."""
    colour = rng.choice([shifted(ground, rng.randint(-70, 70)), any_colour(rng), vivid(rng)])
    if rng.random() < 0.5:
        return glyphs.ornament(rng, colour)
    image = Image.new("RGBA", (SIDE, SIDE))
    for _ in range(rng.choice([1, 2, 4, 9])):
        corners = [rng.randrange(SIDE) for _ in range(6)]
        if rng.random() < 0.5:
            ImageDraw.Draw(image).line(corners, colour, rng.randint(2, 9))
        else:
            ImageDraw.Draw(image).circle(corners[:2], rng.randint(2, 14), colour)
    return image


def _add_the_loss(
    rng: Random, plates: dict[str, Plate], marks: dict[str, list[Image.Image]]
) -> dict[str, str]:
    """Adds the looks of `!` and `W`. Returns the signs that stand in for any that have none."""
    red = rng.randint(190, 255), rng.randint(0, 90), rng.randint(0, 90)
    under, mine = plates["*"], marks["*"]
    alarm = rng.choice([red, red, red, vivid(rng)])
    alarm = alarm if distance(alarm, under.colour) > 60 else apart_from(rng, [under.colour], 80)
    lit = replace(under, colour=mixed(under.colour, alarm, rng.choice([1, 1, 0.6])), shading=None)
    fatal = [
        *[(lit, mine)] * 5,
        (replace(under, line=("round", rng.randint(7, 14), alarm)), mine),
        (rng.choice([under, plates["."], lit]), [glyphs.explosion(rng)]),
        (rng.choice([under, lit]), [glyphs.explosion(rng), *mine]),
        (under, [glyphs.tinted(mine[0].getchannel("A"), alarm)]),
    ]
    cross = glyphs.cross(rng, rng.choice([red, red, opposite(plates["F"].colour)]))
    wrong = [
        *[(under, [*mine, cross]), (plates["F"], [*marks["F"], cross])] * 2,
        (rng.choice([plates["#"], plates["."]]), [cross]),
        (replace(plates["F"], colour=mixed(plates["F"].colour, alarm, 0.55)), marks["F"]),
    ]
    plates["!"], marks["!"] = rng.choice(fatal)
    plates["W"], marks["W"] = rng.choice(wrong)
    return {sign: plain for sign, plain in ("!*", "WF") if rng.random() < 0.15}


def terminal_skin(rng: Random) -> Skin:
    """Every cell is a character, and all are on one ground."""
    page = rng.choice([BLACK, WHITE, shifted(BLACK, rng.randint(10, 45)), any_colour(rng)])
    plain = mixed(opposite(page), page, rng.uniform(0, 0.3))
    hidden = rng.choice("###--..·?■■□█▒+_*Xo")
    typed = {"#": hidden, "Q": "?", "W": "x"}
    for sign, choices in (".", "    ._-"), ("F", "FFFFP!⚑►"), ("*", "***XM@B#"):
        typed[sign] = rng.choice([each for each in choices if each not in typed.values()])
    typed["!"] = typed["*"]
    is_coloured = rng.random() < 0.6
    inks = {sign: apart_from(rng, [page], 90, bright=True) for sign in "12345678F*" * is_coloured}
    inks["#"] = mixed(plain, page, rng.choice([0, 0, 0.5]))
    rule = rng.choice([None, None, (rng.choice(["before", "dashes"]), rng.randint(2, 4), plain)])
    monospaced = [path for path in glyphs.text_fonts() if "Mono" in path.name]
    path, size = rng.choice(monospaced), rng.randint(34, 60)
    symbols = next(path for path in monospaced if path.stem == "DejaVuSansMono")
    alarm = apart_from(rng, [page, inks.get("*", plain)], 90, bright=True)
    is_lit = rng.random() < 0.5

    def tile(sign: str, *_: bool) -> Image.Image:
        text, ink = typed.get(sign, sign), inks.get(sign, plain)
        ground, ink = (page, ink) if sign != "!" else (alarm, page) if is_lit else (page, alarm)
        image = Plate(ground, page, line=rule).drawn(False)
        face = glyphs.font(path if text.isascii() else symbols, size)
        ImageDraw.Draw(image).text((32, 32 + size * 0.35), text, ink, face, "ms")
        return image

    return Skin(page, tile, stand_ins={"W": "F", "Q": "#"} | rng.choice([{}, {"!": "*"}]))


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
    cover = Plate(shifted(page, by), page, gap, radius)
    lifted = replace(cover, colour=mixed(page, opposite(page), rng.choice([0, 0.05, 0.1, 0.1])))
    cap_gap = rng.choice([(0, 0), (0, 0), (gap[0], gap[0]), gap, (gap[0] + 5, gap[1] + 5)])
    blue = mixed((59, 136, 195), any_colour(rng), rng.choice([0, 0, rng.uniform(0, 0.6)]))
    cap = Plate(blue, page, cap_gap, rng.randint(4, 12), shading=some_shading(rng, blue, 0.15))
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
        image = (lifted if is_odd else Plate(page, page)).drawn(False)
        if sign in "*!":
            stamp(image, mine, 0.55 if is_text else 0.95, 1, (0, 0))
            return image
        if not is_text:
            image = replace(square if sign == "." else cap, ground=image.getpixel((32, 32))).drawn(
                False
            )
        if sign != ".":
            stamp(image, glyphs.tinted(shapes(sign), ink), height, stretch, (0, 0))
        elif is_text:
            image.paste(ink, (12, 30, 52, 34))
        return image

    return Skin(page, tile, is_chat=True)


def stamp(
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
