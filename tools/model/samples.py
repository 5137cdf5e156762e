"""Turns a scene into what each network is shown, and what it should answer."""

from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image
from scenes import Scene, some_scene

from bot.reading.pictures.features import FINDABLE, STRIDE, Content, edges_of, looks_of

IGNORED = -100
_PATCH = 96
_WIDEST = 18
_KINDS = {".": Content.BLANK, "#": Content.HIDDEN, "Q": Content.HIDDEN, "F": Content.FLAG}
_KINDS |= {"*": Content.MINE, "!": Content.FATAL, "W": Content.WRONG}
_KINDS |= dict.fromkeys("0123456789", Content.DIGIT)


class Sample(NamedTuple):
    edges: np.ndarray
    centres: np.ndarray  # whether a glyph's cell is centred there, its offset, and its size
    looks: np.ndarray
    answers: np.ndarray  # each cell's kind, its digit, if it is in a chat, and if in another puzzle


def sample(seed: int) -> Sample:
    rng = Random(seed)
    scene = some_scene(rng)
    return Sample(*_for_the_finder(rng, scene), *_for_the_namer(rng, scene))


def _for_the_finder(rng: Random, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    is_findable = rng.random() < 0.84
    wanted = rng.uniform(*(FINDABLE if is_findable else rng.choice([(32, 70), (32, 45), (5, 8.5)])))
    scale = wanted / scene.pitch.prod() ** 0.5
    scale = 1 if is_findable and FINDABLE[0] <= wanted / scale <= FINDABLE[1] else scale
    size = np.round(np.array(scene.image.size) * scale).astype(int)
    scales = size / scene.image.size
    glyphs = [
        (scene.origin + np.add((x, y), 0.5) * scene.pitch) * scales
        for y, row in enumerate(scene.rows)
        for x, sign in enumerate(row)
        if sign in _KINDS
        and sign not in ".#"
        and _kind(scene, x, y) not in (Content.CROPPED, Content.COVERED)
    ]
    middle = (
        rng.choice(glyphs) if glyphs and rng.random() < 0.6 else size * [rng.random(), rng.random()]
    )
    corner = (middle - [rng.randrange(_PATCH), rng.randrange(_PATCH)]).astype(int)
    corner = corner.clip(0, np.maximum(0, size - _PATCH))
    scaled = scene.image.resize(size.tolist(), Image.Resampling.BOX if scale < 1 else None)
    patch = scaled.crop((*corner, *np.minimum(size, corner + _PATCH)))
    if rng.random() < 0.25:
        # A tilted board is found before it can be straightened.
        angle, pivot = rng.uniform(-0.25, 0.25), corner + _PATCH / 2
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        affine = np.column_stack([turn.T, pivot - turn.T @ (pivot - corner)]).ravel().tolist()
        patch = scaled.transform(
            (_PATCH, _PATCH), Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR
        )
        glyphs = [pivot + turn @ (centre - pivot) for centre in glyphs]
    edges = edges_of(patch)
    edges = np.pad(edges, [(0, _PATCH - edges.shape[0]), (0, _PATCH - edges.shape[1]), (0, 0)])

    centres = np.zeros((_PATCH // STRIDE, _PATCH // STRIDE, 5), np.float16)
    places = np.stack(np.indices(centres.shape[:2])[::-1], -1) + 0.5
    reach = _PATCH / 2 + STRIDE
    nearby = [at for at in glyphs if abs(at - corner - _PATCH / 2).max() < reach]
    for centre in nearby if is_findable else ():
        offsets = (centre - corner) / STRIDE - places
        if (near := np.abs(offsets).max(-1) < 1).any():
            centres[near] = 1, 0, 0, *np.log(scene.pitch * scales / 16)
            centres[near, 1:3] = offsets[near]
    return edges, centres


def _for_the_namer(rng: Random, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    first, counts = np.array([_window(rng, scene, axis) for axis in (0, 1)]).T
    # The reader's lattice is never quite right.
    error = rng.choice([0.01, 0.03, 0.06])
    slip = np.array([[rng.gauss(0, error) for _ in range(2)] for _ in range(2)])
    origin = scene.origin + (first + slip[0]) * scene.pitch
    pitch = scene.pitch * (1 + (slip[1] - slip[0]) / counts)
    if rng.random() < 0.025:
        return _on_a_false_lattice(rng, scene, origin, counts)
    looks = looks_of(scene.image, origin, pitch, counts)
    answers = np.full((counts[1], counts[0], 4), IGNORED, np.int8)
    for row, column in np.ndindex(*answers.shape[:2]):
        x, y = np.add(first, (column, row))
        kind = _kind(scene, x, y)
        answers[row, column, 0] = IGNORED if scene.is_other and kind != Content.DIGIT else kind
        if kind == Content.DIGIT:
            answers[row, column, 1] = int(scene.rows[y][x])
        if 0 <= kind < Content.COVERED:
            answers[row, column, 2] = scene.is_chat
        if scene.is_other or 0 <= kind < Content.COVERED:
            answers[row, column, 3] = scene.is_other
    return looks, answers


def _on_a_false_lattice(
    rng: Random, scene: Scene, origin: np.ndarray, counts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """No cell of one may be read, however much it looks like a digit."""
    stretch = [rng.choice([rng.uniform(0.6, 0.8), rng.uniform(1.25, 1.9)]), rng.uniform(0.8, 1.5)]
    looks = looks_of(scene.image, origin, scene.pitch * rng.sample(stretch, 2), counts)
    answers = np.full((counts[1], counts[0], 4), IGNORED, np.int8)
    answers[..., 0] = Content.OUTSIDE
    return looks, answers


def _window(rng: Random, scene: Scene, axis: int) -> tuple[int, int]:
    """The first cell and the count, which is a multiple of three so that samples can be batched."""
    cells = len(scene.rows) if axis else len(scene.rows[0])
    low, high = (np.array([0, scene.image.size[axis]]) - scene.origin[axis]) / scene.pitch[axis]
    before, after = (rng.randint(1, rng.choice([3, 3, 3, 8])) for _ in range(2))
    seen = (scene.view[axis::2] - scene.origin[axis]) / scene.pitch[axis]
    first = max(round(low) - 1, max(0, round(seen[0])) - before)
    end = min(round(high) + 1, min(cells, round(seen[1])) + after)
    count = min(_WIDEST, max(6, (end - first + 1) // 3 * 3))
    return first + rng.randint(*sorted([0, end - first - count])), count


def _kind(scene: Scene, x: int, y: int) -> int:
    if not 0 <= x < len(scene.rows[0]):
        return Content.OUTSIDE
    if not 0 <= y < len(scene.rows):
        return Content.CROPPED if y in scene.goes_on else Content.OUTSIDE
    corner = scene.origin + scene.pitch * (x, y)
    shown = np.minimum(corner + scene.pitch, scene.view[2:]) - np.maximum(corner, scene.view[:2])
    share, covered = (shown / scene.pitch).min(), scene.covered.get((x, y), 0)
    if share < 0.6:
        return Content.CROPPED
    if share < 0.7 or 0.22 < covered < 0.33:
        return IGNORED
    return Content.COVERED if covered >= 0.33 else _KINDS.get(scene.rows[y][x], IGNORED)
