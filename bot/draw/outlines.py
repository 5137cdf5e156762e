"""Outlines groups of tiles. Groups that overlap run in separate lanes along the tiles' rims."""

from collections.abc import Sequence
from itertools import cycle

from PIL import Image, ImageDraw

from bot.draw.groups import Ink
from bot.game import Cell

_DASHES_A_TILE = 12


def outline(image: Image.Image, groups: Sequence[tuple[set[Cell], Ink]], size: int) -> None:
    """Draw a line round each of one or two groups of cells."""
    pen, width = ImageDraw.Draw(image), size // 12
    ordered = sorted(groups, key=lambda each: -len(each[0]))
    for place, (group, ink) in enumerate(ordered):
        inset = width if place and group & ordered[0][0] else 0
        ring = _shrunk(image, group, size, inset)
        ring.paste(0, mask=_shrunk(image, group, size, inset + width))
        pen.bitmap((0, 0), ring, fill="white")
        _cut_gaps(ring, ink.dashes, size // _DASHES_A_TILE)
        pen.bitmap((0, 0), ring, fill=ink.colour)


def border(image: Image.Image, cells: set[Cell], size: int) -> None:
    """Draw a black and a white line round cells, as one of the two shows on any colour."""
    pen, width = ImageDraw.Draw(image), max(2, size // 16)
    for colour, reach in ("white", 2 * width), ("black", width):
        ring = Image.new("1", image.size)
        for x, y in cells:
            left, top = x * size - reach, y * size - reach
            ring.paste(1, (left, top, left + size + 2 * reach, top + size + 2 * reach))
        ring.paste(0, mask=_shrunk(image, cells, size, 0))
        pen.bitmap((0, 0), ring, fill=colour)


def _cut_gaps(ring: Image.Image, dashes: str, length: int) -> None:
    """Cut a line into dashes.

    Slanting cuts make the same dashes along rows and along columns.
    """
    pen, height = ImageDraw.Draw(ring), ring.height
    for x, dash in zip(range(0, ring.width + height, length), cycle(dashes)):
        if dash == ".":
            end = x + length - 1
            pen.polygon([(x, 0), (end, 0), (end - height, height), (x - height, height)], 0)


def _shrunk(image: Image.Image, group: set[Cell], size: int, by: int) -> Image.Image:
    """A mask of the group's tiles, less a margin along its outer edge."""
    mask = Image.new("1", image.size)
    outside = {(x + dx, y + dy) for x, y in group for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - group
    for cells, grow, ink in (group, 0, 1), (outside, by, 0):
        for x, y in cells:
            left, top = x * size - grow, y * size - grow
            mask.paste(ink, (left, top, left + size + 2 * grow, top + size + 2 * grow))
    return mask
