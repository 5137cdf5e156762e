"""Finds a board's rows among titles, captions, code fences and other text."""

import re
from statistics import mode

from bot.checker.cells import Line, Written, read_line
from bot.game import UserError
from bot.text import grouped, phrase, plural

MAX_CHARACTERS = 100_000
MAX_SIDE = 50
TOO_LONG = phrase(
    "That is too long to be a board: the limit is {most} characters.", most=grouped(MAX_CHARACTERS)
)
BLANKS = frozenset("0⬜⬛🟦◻◼◽◾▫▪🔲🔳－")
NUMBERS = frozenset("12345678")

_OUR_HEADER = re.compile(r"· \d{1,2}×(\d{1,2}) · \d+ mines? ·")
_OUR_CAPTION = re.compile(r"Rows? (\d{1,2})(?:[–-]\d{1,2})? of (\d{1,2})")
_HIDDEN_PLAIN_DIGIT = re.compile(r"\|\|[ `]*[0-8][ `]*\|\|")
# With fewer spoilers than this, a line that also has words is a title, such as "Mines: ||9||".
_SPOILERS_IN_A_ROW = 3

Row = list[Written]


def find_rows(text: str) -> list[Row]:
    """The rectangle of cells in `text`. Raises `UserError` with the reason if there is none."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(TOO_LONG)
    lines = _without_decoration(_join_parts(text))
    if len(lines) < 2 or not any(_is_countable(cell) for line in lines for cell in line.cells):
        raise UserError(
            phrase("I can't find a board there: it should be rows of cells like `||1️⃣||`.")
        )

    for number, line in enumerate(lines, 1):
        if line.text_after:
            raise UserError(
                phrase("Row {row} has a broken spoiler, or text that is not a cell.", row=number)
            )
    width = mode(len(line.cells) for line in lines)
    for number, line in enumerate(lines, 1):
        if len(line.cells) != width:
            raise UserError(
                plural(
                    "The rows are ragged: row {row} has {count} cell, not {width}.",
                    "The rows are ragged: row {row} has {count} cells, not {width}.",
                    len(line.cells),
                    row=number,
                    width=width,
                )
            )
    if max(width, len(lines)) > MAX_SIDE:
        raise UserError(
            phrase(
                "That board is {width}×{height}; the limit is {most}×{most}.",
                width=width,
                height=len(lines),
                most=MAX_SIDE,
            )
        )
    return [line.cells for line in lines]


def _join_parts(text: str) -> list[Line]:
    """The lines that may be rows. Our own split boards are put in order, and checked for gaps."""
    plain_digits = len(_HIDDEN_PLAIN_DIGIT.findall(text)) >= _SPOILERS_IN_A_ROW
    text = _OUR_CAPTION.sub(r"\n\g<0>\n", text.replace("\ufeff", "").replace("\\|", "|"))
    parts: list[tuple[int, list[Line]]] = [(1, [])]
    height = 0
    for raw in text.splitlines():
        if header := _OUR_HEADER.search(raw):
            height = int(header[1])
            parts.append((1, []))
        elif caption := _OUR_CAPTION.fullmatch(raw):
            height = int(caption[2])
            parts.append((int(caption[1]), []))
        elif _may_be_row(line := read_line(raw, plain_digits=plain_digits)):
            parts[-1][1].append(line)

    by_first_row: dict[int, list[Line]] = {}
    for first_row, part in parts:
        # Discord can deliver a part twice, so only a different one is an error.
        if part and by_first_row.setdefault(first_row, part) != part:
            raise UserError(phrase("There is more than one board there. Check one at a time."))
    lines = [line for first_row in sorted(by_first_row) for line in by_first_row[first_row]]
    if 0 < len(lines) < height:
        raise UserError(
            phrase(
                "That is only part of a split board: {rows} of its {height} rows. "
                "`spoilsweeper solve` can read all the parts pasted together, or the board's code.",
                rows=len(lines),
                height=height,
            )
        )
    return lines


def _may_be_row(line: Line) -> bool:
    if line.text_before or line.text_after:
        return line.hidden_count >= _SPOILERS_IN_A_ROW
    return bool(line.hidden_count) or (len(line.cells) > 1 and any(map(_is_countable, line.cells)))


def _without_decoration(lines: list[Line]) -> list[Line]:
    """Drop a legend or a counter, such as "💣 1️⃣0️⃣", from above or below the board."""
    width = mode([len(line.cells) for line in lines] or [0])

    def is_decoration(line: Line) -> bool:
        is_banner = not line.hidden_count and not all(map(_is_countable, line.cells))
        return len(line.cells) != width and (is_banner or line.text_before)

    kept = [number for number, line in enumerate(lines) if not is_decoration(line)]
    return lines[kept[0] : kept[-1] + 1] if kept else []


def _is_countable(cell: Written) -> bool:
    return cell.symbol in NUMBERS or cell.symbol in BLANKS
