"""Measures how a picture is tilted or seen from one side, and straightens it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from bot.reading.pictures.features import Array

# Lines are looked for in a copy of about this side, among so many of its strongest edges.
_SIDE, _EDGES = 400, 2500
_STRIP, _BANDS = 4, 16
_STEP, _STEEPEST = 0.005, 60  # of a line's slope, and in those steps
_MOST_FANNING = 30  # in steps, from the middle of the picture to its rim
# A slant must gather the edges this many times better than upright lines do.
_CLEARLY = 1.2
# Level lines that gather them so much better than slightly sloped ones need no search.
_PLAINLY_LEVEL = 2.5
_MOST_PIXELS = 2_600_000


@dataclass(frozen=True)
class Slant:
    """Where each point of a straightened picture lies in the original."""

    matrix: Array
    size: tuple[int, int]

    @classmethod
    def of(cls, image: Image.Image, box: Array, earlier: Self | None = None) -> Self | None:
        """Measure the slant of what is in a box, or return None if that is upright.

        If the image has been straightened once, the result includes that `earlier` slant.
        """
        corner, end = box.reshape(2, 2).clip(0, image.size).astype(int)
        factor = max(1, round((end - corner).max() / _SIDE))
        if (end - corner).min() < _BANDS * factor:
            return None
        grey = image.reduce(factor, (*corner, *end)).convert("L")
        across, down = _lines_in(grey), _lines_in(grey.transpose(Image.Transpose.TRANSPOSE))
        if not any(across + down):
            return None
        # The first two columns are the points where the rows meet, and where the columns do.
        centred = [[1, down[0], 0], [across[0], 1, 0], [-across[1] / factor, -down[1] / factor, 1]]
        matrix = _moving((corner + end) / 2) @ centred
        frame = _mapped(np.linalg.inv(matrix), corners_of(np.array([0, 0, *image.size])))
        reach = 1.2 * max(image.size)
        first, last = frame.min(0).clip(-reach, 0), frame.max(0).clip(1, reach)
        scale = max(1, ((last - first).prod() / _MOST_PIXELS) ** 0.5)
        matrix = matrix @ _moving(first) @ np.diag([scale, scale, 1])
        width, height = np.ceil((last - first) / scale).astype(int).tolist()
        return cls(earlier.matrix @ matrix if earlier else matrix, (width, height))

    def undone(self, original: Image.Image) -> Image.Image:
        # A transform doesn't average, so fine patterns would turn into coarse ones.
        factor = max(1, int((original.width * original.height / _MOST_PIXELS) ** 0.5))
        matrix = np.diag([1 / factor, 1 / factor, 1]) @ self.matrix
        return original.reduce(factor).transform(
            self.size,
            Image.Transform.PERSPECTIVE,
            (matrix / matrix[2, 2]).ravel()[:8].tolist(),
            Image.Resampling.BICUBIC,
        )

    def sources(self, points: Array) -> Array:
        return _mapped(self.matrix, points)


def corners_of(box: Array) -> Array:
    return box[[[0, 1], [2, 1], [2, 3], [0, 3]]]


def _lines_in(grey: Image.Image) -> tuple[float, float]:
    """Find the fan of nearly level lines that the edges lie along.

    Returns the slope of the middle one, and how much the slope grows with each pixel down.
    """
    strips = np.asarray(grey.reduce((_STRIP, 1)), np.float32)
    edges = np.abs(strips[2:] - strips[:-2]).ravel()
    strongest = np.argsort(edges.astype(np.uint8), kind="stable")[-_EDGES:]
    y, strip = np.divmod(strongest, strips.shape[1])
    x, weights = (strip + 0.5) * _STRIP - grey.width / 2, np.cbrt(edges[strongest])

    band = -(-grey.height // _BANDS)

    def sharpness_at(slopes: Array) -> Array:
        """Add up the edges along each slope's lines. The sums are sharp where it is right."""
        places = (y + 1.5 - np.outer(slopes * _STEP, x)).astype(int) % (band * _BANDS)
        places += np.arange(len(slopes))[:, None] * band * _BANDS
        sums = np.bincount(
            places.ravel(), np.tile(weights, len(slopes)), len(slopes) * band * _BANDS
        )
        sums += np.roll(sums, 1)  # or else the rows of pixels would favour no slope at all
        sums -= np.roll(sums, 2)
        return np.asarray(np.square(sums).reshape(len(slopes), _BANDS, band).sum(-1))

    level, *askew = sharpness_at(np.array([0, -5, 5])).sum(1)
    if level > _PLAINLY_LEVEL * max(askew):
        return 0, 0
    slopes = np.arange(-_STEEPEST, _STEEPEST + 1)
    sharpness = sharpness_at(slopes)
    heights = (np.arange(_BANDS) + 0.5) * band / grey.height * 2 - 1
    fannings = np.array(sorted(range(-_MOST_FANNING, _MOST_FANNING + 1), key=abs))
    fans = slopes[:, None, None] + _STEEPEST + np.outer(fannings, heights).round().astype(int)
    scores = sharpness[fans.clip(0, len(slopes) - 1), range(_BANDS)].sum(-1)
    slope, fanning = np.unravel_index(np.argmax(scores), scores.shape)
    if scores[slope, fanning] <= _CLEARLY * scores[_STEEPEST, 0]:
        return 0, 0
    return slopes[slope] * _STEP, fannings[fanning] * _STEP * 2 / grey.height


def _moving(by: Array) -> Array:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])


def _mapped(matrix: Array, points: Array) -> Array:
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:].clip(0.05))
