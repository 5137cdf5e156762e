"""Outlines groups of tiles. Groups that overlap run in separate lanes along the tiles' rims."""

from collections.abc import Sequence
from itertools import count, cycle

from PIL import Image, ImageDraw

from bot.game import Cell

# All are in the tiles' palette, and stand out from grey and from the marks.
_COLOURS = ("#0033ff", "#cc00cc", "#ff6600", "#006666", "#660099", "#663300")
_LANES = 2


def outline(image: Image.Image, groups: Sequence[set[Cell]], size: int) -> None:
    pen, width = ImageDraw.Draw(image), size // 6 // _LANES
    placed: list[tuple[set[Cell], int]] = []
    for group, colour in zip(sorted(groups, key=len, reverse=True), cycle(_COLOURS)):
        taken = {lane for other, lane in placed if other & group}
        lane = next(lane for lane in count() if lane not in taken)
        placed.append((group, lane))
        inset = lane % _LANES * width
        ring = _shrunk(image, group, size, inset)
        ring.paste(0, mask=_shrunk(image, group, size, inset + width))
        pen.bitmap((0, 0), ring, fill=colour)


def _shrunk(image: Image.Image, group: set[Cell], size: int, by: int) -> Image.Image:
    """A mask of the group's tiles, less a margin along its outer edge."""
    mask = Image.new("1", image.size)
    outside = {(x + dx, y + dy) for x, y in group for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - group
    for cells, grow, ink in (group, 0, 1), (outside, by, 0):
        for x, y in cells:
            left, top = x * size - grow, y * size - grow
            mask.paste(ink, (left, top, left + size + 2 * grow, top + size + 2 * grow))
    return mask
