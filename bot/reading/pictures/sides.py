"""Tells a board's real edges from the places where its picture was cut."""

import numpy as np
from PIL import Image

from bot.game.view import SIDES
from bot.reading.pictures.features import Array, Content

# In cells: the least that can be a frame, and how far past a side to look.
_THINNEST, _REACH = 0.15, 1.2
# How far two colours may be apart, and still be one flat page, or the very same paint.
_FLAT, _SAME = 14, 4
_OWN_SHARE = 0.02


def chances_of_going_on(
    image: Image.Image, box: Array, pitch: Array, kinds: Array, inside: Array
) -> dict[str, float]:
    """The chance that the board in `box` goes on past each side. It is `inside` the `kinds`."""
    (left, top), (right, bottom) = inside + 1
    more = np.pad(1 - kinds[..., Content.OUTSIDE], 1, constant_values=0.5)
    across, down = slice(left, right), slice(top, bottom)
    beyond = more[down, left - 1], more[top - 1, across], more[down, right], more[bottom, across]
    # A game's own ground shows at the top or the foot of its rows, if anywhere.
    size = 97, (bottom - top) * 16
    rows = image.transform(size, Image.Transform.EXTENT, box.ravel().tolist())
    paints = np.asarray(rows).reshape(-1, 16, 97, 3)[:, [0, 1, -2, -1]].reshape(-1, 3)
    return {
        side: max(float(line.mean()), 0 if _shows_an_edge(strip, pitch[n % 2], paints) else 0.5)
        for n, (side, line, strip) in enumerate(
            zip(SIDES, beyond, _strips_past(image, box, pitch), strict=True)
        )
    }


def _strips_past(image: Image.Image, box: Array, pitch: Array) -> list[Array]:
    """What lies past each side, as lines of pixels from the nearest outwards."""
    outer = (box + [[-_REACH], [_REACH]] * pitch).clip(0, image.size).round().astype(int)
    # The corners are left out, as they may be rounded.
    (x0, y0), (x1, y1) = (box + [[0.3], [-0.3]] * pitch).clip(*outer).round().astype(int)
    (left, top), (right, bottom) = box.clip(*outer).round().astype(int)
    return [
        np.asarray(image.crop((outer[0, 0], y0, left, y1))).swapaxes(0, 1)[::-1],
        np.asarray(image.crop((x0, outer[0, 1], x1, top)))[::-1],
        np.asarray(image.crop((right, y0, outer[1, 0], y1))).swapaxes(0, 1),
        np.asarray(image.crop((x0, bottom, x1, outer[1, 1]))),
    ]


def _shows_an_edge(strip: Array, pitch: float, paints: Array) -> bool:
    """Whether a strip has a frame or the game's own ground. A page under a picture is neither."""
    near = round(_THINNEST * pitch)
    if len(strip) <= near:
        return False
    page = np.median(strip[-1], 0)
    if (np.abs(paints - page).max(-1) <= _SAME).mean() > _OWN_SHARE:
        return True
    is_page = (np.abs(strip - page).max(-1) < _FLAT).mean(1) > 0.95
    if not is_page[len(strip) * 2 // 3 :].all():
        return True
    rim = strip[near : near + is_page[near:].argmax()]
    # A frame is the same all along, and a sliver of more cells is not.
    steps = (np.abs(np.diff(rim.astype(int), axis=1)).max(-1) > _FLAT).sum(1)
    return bool(2 * (steps < rim.shape[1] / pitch / 2).sum() > len(rim))
