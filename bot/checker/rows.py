"""Finds a board's rows among titles, captions, code fences and other text."""

import re
from dataclasses import dataclass, field
from statistics import mode

from bot.checker.cells import Line, Written, read_line
from bot.game import UserError
from bot.render.shapes import Caption, caption_ending, height_in_header
from bot.text import grouped, phrase, plural

MAX_CHARACTERS = 100_000
MAX_SIDE = 50
TOO_LONG = phrase(
    "That is too long to be a board: the limit is {most} characters.", most=grouped(MAX_CHARACTERS)
)
BLANKS = frozenset("0⬜⬛🟦◻◼◽◾▫▪🔲🔳－")
NUMBERS = frozenset("12345678")

_HIDDEN_PLAIN_DIGIT = re.compile(r"\|\|[ `]*[0-8][ `]*\|\|")
# With fewer spoilers than this, a line that also has words is a title, such as "Mines: ||9||".
_SPOILERS_IN_A_ROW = 3

Row = list[Written]


@dataclass
class _Part:
    caption: Caption | None
    lines: list[Line] = field(default_factory=list)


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
    parts, height = _parts(text)
    # Another bot's title may look like a caption, but is not followed by the rows that it names.
    placed: list[tuple[int, list[Line]]] = []
    for part in parts:
        caption = part.caption
        if caption and len(part.lines) == caption.last_row - caption.first_row + 1:
            height = caption.height
            placed.append((caption.first_row, part.lines))
        elif caption:
            placed[-1][1].extend(part.lines)
        else:
            placed.append((1, part.lines))

    by_first_row: dict[int, list[Line]] = {}
    for first_row, rows in placed:
        # Discord can deliver a part twice, so only a different one is an error.
        if rows and by_first_row.setdefault(first_row, rows) != rows:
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


def _parts(text: str) -> tuple[list[_Part], int]:
    """The rows under each header or caption, and the height that a header gives, if any."""
    plain_digits = len(_HIDDEN_PLAIN_DIGIT.findall(text)) >= _SPOILERS_IN_A_ROW
    parts: list[_Part] = [_Part(None)]
    height = 0
    for raw in text.replace("\ufeff", "").replace("\\|", "|").splitlines():
        if promised := height_in_header(raw):
            height = promised
            parts.append(_Part(None))
            continue
        line = read_line(raw, plain_digits=plain_digits)
        caption = caption_ending(raw.rstrip()) if line.text_before or line.text_after else None
        if caption:
            line = read_line(raw[: caption.at], plain_digits=plain_digits)
        if _may_be_row(line):
            parts[-1].lines.append(line)
        if caption:
            parts.append(_Part(caption))
    return parts, height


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
