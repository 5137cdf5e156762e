"""What the networks are shown. Training uses the same functions."""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

Array: TypeAlias = NDArray[Any]

# A cell is shown as so many pixels of colour each way, and twice as many of ink.
CELL = 12
# The finder answers once in so many pixels, and knows cells of these sizes.
STRIDE = 4
FINDABLE = 11, 26
# The teller knows digits of these heights. Of its signs, F is a flag or mine, and C another icon.
LEGIBLE = 12, 26
SIGNS = "0123456789-/:×FC"
_FAINTEST_INK = 48
_ROOTS = [round(255 * (value / 255) ** 0.5) for value in range(256)]


class Content(IntEnum):
    DIGIT = 0
    BLANK = 1
    HIDDEN = 2
    FLAG = 3
    MINE = 4
    FATAL = 5  # the mine that went off
    WRONG = 6  # a flag that a lost game shows to have been wrong
    COVERED = 7  # by a pointer or a button
    CROPPED = 8  # the board has a cell here, but the picture shows too little of it
    OUTSIDE = 9


def edges_of(image: Image.Image) -> Array:
    """How much each pixel differs from the next across and the next down, whatever the colours."""
    planes = []
    for shift in (-1, 0), (0, -1):
        red, green, blue = ImageChops.difference(image, ImageChops.offset(image, *shift)).split()
        most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        planes.append(np.asarray(most.point(_ROOTS)))
    edges = np.stack(planes, axis=-1)
    edges[:, -1, 0] = edges[-1, :, 1] = 0
    return edges


def details_of(image: Image.Image) -> Array:
    """How each pixel differs from the colour round it, which is 128."""
    return np.asarray(ImageChops.subtract(image, image.filter(ImageFilter.BoxBlur(8)), 2, 128))


def looks_of(image: Image.Image, origin: Array, pitch: Array, counts: Array) -> Array:
    """Cut out cells at one size, as planes: three of colour, one of visibility, four of ink.

    Ink is how far a pixel is from its cell's usual colour, so a digit looks alike in any colours.
    """
    (columns, rows), fine = counts, 2 * CELL
    step = pitch / fine
    first = np.clip(np.ceil(-origin / step), 0, counts * fine - 1).astype(int)
    end = np.clip(np.floor((image.size - origin) / step), first + 1, counts * fine).astype(int)
    box = np.clip([origin + first * step, origin + end * step], 0, image.size).ravel()
    seen = image.resize(tuple(end - first), Image.Resampling.BICUBIC, tuple(box))
    padding = [*zip(first[::-1], (counts * fine - end)[::-1], strict=True)]
    pixels = np.pad(np.asarray(seen), [*padding, (0, 0)], "edge")
    shown = np.pad(np.full(seen.size[::-1], 255, np.uint8), padding)
    colour = np.asarray(Image.fromarray(pixels).reduce(2))

    by_cell = colour.reshape(rows, CELL, columns, CELL, 3).transpose(0, 2, 4, 1, 3)
    usual = np.sort(by_cell.reshape(rows, columns, 3, -1), kind="stable")[..., CELL**2 // 2]
    behind = usual.repeat(fine, 0).repeat(fine, 1)
    apart = np.maximum(pixels, behind) - np.minimum(pixels, behind)
    ink = np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]) & shown
    ink = ink.reshape(rows, fine, columns, fine)
    strongest = ink[:, 5:-5, :, 5:-5].max(axis=(1, 3), keepdims=True).clip(_FAINTEST_INK)
    ink = (ink * (np.float32(255) / strongest)).clip(0, 255).astype(np.uint8)
    ink = ink.reshape(rows * CELL, 2, columns * CELL, 2).transpose(0, 2, 1, 3)
    return np.dstack([colour, shown[::2, ::2], ink.reshape(*colour.shape[:2], 4)])
