"""Draws lines round tiles: the outlines of groups, the borders of marks and the move's circle."""

from collections.abc import Collection, Sequence
from itertools import cycle

from PIL import Image, ImageDraw

from bot.draw.groups import Ink
from bot.game import Cell

_DASHES_A_TILE = 12


def outline(image: Image.Image, groups: Sequence[tuple[set[Cell], Ink]], size: int) -> None:
    """Draw a line round each of one or two groups of cells."""
    is_shared = len(groups) > 1 and bool(groups[0][0] & groups[1][0])
    pen, width = ImageDraw.Draw(image), size // 6 // (1 + is_shared)
    for lane, (group, ink) in enumerate(sorted(groups, key=lambda each: -len(each[0]))):
        inset = lane * width * is_shared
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


def circle(image: Image.Image, cells: set[Cell], size: int, spared: Collection[Cell] = ()) -> None:
    """Circle cells so boldly that the eye goes there. The line passes behind the `spared` ones."""
    step = max(image.size) / 300
    for colour, outer, inner in ("white", 25, 15), ("#ff00cc", 23, 17):
        ring = Image.new("1", image.size)
        for radius, ink in (outer, 1), (inner, 0):
            for x, y in cells:
                centre = (x + 0.5) * size, (y + 0.5) * size
                ImageDraw.Draw(ring).circle(centre, radius * step + size / 2, ink)
        for x, y in spared:
            ring.paste(0, (x * size, y * size, (x + 1) * size, (y + 1) * size))
        ImageDraw.Draw(image).bitmap((0, 0), ring, fill=colour)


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
