"""Reads one rectangle of cells: how far it reaches, what is in each, and which sides are cut."""

import numpy as np
from PIL import Image

from bot.game.formats.layout import LONGEST_SIDE
from bot.game.view import SIDES
from bot.reading.pictures.features import CELL, Array, Content, looks_of
from bot.reading.pictures.lattices import Lattice
from bot.reading.pictures.networks import name_cells
from bot.reading.pictures.sides import chances_of_going_on
from bot.reading.pictures.sighting import Part, around, signs_of
from bot.reading.pictures.spoilers import is_wrapped, with_what_is_faint

_OUTWARD = np.array([[-1], [1]])
_MARGIN, _GROWTH, _MOST_LOOKS = 2, 8, 6
_SURE = 0.75
# A scribble can make a cell look like another kind, but not like any other cell of that kind.
_SURE_WITH_NO_TWIN, _TWINS_DIFFER = 0.97, 16
# However sure, a number is doubted if no other of its kind has its hue.
_INKS_DIFFER = 12
_DIALOG = 10  # cells
# The board ends at a side only if the chance that it goes on is under the first of these.
_MAY_GO_ON, _GOES_ON = 0.03, 0.9


def read_part(image: Image.Image, lattice: Lattice, patch: Array, glyphs: Array) -> Part:
    """Read the cells round a `patch` of the `glyphs`, looking further until the cells end."""
    cells = lattice.cells_of(patch)[0]
    board = np.array([cells.min(0), cells.max(0) + 1])
    seed = cells[np.argmin(np.abs(cells - cells.mean(0)).sum(1))]
    span = board + 2 * _MARGIN * _OUTWARD
    for _ in range(_MOST_LOOKS):
        limits = np.round(([[0, 0], image.size] - lattice.origin) / lattice.pitch) + _OUTWARD
        limits = limits.clip(board[1] - LONGEST_SIDE - _MARGIN, board[0] + LONGEST_SIDE + _MARGIN)
        span = span.clip(*limits.astype(int))
        looks = looks_of(image, lattice.box(span)[0], lattice.pitch, span[1] - span[0])
        kinds, digits, traits = name_cells(looks)
        inside = _rectangle(kinds, (seed - span[0]).clip(0, span[1] - span[0] - 1))
        board, box = span[0] + inside, lattice.box(span[0] + inside)
        refitted = _refitted(image, lattice, board, glyphs)
        has_slipped = (np.abs(refitted.box(board) - box) > 0.06 * lattice.pitch).any()
        is_open = (board == span) & (span != limits)
        if not is_open.any() and not has_slipped:
            break
        lattice, span = refitted, board + np.where(is_open, _GROWTH, _MARGIN) * _OUTWARD

    within = np.s_[inside[0, 1] : inside[1, 1], inside[0, 0] : inside[1, 0]]
    in_chat, is_other = (traits[within].mean((0, 1)) > 0.5).tolist()
    by_cell = looks.reshape(len(kinds), CELL, -1, CELL, looks.shape[-1]).swapaxes(1, 2)
    rows = _signs(kinds[within], digits[within], by_cell[within][..., 2:-2, 2:-2, :3])
    going_on = chances_of_going_on(looks, kinds, inside)
    (left, top), (right, bottom) = inside
    ringed = np.pad(by_cell[..., :3], [(1, 1)] * 2 + [(0, 0)] * 3, "edge")
    ringed = ringed[top : bottom + 2, left : right + 2]
    rows = with_what_is_faint(rows, ringed) if in_chat else _without_lone_blanks(rows)
    return Part(
        rows,
        box.ravel().tolist(),
        [side for side in SIDES if going_on[side] > _MAY_GO_ON],
        [side for side in SIDES if going_on[side] > _GOES_ON],
        in_chat,
        is_other,
        in_chat and is_wrapped(rows, ringed),
        bool((kinds[within][..., Content.COVERED :].sum(-1) > 0.5).sum() >= _DIALOG),
    )


