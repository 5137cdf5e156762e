"""Reads the figures and icons that stand round a board, the likeliest places first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.reading.pictures.features import LEGIBLE, SIGNS, Array
from bot.reading.pictures.networks import tell_signs
from bot.reading.pictures.sighting import Part

# How wide a cell is made, so that figures from a fifth of its size to twice that are legible.
_PITCHES = 24, 13, 44, 66
_MOST_ZOOM, _MOST_PIXELS = 2.4, 150_000
# In pixels as they are read: how far from the board to look, and how far past its corners.
_DEPTH, _BESIDE, _PAST = 104, 180, 36
_SURE = 0.8
# In a digit's heights.
_SPACE, _APART = 1.05, 2.6


class Readout(NamedTuple):
    """A run of `SIGNS`, with a space for each gap and a `?` for each sign in doubt."""

    text: str
    side: str
    start: float  # from 0 at the board's left to 1 at its right


def readouts_round(image: Image.Image, parts: list[Part]) -> Iterator[list[Readout]]:
    """Read a band at a time, so that the caller may stop at what it wants."""
    (left, top, right, _), bottom = parts[0].box, parts[-1].box[3]
    pitch = (right - left) / len(parts[0].rows[0])
    zooms = dict.fromkeys(min(each / pitch, _MOST_ZOOM) for each in _PITCHES)
    is_chat = parts[0].is_chat  # whose heading is above the line on how to play, and may be wider
    is_a_phone = image.height > 1.5 * image.width and top > 3 * pitch
    for side in ["top"] if is_chat else ["top", "bottom", "right", *["far"] * is_a_phone]:
        for zoom in zooms:
            depth, beside, past = (reach / zoom for reach in (_DEPTH, _BESIDE, _PAST))
            depth, past = (1.7 * depth, 3 * past) if is_chat else (depth, past)
            band = {
                "top": (left - past, top - depth, right + past, top),
                "bottom": (left - past, bottom, right + past, bottom + depth),
                "far": (left, 0, right, min(1.5 * depth, top)),
                "right": (right, top, right + beside, bottom),
            }[side]
            corners = np.reshape(band, (2, 2)).clip(0, image.size)
            size = ((corners[1] - corners[0]) * zoom).astype(int)
            if size.min() > LEGIBLE[0] and size.prod() < _MOST_PIXELS:
                seen = image.resize(tuple(size), Image.Resampling.BICUBIC, tuple(corners.ravel()))
                yield [
                    Readout(text, side, (corners[0, 0] + x / zoom - left) / (right - left))
                    for text, x in _runs(_signs_in(seen))
                ]


def _signs_in(image: Image.Image) -> list[Array]:
    """The surest place in each sign, from the left."""
    places, signs = tell_signs(image), []
    while len(places):
        signs.append(best := places[0].copy())
        if not 0.45 * best[4] < best[2] < image.width - 0.75 * best[4]:
            best[1] = 0  # its number may go on out of sight
        places = places[(np.abs(places[:, 2:4] - best[2:4]) > [0.42, 0.6] * best[[4]]).any(1)]
    return sorted(signs, key=lambda sign: sign[2])


def _runs(signs: list[Array]) -> Iterator[tuple[str, float]]:
    runs: list[tuple[str, float, Array]] = []
    for sign in signs:
        index, chance, x, y, height = sign
        shown = SIGNS[int(index)] if chance > _SURE else "?"
        for at, (text, start, last) in enumerate(runs):
            gap = (x - last[2]) / min(height, last[4])
            if gap < _APART and abs(y - last[3]) < 0.35 * max(height, last[4]):
                runs[at] = text + " " * int(gap > _SPACE) + shown, start, sign
                break
        else:
            runs.append((shown, x, sign))
    return (run[:2] for run in runs)
