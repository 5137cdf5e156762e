"""Tells a board's real edges from the places where its picture was cut."""

import numpy as np

from bot.game.view import SIDES
from bot.reading.pictures.features import CELL, Array, Content

# The lines of the next cells that show what lies past a side. The first are only its blur.
_NEAR, _FAR = 2, 9
# How far two colours may be apart, and still be one flat page.
_FLAT = 14


def chances_of_going_on(looks: Array, kinds: Array, inside: Array) -> dict[str, float]:
    """The chance that the board `inside` the `looks` goes on past each side."""
    (left, top), (right, bottom) = inside + 1
    more = np.pad(1 - kinds[..., Content.OUTSIDE], 1, constant_values=0.5)
    across, down = slice(left, right), slice(top, bottom)
    beyond = more[down, left - 1], more[top - 1, across], more[down, right], more[bottom, across]
    return {
        side: max(float(line.mean()), 0 if _shows_a_frame(strip) else 0.5)
        for side, line, strip in zip(SIDES, beyond, _strips_past(looks, inside), strict=True)
    }


def _strips_past(looks: Array, inside: Array) -> list[Array]:
    """What the picture has past each side, as lines of pixels from the nearest outwards."""
    (left, top), (right, bottom) = inside * CELL
    beside, over = looks[top:bottom].swapaxes(0, 1), looks[:, left:right]
    strips = beside[:left][::-1], over[:top][::-1], beside[right:], over[bottom:]
    cut = (strip[_NEAR:_FAR] for strip in strips)
    return [lines[lines[..., 3].any(1), :, :3] for lines in cut]


def _shows_a_frame(strip: Array) -> bool:
    """Whether a strip has a frame. A plain ground proves nothing, as a crop may lie on it."""
    if not len(strip):
        return False
    # A frame is the same all along, and a sliver of more cells is not.
    if np.ptp(np.median(strip[0].reshape(-1, CELL, 3), 0), axis=0).max() > _FLAT:
        return False
    colours = np.median(strip, 1)
    return bool(np.abs(colours - colours[0]).max() >= _FLAT)
