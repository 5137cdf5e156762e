"""The rectangles of cells that some lines could stand for, likeliest first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from bot.game import UserError
from bot.game.formats.layout import LONGEST_SIDE, too_large
from bot.reading.text.cells import BLANKS, NUMBERS, Token, Written
from bot.reading.text.lines import Line
from bot.reading.text.margins import Row, is_column_labels, may_be_frame, without_row_labels
from bot.reading.text.scraps import is_scrap
from bot.text import phrase, plural

NO_BOARD = phrase("I can't find a board there: it should be rows of cells like `||1️⃣||`.")

_COUNTABLE = NUMBERS | BLANKS
# Which spoilers with several symbols are runs of cells, and not one mine of several characters.
_RUNS: tuple[Callable[[tuple[str, ...]], bool], ...] = (
    lambda run: True,
    lambda run: bool(_COUNTABLE & {*run}),
    lambda run: bool(_COUNTABLE & {*run}) or len({*run}) == 1,
    lambda run: False,
)


@dataclass(frozen=True)
class Shape:
    rows: list[Row]
    is_doubtful: bool = field(default=False, compare=False)  # the text could be cut another way
    has_lost_a_line: bool = field(
        default=False, compare=False
    )  # or anything else that looked like cells


def shapes_of(lines: Sequence[Line]) -> Iterator[Shape | UserError]:
    """Yield each rectangle that the lines may be, or the error of a reading that gives none."""
    pieces = [piece for line in lines for piece in line.pieces]
    hidden = Counter(
        piece.symbol.isascii() and len(piece.symbol) == 1
        for piece in pieces
        if piece.kind is Token.SPOILER
    )
    has_emoji = hidden[False] > hidden[True] or (
        not hidden and sum(p.kind is Token.SYMBOL for p in pieces) * 2 > len(pieces)
    )
    has_runs = any(piece.run for piece in pieces)
    tried = []
    for with_signs, is_run in product([not has_emoji, has_emoji], _RUNS if has_runs else _RUNS[:1]):
        rows = [(line, row) for line in lines if (row := _cells(line, with_signs, is_run))]
        if rows not in tried:
            tried.append(rows)
            # Among plain digits, the signs that were passed over may have been cells.
            yield from _rectangles(rows, may_lack_cells=not (with_signs or has_emoji))


def _cells(line: Line, with_signs: bool, is_run: Callable[[tuple[str, ...]], bool]) -> Row:
    return [
        Written(symbol, piece.kind is Token.SPOILER)
        for piece in line.pieces
        if with_signs or piece.kind is not Token.SIGN
        for symbol in (piece.run if piece.run and is_run(piece.run) else [piece.symbol])
    ]


def _rectangles(
    found: list[tuple[Line, Row]], *, may_lack_cells: bool
) -> Iterator[Shape | UserError]:
    width = _usual_width([row for _, row in found])
    kept = _without_solution(_without_titles(found, width))
    if len(kept) > LONGEST_SIDE + 2:
        yield too_large(width, len(kept))
        return
    lines, rows = [line for line, _ in kept], [row for _, row in kept]
    if is_scrap(lines, width, [line for line, _ in found]):
        yield UserError(NO_BOARD)
        return
    gaps = {line.follows_a_gap for line in lines[1:]}
    has_lost = any(
        2 * len(row) > width + 1 and (line, row) not in kept
        for line, row in found[: 2 * LONGEST_SIDE]
    )
    ways = [*_trimmings(rows)]
    is_doubtful = len(ways) > 1 or len(gaps) > 1 or has_lost
    broken = next((number for number, line in enumerate(lines, 1) if line.is_broken), None)
    if broken:
        yield UserError(
            phrase("Row {row} has a broken spoiler, or text that is not a cell.", row=broken)
        )
    for way in ways:
        if error := _fault_of(way):
            yield error
        for rectangle in [way] if not error else _without_legends(way):
            lost = has_lost or may_lack_cells or len(rectangle) < len(rows)
            if not _fault_of(rectangle):
                yield Shape(rectangle, is_doubtful or bool(error or broken), lost)


def _usual_width(rows: Sequence[Row]) -> int:
    with_spoilers = [row for row in rows if any(cell.hidden for cell in row)]
    widths = Counter(map(len, with_spoilers if len(with_spoilers) > 1 else rows))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _without_titles(found: list[tuple[Line, Row]], width: int) -> list[tuple[Line, Row]]:
    """Drop titles, rules, counters such as "💣 1️⃣0️⃣", and labels narrower than a row."""
    full = [row for _, row in found if len(row) == width]
    shown = {cell.symbol for row in full for cell in row if not cell.hidden}
    has_spoilers = any(cell.hidden for row in full for cell in row)

    used = {cell.symbol for row in full for cell in row}

    def is_title(line: Line, row: Row) -> bool:
        symbols, is_short = {cell.symbol for cell in row}, len(row) < width - 1
        if is_column_labels(row):
            return len(row) != width or not symbols & NUMBERS
        if len(row) == width:
            return False
        if line.has_words and is_short:
            return True
        if any(cell.hidden for cell in row):
            return False
        # With no spoilers, the mines are in the open too.
        strangers = symbols - _COUNTABLE - (shown if has_spoilers or not is_short else set())
        return len(row) < 2 or (
            bool(strangers) and (is_short or len(symbols) == 1 or not symbols & used)
        )

    return [(line, row) for line, row in found if not is_title(line, row)]


def _without_solution(found: list[tuple[Line, Row]]) -> list[tuple[Line, Row]]:
    """Drop a second copy of the board below it, which is its solution."""
    half = len(found) // 2
    if half < 2 or len(found) % 2:
        return found
    board, again = found[:half], found[half:]
    is_apart = again[0][0].follows_a_gap and not all(line.follows_a_gap for line, _ in found[1:])
    if not is_apart and not all(len(line.pieces) == 1 for line, _ in again):
        return found
    if [len(row) for _, row in board] != [len(row) for _, row in again]:
        return found
    first, second = ([cell.symbol for _, row in part for cell in row] for part in (board, again))
    is_alike = len({*zip(first, second, strict=True)}) == len({*first}) == len({*second})
    return board if is_alike else found


def _trimmings(rows: list[Row]) -> Iterator[list[Row]]:
    """Yield the rows with and without whatever round the edges could be labels or a frame."""

    def is_margin(row: Row) -> bool:
        return is_column_labels(row) or may_be_frame(row, [each[1:-1] for each in rows[1:-1]])

    tops = (0, 1) if len(rows) > 2 and is_margin(rows[0]) else (0,)
    bottoms = (0, 1) if len(rows) > 2 and is_margin(rows[-1]) else (0,)
    for top, bottom in product(tops, bottoms):
        inner = rows[top : len(rows) - bottom]
        yield inner
        if len(inner) > 1 and (unlabelled := without_row_labels(inner)):
            yield unlabelled
        sides, middle = (
            [cell for row in inner for cell in (row[0], row[-1])],
            [row[1:-1] for row in inner],
        )
        if sides and all(middle) and may_be_frame(sides, middle):
            yield middle


def _without_legends(rows: list[Row]) -> Iterator[list[Row]]:
    """Yield the rows with a legend cut off either side.

    A legend beside a few rows is in the open, and is more than numbers and blanks.
    """

    def is_legend(cells: Row) -> bool:
        return not any(c.hidden for c in cells) and any(c.symbol not in _COUNTABLE for c in cells)

    width = min(map(len, rows), default=0)
    longer = [row for row in rows if len(row) > width]
    if width and 2 * len(longer) <= len(rows) + 1:
        if all(is_legend(row[width:]) for row in longer):
            yield [row[:width] for row in rows]
        if all(is_legend(row[:-width]) for row in longer):
            yield [row[-width:] for row in rows]


def _fault_of(rows: list[Row]) -> UserError | None:
    if len(rows) < 2 or not all(rows):
        return UserError(NO_BOARD)
    width = _usual_width(rows)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            return UserError(
                plural(
                    "The rows are ragged: row {row} has {count} cell, not {width}.",
                    "The rows are ragged: row {row} has {count} cells, not {width}.",
                    len(row),
                    row=number,
                    width=width,
                )
            )
    return too_large(width, len(rows)) if max(width, len(rows)) > LONGEST_SIDE else None
