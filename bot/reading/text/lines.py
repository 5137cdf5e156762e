"""The lines of a text, with our own split boards put in order and checked for gaps."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, groupby

from bot.chat.shapes import Caption, caption_ending, height_in_header
from bot.game import UserError
from bot.reading.text.cells import Piece, Token, pieces_of
from bot.text import phrase

SEVERAL_BOARDS = phrase("There is more than one board there. Check one at a time.")
# With fewer cells than this, a line that also has words is a title, such as "Mines: ||9||".
_CELLS_IN_A_ROW = 3


class PartOfABoard(UserError):
    """Raised for some messages of a split board. `rows` has their lines, by row from 0."""

    def __init__(self, rows: Mapping[int, "Line"], height: int) -> None:
        self.rows = rows
        super().__init__(
            phrase(
                "That is only part of a split board: {rows} of its {height} rows. Check its last "
                "message, which has the code, and I will judge the whole board.",
                rows=len(rows),
                height=height,
            )
        )


@dataclass(frozen=True)
class Line:
    """The longest stretch without words of a line that may be a row."""

    pieces: list[Piece]
    has_words: bool = False
    is_broken: bool = False  # it has spoilers outside that stretch, or one that never closes
    follows_a_gap: bool = field(default=False, compare=False)
    letters: int = field(default=0, compare=False)  # in its words
    prose_above: int = field(default=0, compare=False)  # lines with words, since the text began


@dataclass
class _Part:
    caption: Caption | None
    lines: list[Line] = field(default_factory=list)


def lines_of(text: str, *, bold: bool = True) -> list[Line]:
    parts, height = _parts(text, bold)
    # Another bot's title may look like a caption, but is not followed by the rows that it names.
    placed: list[tuple[int, list[Line]]] = []
    for part in parts:
        caption = part.caption
        if caption and len(part.lines) == caption.last_row - caption.first_row + 1:
            height = caption.height
            placed.append(
                (caption.first_row, [replace(line, follows_a_gap=False) for line in part.lines])
            )
        elif caption:
            placed[-1][1].extend(part.lines)
        else:
            placed.append((1, part.lines))

    by_first_row: dict[int, list[Line]] = {}
    for first_row, rows in placed:
        # Discord can deliver a part twice, so only a different one is an error.
        if rows and by_first_row.setdefault(first_row, rows) != rows:
            raise UserError(SEVERAL_BOARDS)
    lines = [line for first_row in sorted(by_first_row) for line in by_first_row[first_row]]
    if 0 < len(lines) < height:
        numbered = (enumerate(rows, first - 1) for first, rows in by_first_row.items())
        raise PartOfABoard(dict(chain(*numbered)), height)
    return lines


def _parts(text: str, bold: bool) -> tuple[list[_Part], int]:
    """The lines under each header or caption, and the height that a header gives, if any."""
    parts, height, is_gap, prose = [_Part(None)], 0, False, 0
    for raw, is_hidden, is_unclosed in _with_spoiler_state(
        re.sub(r"\ufeff|\\(?=[|*_])", "", text).splitlines()
    ):
        if promised := height_in_header(raw):
            height = promised
            parts.append(_Part(None))
            continue
        pieces = pieces_of(raw, is_hidden=is_hidden, bold=bold)
        has_words = any(piece.kind is Token.WORD for piece in pieces)
        if caption := caption_ending(raw.rstrip()) if has_words else None:
            pieces = pieces_of(raw[: caption.at], is_hidden=is_hidden, bold=bold)
        # Our own boards are all emoji, and their notes and codes must not count as rows.
        is_plain = all(piece.kind in (Token.WORD, Token.SIGN) for piece in pieces)
        is_note = is_plain and (height or raw.lstrip().startswith("-# "))
        if line := None if is_note else _as_row(pieces, is_unclosed, is_gap):
            parts[-1].lines.append(replace(line, prose_above=prose))
        prose += has_words and (line is None or line.letters > len(line.pieces))
        is_gap = line is None
        if caption:
            parts.append(_Part(caption))
    return parts, height


def _with_spoiler_state(lines: list[str]) -> Iterator[tuple[str, bool, bool]]:
    """Each line, whether it begins inside a spoiler, and whether it opens one that never closes."""
    uneven = [number for number, line in enumerate(lines) if line.count("||") % 2]
    openers, closers = set(uneven[::2]), set(uneven[1::2])
    unclosed = uneven[-1] if len(uneven) % 2 else None
    is_hidden = False
    for number, line in enumerate(lines):
        yield line, is_hidden, number == unclosed
        is_hidden = (
            number != unclosed and number not in closers and (is_hidden or number in openers)
        )


def _as_row(pieces: list[Piece], is_unclosed: bool, follows_a_gap: bool) -> Line | None:
    def cells(stretch: list[Piece], *kinds: Token) -> int:
        return sum(len(piece.run) or 1 for piece in stretch if piece.kind in kinds)

    stretches = [
        [*group]
        for is_word, group in groupby(pieces, lambda p: p.kind is Token.WORD)
        if not is_word
    ]
    longest = max(
        stretches,
        key=lambda each: (cells(each, Token.SPOILER), cells(each, Token.SYMBOL) + len(each)),
        default=[],
    )
    has_words = len(longest) < len(pieces)
    if (
        has_words
        and cells(longest, Token.SPOILER, Token.SYMBOL) < _CELLS_IN_A_ROW
        and len(longest) <= _CELLS_IN_A_ROW
    ):
        return None
    if len(longest) < 2 and not cells(longest, Token.SPOILER):
        return None
    is_broken = is_unclosed or cells(longest, Token.SPOILER) < cells(pieces, Token.SPOILER)
    letters = sum(len(piece.symbol) for piece in pieces if piece.kind is Token.WORD)
    return Line(longest, has_words, is_broken, follows_a_gap, letters)
