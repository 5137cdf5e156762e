"""Runs the networks. tools/model/ makes their weights, and has the same layers in PyTorch."""

from functools import cache
from importlib.resources import files
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from bot.reading.pictures.features import STRIDE, Array, details_of, edges_of

# Small pieces bound the memory, and stay in the processor's cache.
_PIECE, _OVERLAP = 352, 16
_CELLS_AT_ONCE = 256
_ROUNDS = 4


def find_glyphs(image: Image.Image) -> Array:
    """A row for each digit, flag or mine that is in a cell: the cell's centre, and its size."""
    found = [np.empty((0, 4))]
    for left, top in product(range(0, image.width, _PIECE), range(0, image.height, _PIECE)):
        first, end = np.array([left, top]), np.minimum([left + _PIECE, top + _PIECE], image.size)
        corner = np.maximum(first - _OVERLAP, 0)
        edges = edges_of(image.crop((*corner, *np.minimum(end + _OVERLAP, image.size))))
        if min(edges.shape[:2]) >= STRIDE and edges.any():
            glyphs = _glyphs_among(edges) + np.array([*corner, 0, 0])
            found.append(glyphs[((first <= glyphs[:, :2]) & (glyphs[:, :2] < end)).all(1)])
    return np.concatenate(found)


def _glyphs_among(edges: Array) -> Array:
    planes = _slide("find1", _slide("find0", edges * np.float32(1 / 64), 4, 2), 4, 2)
    planes += _slide("find2", planes, 3)
    planes += _slide("find3", planes, 3, gap=2)
    answers = _dense("centres", planes)
    sureness = answers[..., 0]
    nearby = sliding_window_view(np.pad(sureness, 1), sureness.shape).max((0, 1))
    rows, columns = np.nonzero((sureness > 0) & (sureness == nearby))
    peaks = answers[rows, columns]
    centres = (np.stack([columns, rows], -1) + 0.5 + peaks[:, 1:3]) * STRIDE
    return np.hstack([centres, 16 * np.exp(peaks[:, 3:].clip(-1, 1))])


def tell_signs(image: Image.Image) -> Array:
    """A row for each place that may be in one of the `SIGNS`, the surest first.

    It has that sign's index, its chance, its centre and its height.
    """
    planes = _slide("tell0", details_of(image) * np.float32(1 / 16) - 8, 4, 2)
    planes = _slide("tell1", planes, 4, 2)
    planes += _slide("tell2", planes, 3)
    planes += _slide("tell3", planes, 3, gap=2)
    answers = _dense("signs", _dense("tell4", planes).clip(0))
    chances = _chances(answers[..., :-3])
    rows, columns = np.nonzero(chances[..., 0] < 0.6)
    signs, shapes = chances[rows, columns, 1:], answers[rows, columns, -3:]
    centres = (np.stack([columns, rows], -1) + 0.5 + shapes[:, :2]) * STRIDE
    found = np.column_stack([signs.argmax(1), signs.max(1), centres, 16 * np.exp(shapes[:, 2])])
    return found[np.argsort(-found[:, 1])]


def name_cells(looks: Array) -> tuple[Array, Array, Array]:
    """For each cell, the chance of each `Content` and of each digit, and two more chances.

    Those are that it is in a chat, and that it is in some other puzzle. A digit is told by its own
    cell alone, so that the game's rules are a true check of it. For the rest, a cell hears in each
    round from its neighbours, from all the cells that look like it, and from the whole.
    """
    planes = _slide("look1", _slide("look0", looks * np.float32(1 / 64) - 1, 4, 2), 4, 2)
    own = _slide("look2", planes, 3, 3)
    own += _dense("look3", own).clip(0)
    belief = _dense("start", own)
    for n in range(_ROUNDS):
        plain = _levelled(belief)
        near = _slide(f"near{n}", plain, 3)
        alike = _among_alike(_dense(f"key{n}", own), near)
        mixed = _dense(f"mix{n}", np.dstack([plain, near, alike])) + _dense(f"gist{n}", _gist(near))
        belief += _dense(f"add{n}", mixed.clip(0))
    kinds = _dense("kinds", _levelled(belief))
    traits = (1 + np.tanh(kinds[..., -2:] / 2)) / 2
    return _chances(kinds[..., :-2]), _chances(_dense("digits", own)), traits


@cache
def _weights() -> dict[str, Array]:
    with (files(__package__) / "model.npz").open("rb") as file, np.load(file) as stored:
        return {name: np.ascontiguousarray(stored[name].T, np.float32) for name in stored}


def _dense(name: str, planes: Array) -> Array:
    flat: Array = planes.reshape(-1, planes.shape[-1]) @ _weights()[f"{name}.weight"]
    flat += _weights()[f"{name}.bias"]
    return flat.reshape(*planes.shape[:2], -1)


def _slide(name: str, planes: Array, side: int, step: int = 1, gap: int = 1) -> Array:
    reach = gap * (side - 1) + 1
    margin = ((reach - step) // 2,) * 2
    padded = np.pad(planes, [margin, margin, (0, 0)])
    patches = sliding_window_view(padded, (reach, reach, planes.shape[-1]))
    patches = patches[::step, ::step, 0, ::gap, ::gap]
    slid = _dense(name, patches.reshape(*patches.shape[:2], -1))
    return np.maximum(slid, 0, out=slid)


def _levelled(planes: Array) -> Array:
    levelled: Array = planes / np.sqrt(np.square(planes).mean(-1, keepdims=True) + 1e-3)
    return levelled


def _among_alike(keys: Array, values: Array) -> Array:
    """For each cell, the mean of the values of the cells whose keys are near its own."""
    keys, flat = keys.reshape(-1, keys.shape[-1]), values.reshape(-1, values.shape[-1])
    lengths = np.square(keys).sum(-1)
    means = [
        _chances(2 * keys[first : first + _CELLS_AT_ONCE] @ keys.T - lengths) @ flat
        for first in range(0, len(keys), _CELLS_AT_ONCE)
    ]
    return np.concatenate(means).reshape(values.shape)


def _gist(planes: Array) -> Array:
    """A soft maximum of each plane, as one cell."""
    by_plane = planes.reshape(-1, planes.shape[-1]).T.copy()
    gist: Array = (_chances(by_plane) * by_plane).sum(-1)
    return gist[None, None]


def _chances(scores: Array) -> Array:
    # The floor keeps out numbers so small that processors are slow with them.
    weights: Array = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -30))
    weights /= weights.sum(-1, keepdims=True)
    return weights
