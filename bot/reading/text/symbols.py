"""Lets the counts decide which symbols are mines, and what the unknown ones stand for."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from bot.game.formats import Layout
from bot.game.grid import Grid, Layer, grid_for
from bot.reading.text.cells import BLANKS, NUMBERS
from bot.reading.text.margins import Row

_USUAL_MINES = frozenset("💣💥")
_PLAIN_GRID = frozenset("*.·0") | NUMBERS
_MOST_KINDS_OF_MINE = 3
_MOST_UNKNOWN = 13
_NUMBER_IN_A_NAME = re.compile(r"<A?:\D*([0-8]):")


class Meaning(NamedTuple):
    layout: Layout
    misfits: int  # cells that don't match the mines around them
    unknown: int  # symbols that are neither numbers nor blanks on sight


def places_of(rows: Sequence[Row]) -> tuple[Grid, dict[str, Layer]]:
    """Return the rows' grid, and the cells that have each symbol."""
    grid = grid_for(len(rows[0]), len(rows))
    places: dict[str, Layer] = {}
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            places[cell.symbol] = places.get(cell.symbol, 0) | grid.bit((x, y))
    return grid, places


def meaning_of(rows: Sequence[Row]) -> Meaning | None:
    """Work out what the symbols stand for, with the fewest misfits. None if they are no board."""
    grid, places = places_of(rows)
    if (
        "*" in places
        and places.keys() <= _PLAIN_GRID
        and not any(c.hidden for row in rows for c in row)
    ):
        # There a dot is any safe cell, and so is a 0 if there are no other numbers.
        digits = places.keys() - {*"*.·"} if places.keys() & NUMBERS else ()
        return _meaning(grid, places, places["*"], {digit: int(digit) for digit in digits})

    best: tuple[int, Layer, dict[str, int]] | None = None
    for kinds in _possible_mines(places):
        mines = sum(places[symbol] for symbol in kinds)
        if len(kinds) > 1 and 2 * mines.bit_count() > grid.width * grid.height:
            continue  # if enough symbols are mines, anything fits
        misfits, values = _values(
            grid, {s: cells for s, cells in places.items() if s not in kinds}, mines
        )
        if best is None or misfits < best[0]:
            best = misfits, mines, values
        if not misfits:
            break
    if best is None or not (places.keys() & (NUMBERS | BLANKS) or len({*best[2].values()}) > 1):
        return None
    named = _trusted_names(places, best[2])
    mines = best[1] & ~sum(places[symbol] for symbol in named)
    return _meaning(grid, places, mines, best[2] | named)


def _meaning(
    grid: Grid, places: Mapping[str, Layer], mines: Layer, values: Mapping[str, int]
) -> Meaning:
    numbers = {
        cell: value for symbol, value in values.items() for cell in grid.cells(places[symbol])
    }
    layout = Layout(
        grid, mines, numbers=dict(sorted(numbers.items(), key=lambda item: item[0][::-1]))
    )
    return Meaning(layout, len(layout.wrong_numbers()), len(places.keys() - NUMBERS - BLANKS))


def _possible_mines(places: Mapping[str, Layer]) -> Iterator[set[str]]:
    unknown = sorted(places.keys() - NUMBERS - BLANKS)
    if not unknown:
        yield set()
        yield from ({blank} for blank in sorted(places.keys() & BLANKS))
        return
    sure = set(unknown) & _USUAL_MINES
    if places.keys() & NUMBERS:
        yield set(unknown)
        commonest = max(unknown, key=lambda symbol: places[symbol].bit_count())
        yield set(unknown) - ({commonest} - sure) or {commonest}
    if len(unknown) <= _MOST_UNKNOWN:
        for count in range(not sure, _MOST_KINDS_OF_MINE + 1):
            yield from (
                sure.union(more) for more in combinations(sorted(set(unknown) - sure), count)
            )


def _values(grid: Grid, places: Mapping[str, Layer], mines: Layer) -> tuple[int, dict[str, int]]:
    """Give each symbol a number, and count the misfits.

    An unknown symbol gets the count that most of its cells have. Only 0 can have two symbols.
    """
    touching = _by_count(grid, mines)
    values = {s: int(s) if s in NUMBERS else 0 for s in places.keys() & (NUMBERS | BLANKS)}
    for symbol in sorted(places.keys() - values.keys(), key=lambda s: (-places[s].bit_count(), s)):
        free = (count for count in range(9) if not count or count not in values.values())
        values[symbol] = max(free, key=lambda count: (places[symbol] & touching[count]).bit_count())
    return sum((places[s] & ~touching[value]).bit_count() for s, value in values.items()), values


def _by_count(grid: Grid, mines: Layer) -> list[Layer]:
    """The cells that touch no mine, one mine, and so on."""
    touching = [grid.everything] + [0] * 8
    for step in 1, grid.stride - 1, grid.stride, grid.stride + 1:
        for one_more in mines << step, mines >> step:
            touching = [
                now & ~one_more | fewer & one_more
                for now, fewer in zip(touching, [0, *touching], strict=False)
            ]
    return touching


def _trusted_names(symbols: Iterable[str], values: Mapping[str, int]) -> dict[str, int]:
    """Take custom emoji such as `:ms3:` at their word, if most of them are rightly named."""
    named = {
        symbol: int(found[1]) for symbol in symbols if (found := _NUMBER_IN_A_NAME.match(symbol))
    }
    if len({symbol.partition(str(number))[0] for symbol, number in named.items()}) > 1:
        named = {s: number for s, number in named.items() if s in values}  # such as `bomb2`
    agreeing = sum(values.get(symbol) == number for symbol, number in named.items())
    return named if agreeing >= 2 and 2 * agreeing > len(named) else {}
