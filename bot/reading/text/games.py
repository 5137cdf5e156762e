"""Reads a block of signs as an unfinished game, in each way that its signs allow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from bot.game import Budget, Position, analyse
from bot.game.grid import Layer, grid_for
from bot.game.view import View
from bot.reading.text.blocks import Block
from bot.reading.text.signs import FLAGS, MINES, oddness_of

_BLAST = "💥"
_MOST_SIGNS = 4
_WORK = 30_000
# These add to the oddness of the signs' meanings.
_BLANK_BESIDE_HIDDEN = 1
_NEARLY_ALL_BLANK = 2
_FLAG_BESIDE_BLANK = 2
_FLAGS_ON_SAFE_CELLS = 4
_NO_LAYOUT_FITS = 4
_SECOND_HIDDEN_SIGN = 6
# A live game colours the hidden cells inside its window differently.
_OUR_HIDDEN = {"🟪", "🟫"}


@dataclass(frozen=True)
class Interpretation:
    """One reading of an unfinished game. The lower its `oddness`, the likelier it is."""

    view: View
    block: Block
    hidden_sign: str
    oddness: int
    fits: bool

    @property
    def covered(self) -> Layer:
        return self.view.grid.everything ^ self.view.grid.layer(self.view.numbers)


def games_in(block: Block) -> Iterator[Interpretation]:
    rows = block.cells.rows
    grid, places = grid_for(len(rows[0]), len(rows)), dict[str, Layer]()
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            places[sign] = places.get(sign, 0) | grid.bit((x, y))
    # Once a mine has gone off, the other mines that show were hidden cells just before.
    signs = sorted(places.keys() - {*"012345678"} - (MINES if _BLAST in places else set()))
    if len(signs) > _MOST_SIGNS or not places.keys() & {*"012345678"}:
        return
    for blank in [None, *([] if "0" in places else signs)]:
        yield from _with_blank(block, places, blank, [sign for sign in signs if sign != blank])


def _with_blank(
    block: Block, places: Mapping[str, Layer], blank: str | None, signs: list[str]
) -> Iterator[Interpretation]:
    grid = grid_for(len(block.cells.rows[0]), len(block.cells.rows))
    shown = {sign: places[sign] for sign in MINES & places.keys() if _BLAST in places}
    lost, blasts = sum(shown.values()), grid.cells(shown.get(_BLAST, 0))
    covered, blanks = lost + sum(places[sign] for sign in signs), places.get(blank or "0", 0)
    oddness, touches = oddness_of(blank).blank if blank else 0, bool(grid.grow(blanks) & covered)
    # A space may be mere padding, so it is a cell only where a frame or the rules confirm it.
    rows, is_framed = block.cells.rows, block.cells.is_framed
    has_margin = any(all(row[side] == " " for row in rows) for side in (0, -1))
    is_padding = (
        touches and (has_margin or not is_framed)
        if blank == " "
        else " " in signs and not is_framed
    )
    if oddness is None or is_padding or not signs:
        return
    numbers = {
        cell: 0 if sign == blank else int(sign)
        for sign in places.keys() - signs - shown.keys()
        for cell in grid.cells(places[sign])
    }
    numbers = dict(sorted(numbers.items(), key=lambda item: grid.index(item[0])))
    short = sum(n > (grid.around(cell) & covered).bit_count() for cell, n in numbers.items())
    fits = not short and _fits(View(grid, numbers))
    oddness += block.cells.doubt + _BLANK_BESIDE_HIDDEN * (touches and blank is not None)
    oddness += _NEARLY_ALL_BLANK * (
        blank is not None and blanks.bit_count() > 8 * covered.bit_count()
    )
    oddness += 0 if fits else _NO_LAYOUT_FITS + short
    for hidden, are_flags in product(signs, product([True, False], repeat=len(signs) - 1)):
        others = dict(zip((sign for sign in signs if sign != hidden), are_flags, strict=True))
        costs = [oddness_of(hidden).hidden]
        costs += [
            oddness_of(s).flag if is_flag else _SECOND_HIDDEN_SIGN * ({s, hidden} != _OUR_HIDDEN)
            for s, is_flag in others.items()
        ]
        flagged = [sign for sign, is_flag in others.items() if is_flag]
        if None in costs or any(s in FLAGS | MINES for s in others.keys() - flagged):
            continue
        flags = frozenset(grid.cells(sum(places[sign] for sign in flagged)))
        view = View(grid, numbers, flags)
        if lost:
            view = view.after_a_loss(frozenset(grid.cells(lost)), frozenset(blasts))
        # Only a sign that is not known as a flag needs the numbers to speak for it.
        if fits and {*flagged} - FLAGS and not _fits(view):
            costs.append(_FLAGS_ON_SAFE_CELLS)
        costs.append(_FLAG_BESIDE_BLANK * bool(blank and grid.grow(blanks) & grid.layer(flags)))
        yield Interpretation(view, block, hidden, oddness + sum(filter(None, costs)), fits)


def _fits(view: View) -> bool:
    """Whether some layout fits the numbers, with a mine under each flag."""
    position = Position(view.grid.width, view.grid.height, view.numbers, view.flags)
    return analyse(position, budget=Budget(_WORK)).consistent is not False