def _refitted(image: Image.Image, lattice: Lattice, board: Array, glyphs: Array) -> Lattice:
    cells, fits = lattice.cells_of(glyphs)
    fits &= ((board[0] <= cells) & (cells < board[1])).all(1)
    if not fits.any():
        return lattice
    centres = glyphs[fits, :2]
    fitted = Lattice.through(centres, cells[fits], lattice.pitch)
    return fitted.sharpened(image, board, centres.mean(0))


def _rectangle(kinds: Array, seed: Array) -> Array:
    """Of all the spans that hold the seed, find the likeliest to be the board."""
    outside = kinds[..., Content.CROPPED :].sum(-1).clip(0.01, 0.99)
    sums = np.pad(np.log((1 - outside) / outside).cumsum(0).cumsum(1), [(1, 0), (1, 0)])
    x, y = seed + 1
    bands = sums[None, y:] - sums[:y, None]  # for each top and bottom, the sum up to each column
    totals = bands[..., x:].max(-1) - bands[..., :x].min(-1)
    top, bottom = np.unravel_index(np.argmax(totals), totals.shape)
    best = bands[top, bottom]
    return np.array([[np.argmin(best[:x]), top], [x + np.argmax(best[x:]), y + bottom]])


def _signs(kinds: Array, digits: Array, middles: Array) -> list[str]:
    kinds = kinds[..., : Content.CROPPED] / kinds[..., : Content.CROPPED].sum(-1, keepdims=True)
    numbers = digits * kinds[..., [Content.DIGIT]]
    numbers[..., 0] += kinds[..., Content.BLANK]
    # Advice never trusts a flag, so to take one for a hidden cell does no harm.
    unopened = kinds[..., Content.HIDDEN] + kinds[..., Content.FLAG]
    mine = kinds[..., Content.MINE] + kinds[..., Content.FATAL]
    chances = np.dstack([numbers, mine, kinds[..., Content.WRONG], unopened])
    signs = np.array([*"0123456789*W#"])[chances.argmax(-1)]
    signs[(signs == "#") & (kinds[..., Content.FLAG] > kinds[..., Content.HIDDEN])] = "F"
    signs[chances.max(-1) < _SURE] = "?"
    signs[(signs == "*") & (kinds[..., Content.FATAL] > _SURE)] = "X"
    if np.isin(signs, [*"*X"]).sum() == 1:  # a highlighted cell must not end a game
        signs[(signs == "X") & (kinds[..., Content.FATAL] < _SURE_WITH_NO_TWIN)] = "?"
    sureness = np.where(signs == "#", kinds[..., Content.HIDDEN], chances.max(-1))
    for sign in {*signs.flat} - {*"?*XW"}:
        alike = signs == sign
        cells = middles[alike]
        is_doubted = _gaps_to_twins(cells) > _TWINS_DIFFER
        is_doubted &= sureness[alike] < _SURE_WITH_NO_TWIN
        if sign in "12345678" and len(cells) > 3:
            colours = cells.mean((1, 2))
            is_doubted |= _gaps_to_twins(colours - colours.mean(1, keepdims=True)) > _INKS_DIFFER
        signs[alike] = np.where(is_doubted, "?", sign)
    return ["".join(row) for row in signs]


def _gaps_to_twins(cells: Array) -> Array:
    """How much each cell differs from the one that is most like it."""
    pixels = cells.reshape(len(cells), -1).astype(np.float32)
    lengths = np.square(pixels).sum(1)
    squares = lengths + lengths[:, None] - 2 * pixels @ pixels.T
    np.fill_diagonal(squares, np.inf)
    gaps: Array = np.sqrt(squares.min(1).clip(0) / pixels.shape[1])
    return gaps


def _without_lone_blanks(rows: list[str]) -> list[str]:
    """Mark as unclear each blank that touches a hidden cell.

    Outside a chat, a blank opens all its neighbours. One that hasn't may be only held down.
    """
    signs = signs_of(rows)

    def checked(x: int, y: int) -> str:
        is_odd = rows[y][x] == "0" and any(signs.get(near) == "#" for near in around((x, y)))
        return "?" if is_odd else rows[y][x]

    return ["".join(checked(x, y) for x in range(len(row))) for y, row in enumerate(rows)]
