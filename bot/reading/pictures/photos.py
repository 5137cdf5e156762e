"""Finds a board at any slant, by straightening the picture until the board is upright."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.game.view import SIDES
from bot.reading.pictures.search import find_board, merit
from bot.reading.pictures.sighting import Part
from bot.reading.pictures.slants import Slant, corners_of

_CELLS_ROUND = 3


class Found(NamedTuple):
    image: Image.Image  # in which the parts are upright
    parts: list[Part]
    slant: Slant | None

    def source_box(self, part: Part) -> list[float]:
        """The upright rectangle round a part, in the picture as it came."""
        if not self.slant:
            return part.box
        corners = self.slant.sources(corners_of(np.array(part.box)))
        return [*corners.min(0).tolist(), *corners.max(0).tolist()]


def find_at_any_slant(original: Image.Image) -> Found:
    found = _found(original, Slant.of(original, np.array([0, 0, *original.size])))
    if found.slant and _merit(found) < 5:  # the slant may be only that of a wallpaper
        found = max(found, _found(original, None), key=_merit)
    if not found.parts:
        return found
    # The board may lie at another slant than the rest, as a photo in a chat does.
    part = max(found.parts, key=merit)
    reach = _CELLS_ROUND * (part.box[3] - part.box[1]) / len(part.rows)
    box = np.add(part.box, [-reach, -reach, reach, reach])
    if not (slant := Slant.of(found.image, box, found.slant)):
        return found
    again = _found(original, slant)
    if _merit(again) >= _merit(found):
        return again
    # What was read at a slant may be only the patch that happened to fit.
    return found._replace(parts=[replace(part, cut=[*SIDES]) for part in found.parts])


def _merit(found: Found) -> float:
    return sum(map(merit, found.parts)) if found.parts else -np.inf


def _found(original: Image.Image, slant: Slant | None) -> Found:
    if not slant:
        return Found(original, find_board(original), None)
    image = slant.undone(original)
    return Found(image, [_within(original, slant, part) for part in find_board(image)], slant)


def _within(original: Image.Image, slant: Slant, part: Part) -> Part:
    """Claim nothing about the corners that straightening has filled in."""
    (left, top, right, bottom), rows = part.box, part.rows
    xs = left + (np.arange(-1, len(rows[0]) + 1) + 0.5) * (right - left) / len(rows[0])
    ys = top + (np.arange(-1, len(rows) + 1) + 0.5) * (bottom - top) / len(rows)
    rim = 0.15 * (xs[1] - xs[0])
    xs[[0, -1]], ys[[0, -1]] = (left - rim, right + rim), (top - rim, bottom + rim)
    sources = slant.sources(np.dstack(np.meshgrid(xs, ys)))
    shown = np.asarray(((sources >= 0) & (sources <= original.size)).all(-1))
    past = dict(zip(SIDES, (shown[:, 0], shown[0], shown[:, -1], shown[-1]), strict=True))
    signs = np.where(shown[1:-1, 1:-1], [[*row] for row in rows], "?")
    cut = [side for side in SIDES if side in part.cut or past[side].mean() < 0.5]
    return replace(part, rows=[*map("".join, signs)], cut=cut)
