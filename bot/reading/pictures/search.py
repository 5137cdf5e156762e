"""Looks for a board at each scale, from the largest cells down, and gathers its parts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image

from bot.game.formats.layout import LONGEST_SIDE
from bot.reading.pictures.cells import read_part
from bot.reading.pictures.features import FINDABLE, Array
from bot.reading.pictures.lattices import densest_patch
from bot.reading.pictures.networks import find_glyphs
from bot.reading.pictures.sighting import Part, around, signs_of

# These bound the work, whatever a picture holds.
_MOST_GLYPHS, _MOST_PATCHES, _MOST_CELLS = 1200, 12, 4000
_CONVINCING = 5
# In rows: the captions between a board's messages. Two boards have more between them.
_WIDEST_GAP = 5.5


def find_board(image: Image.Image) -> list[Part]:
    """Find a board's parts in a picture, from the top. Returns none if it has no board."""
    scales = [image]
    while min(scales[-1].size) >= 6 * FINDABLE[0] and len(scales) < 6:
        scales.append(scales[-1].reduce(2))
    parts: list[Part] = []
    for level in reversed(range(len(scales))):
        parts += _parts_among(image, find_glyphs(scales[level]) * 2**level, parts)
        if any(map(_is_convincing, parts)):
            break
    if not parts:
        return []
    best = max(parts, key=merit)
    if not _is_convincing(best):  # a scrap of another puzzle may well pass for a game
        best = next((part for part in parts if part.is_other or part.is_wrapped), best)
    return _stack(image, best, parts) if best.is_chat else [best]


def _parts_among(image: Image.Image, glyphs: Array, earlier: list[Part]) -> Iterator[Part]:
    glyphs, cells = glyphs[:_MOST_GLYPHS].astype(np.float32), _count(earlier)
    for _ in range(_MOST_PATCHES):
        if not len(glyphs) or cells > _MOST_CELLS:
            return
        lattice, members = densest_patch(glyphs)
        if members.sum() > 1 or cells:
            part = read_part(image, lattice, glyphs[members], glyphs)
            cells += _count([part])
            members |= ((part.box[:2] < glyphs[:, :2]) & (glyphs[:, :2] < part.box[2:])).all(1)
            if min(len(part.rows) + part.is_chat, len(part.rows[0])) > 1:
                yield part
                if not part.is_chat and _is_convincing(part) and merit(part) > (~members).sum():
                    return  # the other glyphs are too few to make a better board
        glyphs = glyphs[~members]


def _count(parts: list[Part]) -> int:
    return sum((len(part.rows) + 8) * (len(part.rows[0]) + 8) for part in parts)


def _is_convincing(part: Part) -> bool:
    signs = "".join(part.rows)
    return merit(part) >= _CONVINCING + 2 * signs.count("?")


def merit(part: Part) -> float:
    """Rate a reading: its glyphs that make sense, less three times those that don't."""
    return _merit_of(tuple(part.rows))


@lru_cache(maxsize=_MOST_PATCHES)
def _merit_of(rows: tuple[str, ...]) -> float:
    signs, total = signs_of([*rows]), 0.0
    for cell, sign in signs.items():
        if sign in "123456789":
            room = sum(not signs.get(near, "#").isdigit() for near in around(cell))
            total += 1 if int(sign) <= room else -3
        total += {"*": 1, "X": 1, "?": -0.5}.get(sign, 0)
    return total


def _stack(image: Image.Image, best: Part, parts: list[Part]) -> list[Part]:
    """Join the best part with the parts that are in the messages above and below."""
    pitch = (best.box[3] - best.box[1]) / len(best.rows)
    candidates = [
        part
        for part in [*parts, *_unopened_parts(image, best)]
        if len(part.rows[0]) == len(best.rows[0])
        and np.allclose(part.box[::2], best.box[::2], atol=pitch / 3)
    ]
    stack = [best]
    for _ in candidates:
        for part in candidates:
            gaps = stack[0].box[1] - part.box[3], part.box[1] - stack[-1].box[3]
            is_clear = all(p.box[1] > part.box[3] or p.box[3] < part.box[1] for p in stack)
            has_room = sum(len(each.rows) for each in [*stack, part]) <= LONGEST_SIDE
            if is_clear and has_room and pitch / 2 < max(gaps) < _WIDEST_GAP * pitch:
                stack = sorted([*stack, part], key=lambda each: each.box[1])
    return stack


def _unopened_parts(image: Image.Image, like: Part) -> Iterator[Part]:
    """Find the messages of a spoiler board in which nothing is open.

    A part with no open cell has no glyph to find, but is a band of the spoilers' colour.
    """
    left, top, right, bottom = like.box
    width, pitch = len(like.rows[0]), (bottom - top) / len(like.rows)
    hidden = [cell for cell, sign in signs_of(like.rows).items() if sign == "#"]
    if not hidden or left < 0 or right > image.width:
        return
    middles = np.asarray(
        image.resize(
            (width, image.height), Image.Resampling.NEAREST, (left, 0, right, image.height)
        )
    ).astype(int)
    colour = np.median(
        [middles[min(int(top + (y + 0.5) * pitch), image.height - 1), x] for x, y in hidden], 0
    )
    lines = np.flatnonzero((np.abs(middles - colour).max(-1) < 8).all(1))
    for band in np.split(lines, np.flatnonzero(np.diff(lines) > pitch / 3) + 1):
        height = np.ptp(band) / pitch if len(band) else 0
        if height > 1.7 and abs(height - round(height)) < 0.3:
            box = [left, float(band[0]), right, float(band[-1] + 1)]
            cut = sorted({*like.cut, "top", "bottom"})
            yield replace(like, rows=["#" * width] * round(height), box=box, cut=cut, goes_on=[])
