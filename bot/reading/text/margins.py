"""What may stand round a board: labels, frames, banners and legends."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from string import ascii_uppercase, digits

from bot.game.formats.layout import LONGEST_SIDE
from bot.game.grid import column_name
from bot.reading.text.cells import BLANKS, NUMBERS, Written, canonical

Row = list[Written]


def label_series(count: int) -> Iterator[list[str]]:
    """The ways to name so many rows or columns."""
    yield [column_name(n) for n in range(count)]
    for first in 1, 0:
        numbers = range(first, first + count)
        yield [str(n) for n in numbers]
        yield [f"{n:02}" for n in numbers]
        yield [str(n % 10) for n in numbers]
        yield [(digits + ascii_uppercase)[n % 36] for n in numbers]
        yield [str(n) for n in reversed(numbers)]


def is_column_labels(row: Row) -> bool:
    """Whether it counts or spells up from the start, perhaps between corners."""
    if any(cell.hidden for cell in row):
        return False
    text = "".join(map(_unflagged, row))
    has_corners = row[0].symbol not in NUMBERS, row[-1].symbol not in NUMBERS | {"0"}
    first, last = (
        len(cell.symbol) * is_corner
        for cell, is_corner in zip((row[0], row[-1]), has_corners, strict=True)
    )
    return not _all_column_labels().isdisjoint({text, text[first:], text[first : len(text) - last]})


@cache
def _all_column_labels() -> frozenset[str]:
    return frozenset(
        "".join(series) for count in range(3, LONGEST_SIDE + 1) for series in label_series(count)
    )


def without_row_labels(rows: Sequence[Row]) -> list[Row] | None:
    """Take the labels off rows, or return None if they have none."""
    for series in label_series(len(rows)):
        left = _without_prefixes(rows, series, 1)
        if both := _without_prefixes(left or rows, series, -1):
            return both
        if left:
            return left
    return None


def may_be_frame(edge: Sequence[Written], inside: Sequence[Row]) -> bool:
    """Whether an outer row or column could be mere decoration."""
    symbols = {cell.symbol for cell in edge}
    if any(cell.hidden for cell in edge) or symbols & (NUMBERS | {"."}):
        return False
    used = {cell.symbol for row in inside for cell in row}
    if symbols & BLANKS:
        return not symbols & used and bool(used & BLANKS)
    return not symbols & {cell.symbol for row in inside for cell in row if not cell.hidden}


def _without_prefixes(rows: Sequence[Row], labels: Sequence[str], step: int) -> list[Row] | None:
    """Take a label off the start of each row, or off its end if `step` is -1."""
    stripped = []
    for row, label in zip(rows, labels, strict=True):
        end = row[::step][: len(label)]
        spelled = [*accumulate("|" if c.hidden else c.symbol[::step] for c in end)]
        if label[::step] not in spelled:
            return None
        stripped.append(row[::step][spelled.index(label[::step]) + 1 :][::step])
    return stripped


def _unflagged(cell: Written) -> str:
    """Spell out a flag emoji as two letters, as letter emoji side by side turn into one."""
    return "".join(map(canonical, cell.symbol))
