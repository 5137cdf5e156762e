"""Draws screenshots. The model was not trained on these skins, or on their typeface."""

import io
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont

from bot.cli.solving import check_picture
from bot.game import generate
from bot.game.grid import indices
from bot.reading.pictures import Unreadable, sight, signs_of

_INKS = dict(
    zip(
        "12345678", ["blue", "green", "red", "navy", "maroon", "teal", "black", "grey"], strict=True
    )
)
_SIDE = 96
MARGIN = 3  # in cells


def _glyph(pen, sign, ink):
    if sign == "F":
        pen.polygon([(34, 18), (34, 54), (74, 36)], "red")
        pen.line((32, 18, 32, 78), "black", 7)
    elif sign in "*X":
        if sign == "X":
            pen.rectangle((5, 5, 96, 96), "red")
        pen.circle((48, 48), 24, "black")
        for x, y in (0, 34), (34, 0), (24, 24), (24, -24):
            pen.line((48 - x, 48 - y, 48 + x, 48 + y), "black", 7)
    elif sign in _INKS:
        pen.text((48, 48), sign, ink, ImageFont.load_default(68), "mm", stroke_width=2)


def raised(pen, sign, _):
    pen.rectangle((0, 0, 96, 96), "#c0c0c0")
    if sign in "#F":
        pen.polygon([(0, 0), (96, 0), (0, 96)], "white")
        pen.polygon([(96, 96), (96, 0), (0, 96)], "#808080")
        pen.rectangle((11, 11, 84, 84), "#c0c0c0")
    else:
        pen.line((0, 96, 0, 0, 96, 0), "#808080", 9)
    _glyph(pen, sign, _INKS.get(sign))


def chequered(pen, sign, is_odd):
    colours = ("#6fa8dc", "#659ed2") if sign in "#F" else ("#f3e5c8", "#e8dabd")
    pen.rectangle((0, 0, 96, 96), colours[is_odd])
    _glyph(pen, sign, _INKS.get(sign))


def night(pen, sign, _):
    pen.rounded_rectangle((5, 5, 90, 90), 14, "#8a8fa8" if sign in "#F" else "#33363f")
    _glyph(pen, sign, "white")


def _spoilers(cover, blank="#e6e7e8"):
    def draw(pen, sign, _):
        colour = {"#": cover, "0": blank, "*": None, " ": None}.get(sign, "#3b88c3")
        if colour:
            pen.rounded_rectangle((0, 2 * (sign == "#"), 95, 95 - 2 * (sign == "#")), 12, colour)
        _glyph(pen, sign, "white")

    return draw


dark_chat, light_chat = _spoilers("#1e1f22"), _spoilers("#b9bbbe")
# Other bots hide nothing at all behind a blank's spoiler.
empty_dark, empty_light = _spoilers("#1e1f22", "#46484c"), _spoilers("#b9bbbe", "#e5e5e5")
GAMES = raised, chequered, night
PAGES = {
    raised: "#a4a4a4",
    chequered: "#3c5a3c",
    night: "#15161a",
    dark_chat: "#313338",
    light_chat: "white",
    empty_dark: "#313338",
    empty_light: "white",
}


def screenshot(*parts, skin=raised, pitch=24, caption="Minesweeper, rows 1 to 5"):
    """Each of the parts is a list of rows. In a chat, each has a caption above it."""
    heights = [len(rows) + MARGIN for rows in parts]
    size = (len(parts[0][0]) + 2 * MARGIN) * pitch, (sum(heights) + MARGIN) * pitch
    image, tiles = Image.new("RGB", size, PAGES[skin]), {}
    for number, rows in enumerate(parts):
        top = (sum(heights[:number]) + MARGIN) * pitch + number * pitch // 3
        ImageDraw.Draw(image).text(
            (MARGIN * pitch, top - pitch),
            caption,
            "#909090",
            font_size=pitch * 0.65,
        )
        if skin is raised:
            left, rim = MARGIN * pitch, pitch // 4
            frame = left - rim, top - rim, size[0] - left + rim, top + len(rows) * pitch + rim
            ImageDraw.Draw(image).rectangle(frame, "#c0c0c0", "#6e6e6e", 2)
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                if (look := (sign, (x + y) % 2)) not in tiles:
                    tile = Image.new("RGB", (_SIDE, _SIDE), PAGES[skin])
                    skin(ImageDraw.Draw(tile), *look)
                    tiles[look] = tile.resize((pitch, pitch), Image.Resampling.BOX)
                image.paste(tiles[look], ((MARGIN + x) * pitch, top + y * pitch))
    return image


def slabbed(rows, page, tile, slab):
    """Draw a game at 120 pixels a cell, with its hidden cells joined into one shape."""
    signs = signs_of(rows)
    image = Image.new("RGB", ((len(rows[0]) + 2) * 120, (len(rows) + 2) * 120), page)
    pen = ImageDraw.Draw(image)
    for (x, y), sign in signs.items():
        left, top = (x + 1) * 120, (y + 1) * 120
        for across, down in (1, 1), (2, 1), (1, 2), (2, 2):
            if all(signs.get((x + i, y + j)) == "#" for i in range(across) for j in range(down)):
                box = left + 7, top + 7, left + across * 120 - 8, top + down * 120 - 8
                pen.rounded_rectangle(box, 12, slab)
        if sign != "#" and (x + y) % 2:
            pen.rounded_rectangle((left + 7, top + 7, left + 112, top + 112), 12, tile)
        if sign in _INKS:
            font = ImageFont.load_default(64)
            pen.text((left + 60, top + 60), sign, _INKS[sign], font, "mm", stroke_width=2)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def problem_with(data):
    with pytest.raises(Unreadable) as caught:
        check_picture(sight(data))
    return caught.value.problem


def rows_of(board, opened, flagged=0):
    grid = board.grid

    def sign(cell):
        if opened & grid.bit(cell):
            return "*" if cell in board.mines else str(board.number(cell))
        return "F" if flagged & grid.bit(cell) else "#"

    return ["".join(sign((x, y)) for x in range(grid.width)) for y in range(grid.height)]


def half_played(seed, size=(9, 9, 14), *, is_spoiler=False):
    """A board, and the rows that its player sees."""
    rng = Random(seed)
    board = generate(*size, rng=rng)
    grid, opened = board.grid, board.opening
    while opened.bit_count() * 2 < board.safe.bit_count():
        tap = 1 << rng.choice([*indices(grid.grow(opened) & board.safe & ~opened)])
        opened |= tap if is_spoiler else grid.flood(tap, board.layout)
    known = indices(grid.grow(opened) & board.layout)
    flagged = 0 if is_spoiler else sum(1 << at for at in known if rng.random() < 0.5)
    return board, rows_of(board, opened, flagged)
