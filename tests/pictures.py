"""Reads a picture back, tile by tile, as a player sees it."""

import io
from functools import cache
from itertools import product

from PIL import Image

from bot.draw.tiles import Face, Mark, label, named_tile, tile
from bot.game.grid import column_name

named_tile = cache(named_tile)
_SQUARES = {"#0033ff": "🟦", "#cc00cc": "🟪", "#ff6600": "🟧", "#663300": "🟫", "#009900": "🟩"}


def _middle(image, size, column=0, row=0):
    """Without its rim, where an outline may run."""
    rim = size // 6
    left, top = column * size + rim, row * size + rim
    return (
        image.crop((left, top, left + size - 2 * rim, top + size - 2 * rim))
        .convert("RGB")
        .tobytes()
    )


@cache
def _known(size):
    # Some marks cover the whole middle, and then the later of two faces is the one that is read.
    kinds = product([*range(9), *reversed(Face)], [None, *Mark])
    tiles = {_middle(tile(face, mark, size), size): (face, mark) for face, mark in kinds}
    names = [*map(column_name, range(30)), *map(str, range(1, 31))]
    return tiles, {_middle(label(name, size), size): name for name in names}


def _tile_size(image):
    for size in 64, 40:
        if image.width % size == 0 and _middle(image, size, 1) in _known(size)[1]:
            return size
    raise AssertionError("the picture has no frame of letters")


def read(png):
    """Each cell's name, by the frame's letters and numbers -> its face and its mark.

    A hidden cell that shows its own name has the mark "named".
    """
    image = Image.open(io.BytesIO(png))
    size = _tile_size(image)
    tiles, labels = _known(size)
    cells = {}
    for row, column in product(
        range(1, image.height // size - 1), range(1, image.width // size - 1)
    ):
        name = labels[_middle(image, size, column, 0)] + labels[_middle(image, size, 0, row)]
        drawn = _middle(image, size, column, row)
        is_named = drawn == _middle(named_tile(name, size), size)
        cells[name] = (Face.HIDDEN, "named") if is_named else tiles[drawn]
    return cells


def read_all(picture):
    """The cells of a picture and of those that follow it, with any mark that one of them has."""
    cells = {}
    for each in picture:
        cells |= {
            name: shown for name, shown in read(each.png).items() if shown[1] or name not in cells
        }
    return cells


def showing(cells, face_or_mark):
    return {name for name, shown in cells.items() if face_or_mark in shown}


async def attached(message):
    (attachment,) = message.attachments
    return read(await attachment.read())


def outlined(png):
    """The cells whose rims each colour of outline runs through, by the square of that colour."""
    image, names = Image.open(io.BytesIO(png)).convert("RGB"), iter(read(png))
    size, groups = _tile_size(image), {}
    for top in range(size, image.height - size, size):
        for left in range(size, image.width - size, size):
            name, rim = next(names), image.crop((left, top, left + size, top + size))
            rim.paste("white", (size // 6, size // 6, size - size // 6, size - size // 6))
            for _, colour in rim.getcolors():
                if square := _SQUARES.get("#{:02x}{:02x}{:02x}".format(*colour)):
                    groups.setdefault(square, set()).add(name)
    return groups
