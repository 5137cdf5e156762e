"""Where the cells' borders lie, from the glyphs in some of them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from bot.reading.pictures.features import Array, edges_of

# As shares of a cell.
_OFF_CENTRE = 0.2
_FINDERS_ERROR = 0.03
_HARMONICS = np.arange(1, 7)


@dataclass(frozen=True)
class Lattice:
    """An even grid of cells in a picture.

    Each array is an x and a y. The cell [0, 0] begins at `origin`.
    """

    origin: Array
    pitch: Array
    doubt: Array  # how far out the pitch may be, as a share of it

    @classmethod
    def through(cls, centres: Array, cells: Array, pitch: Array) -> Self:
        """Fit a lattice to some cells' centres.

        Along an axis with few cells it leans on the `pitch` that was expected.
        """
        spread, middle = cells - cells.mean(0), centres.mean(0)
        weight = np.square(spread).sum(0) + 0.5
        fitted = ((spread * (centres - middle)).sum(0) + 0.5 * pitch) / weight
        doubt = _FINDERS_ERROR / np.sqrt(weight)
        if abs(np.log(fitted[0] / fitted[1])) < 2 * np.hypot(*doubt):
            fitted = np.full(2, np.average(fitted, weights=weight))  # most cells are square
        return cls(middle - (cells.mean(0) + 0.5) * fitted, fitted, doubt)

    def cells_of(self, glyphs: Array) -> tuple[Array, Array]:
        """The cell that each glyph is in, and whether it fits there."""
        places = (glyphs[:, :2] - self.origin) / self.pitch - 0.5
        cells = np.round(places).astype(int)
        is_sized = np.abs(np.log(glyphs[:, 2:] / self.pitch)) < 0.3
        return cells, ((np.abs(places - cells) < _OFF_CENTRE) & is_sized).all(1)

    def box(self, span: Array) -> Array:
        """The box, in pixels, of a span: its first cell, and the cell after its last."""
        box: Array = self.origin + span * self.pitch
        return box

    def sharpened(self, image: Image.Image, span: Array, anchor: Array) -> "Lattice":
        """Tune the pitch until the edges in a span repeat best. The `anchor` stays in place.

        A small error in the pitch of a few glyphs is a large one thirty cells away.
        """
        box = np.round(self.box(span)).clip(0, image.size).astype(int)
        factor = max(1, int(self.pitch.min() // 16))
        edges, pitch = edges_of(image.reduce(factor, tuple(box.ravel()))), self.pitch.copy()
        for axis in 0, 1:
            profile = edges[..., axis].mean(axis)
            errors = np.linspace(-4, 4, 41)
            tried = pitch[axis] * (1 + errors * self.doubt[axis])
            turns = np.multiply.outer(np.outer(factor / tried, _HARMONICS), np.arange(len(profile)))
            # Sines in single precision take a tenth of the time of a complex exponential.
            angles, rises = (2 * np.pi * turns).astype(np.float32), profile - profile.mean()
            fit = np.square([np.cos(angles) @ rises, np.sin(angles) @ rises]).sum((0, 2)) + 1
            pitch[axis] = tried[np.argmax(np.log(fit) - np.square(errors) / 80)]
        return Lattice(anchor - (anchor - self.origin) / self.pitch * pitch, pitch, self.doubt)


def densest_patch(glyphs: Array) -> tuple[Lattice, Array]:
    """Fit a lattice round the glyph with the most neighbours. Returns it, and the glyphs used."""
    steps = np.abs(glyphs[:, None, :2] - glyphs[:, :2]) / glyphs[:, None, 2:]
    company = ((np.abs(steps - np.round(steps)) < _OFF_CENTRE) & (steps < 2.5)).all(-1).sum(1)
    seed = np.argmax(company)
    members = np.arange(len(glyphs)) == seed
    expected = np.median(glyphs[(steps[seed] < 1.5).all(-1), 2:], 0)
    lattice = Lattice.through(glyphs[members, :2], np.zeros((1, 2)), expected)
    is_near = (steps < 1.5).all(-1)
    while True:
        cells, fits = lattice.cells_of(glyphs)
        joining = is_near[members].any(0) & fits & ~members
        if not joining.any():
            return lattice, members
        members |= joining
        lattice = Lattice.through(glyphs[members, :2], cells[members], expected)
