"""Finds a board with no spoilers in a text, in ways that account for every other line."""

import re
from collections.abc import Sequence, Set
from functools import cache
from itertools import groupby, pairwise, product, takewhile
from typing import NamedTuple

from bot.game.formats.layout import LONGEST_SIDE
from bot.reading.text.cells import one_sign_each
from bot.reading.text.columns import PUNCTUATION, SURELY_LABELS, Cells, ways_to_cut
from bot.reading.text.counts import states_a_count
from bot.reading.text.margins import label_series
from bot.reading.text.signs import FLAGS, HIDDEN, HIDDEN_OR_BLANK

MOST_LINES = 300  # for 50 rows, with rules between them and some words round them
_LONGEST_LINE = 400
_MOST_LETTERS = 3  # one each for hidden, blank and flag
_MOST_TRIMMED = 3
_AS_WIDE_AS_A_ROW = 4
_EMPTY = " \t,;"
_NOISE = re.compile(r"```(?:[a-z]{2,9}$)?|[`\\\u200b-\u200f\u2060\ufe0e\ufe0f]|^> ", re.MULTILINE)
_BOLD = re.compile(r"\*\*([^\s*])\*\*")
_NUMBER = re.compile(r"\s*-?[0-9]{1,3}\s*")
_DRAWN_RULE = re.compile(r"(?=.*\+[-=+]|.*[-=]\+|.*--\|-)[-=+|: ]+|[🔼➖]*🔼[🔼➖]*")
_DASHES = re.compile(r"[| ]*([-=_*~])\1\1+[| ]*")


class Block(NamedTuple):
    cells: Cells
    remarks: list[str]  # the other lines
    stray: int | None = None  # the number of one of those that may be a row after all


def blocks_in(text: str) -> list[Block]:
    """List the blocks that account for every line, or for all but one `stray`."""
    raw = text.splitlines() or [""]
    if len(raw) > MOST_LINES or max(map(len, raw)) > 20 * _LONGEST_LINE:
        return []
    lines = _tidied("\n".join(raw)).split("\n")
    is_prose = [
        states_a_count(said) or _is_prose(line) for said, line in zip(raw, lines, strict=True)
    ]
    runs = [[*run] for prose, run in groupby(range(len(lines)), is_prose.__getitem__) if not prose]
    run = max(runs, key=lambda run: sum(len(_signs(lines[at])) for at in run), default=[])
    found: list[Block] = []
    for kept in _choices_of_rows(lines, run):
        others = [at for at in range(len(lines)) if at not in kept]
        for cells in ways_to_cut([lines[at] for at in kept]):
            doubts = {at: _doubt_about(lines[at], cells, is_prose=is_prose[at]) for at in others}
            strays = [at + 1 for at in others if doubts[at] is None]
            doubt = sum(filter(None, doubts.values())) + _doubt_about_gaps(lines, kept, cells)
            width = len(cells.rows[0])
            is_ragged = len(strays) == 1 and len(_signs(lines[strays[0] - 1])) != width
            if (is_ragged or not strays) and width <= LONGEST_SIDE:
                cells = cells._replace(doubt=cells.doubt + doubt)
                found.append(Block(cells, [raw[at] for at in others], *strays))
    found.sort(key=lambda block: -block.cells.doubt)
    return [*{(block.cells.rows, block.stray): block for block in found}.values()]


def _tidied(text: str) -> str:
    if not all(line.startswith("> ") for line in text.split("\n") if ">" in line or "?" in line):
        text = re.sub("(?m)^> ", "\u200b> ", text)  # these are flags, and no quotation
    if len(_BOLD.findall(text)) > text.count("\n"):
        text = _BOLD.sub(r"\1", text)
    text = re.sub("[│┃║]", "|", one_sign_each(_NOISE.sub("", text)))
    return re.sub("[\u2500-\u257f—]", "+", re.sub(r"[^\S\n\t]", " ", text))


def _signs(line: str) -> str:
    return "".join(sign for sign in line if sign not in PUNCTUATION)


def _is_prose(line: str) -> bool:
    letters = {*filter(str.isalpha, re.sub(r"^\s*[A-Za-z]\b", "", line))}  # less a row's label
    return len(letters) > _MOST_LETTERS or len(line) > _LONGEST_LINE


def _choices_of_rows(lines: Sequence[str], run: Sequence[int]) -> set[tuple[int, ...]]:
    """Which lines of a run may be the rows: all but rules, and a few at either end."""
    with_rules = [at for at in run if lines[at].strip()]
    run = [at for at in run if not _DRAWN_RULE.fullmatch(lines[at])]
    written = [at for at in run if lines[at].strip()]
    is_double_spaced = all(b - a > 1 for a, b in pairwise(written))
    width = max((len(lines[at]) for at in written), default=0)
    # An empty line among the rows may be a row of blanks, and so may one that is as wide as they.
    run = [
        at
        for at in run
        if at in written
        or (
            written
            and not is_double_spaced
            and (written[0] < at < written[-1] or len(lines[at]) == width)
        )
    ]
    undashed = [at for at in run if not _DASHES.fullmatch(lines[at])]
    ungrouped = [at for at in run if lines[at].strip(_EMPTY)]
    ends = range(_MOST_TRIMMED + 1)
    choices = (
        each[top : len(each) - bottom]
        for each in {*map(tuple, (run, undashed, ungrouped, with_rules))}
        for top, bottom in product(ends, ends)
    )
    return {tuple(each) for each in choices if 1 < len(each) <= LONGEST_SIDE}


def _doubt_about_gaps(lines: Sequence[str], kept: Sequence[int], cells: Cells) -> int:
    """How odd it is that the empty lines among the rows only put them in groups."""
    signs, doubt = {*"".join(cells.rows)}, 0
    for (above, below), rows in zip(pairwise(kept), pairwise(cells.rows), strict=True):
        is_a_gap = any(not line.strip(_EMPTY) for line in lines[above + 1 : below])
        may_be_blanks = {*"".join(rows)} <= {*" 12345678"} and "0" not in signs
        doubt += _AS_WIDE_AS_A_ROW * (is_a_gap and (may_be_blanks or " " in signs))
    is_double_spaced = all(below - above > 1 for above, below in pairwise(kept))
    return 0 if is_double_spaced else doubt


def _doubt_about(line: str, cells: Cells, *, is_prose: bool) -> int | None:
    """How odd it is that a line is no part of the board. None if it can't be left out."""
    width, height = len(cells.rows[0]), len(cells.rows)
    size = rf"(?<![0-9])(?:{width} ?[x×, ] ?{height}|{height} ?[x×, ] ?{width})(?![0-9])"
    signs = _signs(re.sub(size, "", line) if is_prose or len(_signs(line)) < width else line)
    if not signs and len(re.findall(r"""(['"]) ?\1""", line)) >= width:
        return None  # a row of quoted spaces
    if len(signs) == width and _DRAWN_RULE.fullmatch(line) and {*signs} & {*"".join(cells.rows)}:
        return _AS_WIDE_AS_A_ROW  # as `+-+-+` may be flags and hidden cells
    if not signs or _DRAWN_RULE.fullmatch(line):
        return _AS_WIDE_AS_A_ROW * (line.isspace() and len(line) >= width)
    if labelled := columns_labelled(signs):
        may_be_a_row = signs.isdigit() and len(signs) == width < SURELY_LABELS
        return int(may_be_a_row) if width == labelled else None
    if _NUMBER.fullmatch(line) and len(signs) < width - 1:
        return 0
    own = {*"012345678", *"".join(cells.rows), *HIDDEN}
    is_like_a_row = _has_a_row(line, signs, own | FLAGS, width)
    if is_prose:
        return None if is_like_a_row else 0
    is_a_long_rule = _DASHES.fullmatch(line) and len(signs) >= width + 2
    letters = sum(map(str.isalpha, {*signs} - own - FLAGS))
    is_a_word = letters > 1 or (letters and len(signs) < width - 1)
    if is_like_a_row if is_a_word else own & {*signs} and not is_a_long_rule:
        return None
    return _AS_WIDE_AS_A_ROW * (len(signs) == width)


def _has_a_row(line: str, signs: str, own: Set[str], width: int) -> bool:
    """Whether a line may be a row with a remark beside it. A space counts only if it is `own`."""
    ends = signs[:width], signs[-width:], line[:width]
    if any(4 * sum(sign in own for sign in end) >= 3 * max(4, width) for end in ends):
        return True
    is_a_cell = (own | HIDDEN_OR_BLANK).__contains__
    runs = (len([*takewhile(is_a_cell, each)]) for each in (signs, signs[::-1]))
    return any(width <= run <= width + 2 for run in runs)  # as `h` and `p` may be cells too


def columns_labelled(line: str) -> int | None:
    """How many columns a line names, if it counts or spells up from the start."""
    return _widths_by_labels().get(re.sub(r"^\W+|\W+$", "", _signs(line[:_LONGEST_LINE])).upper())


@cache
def _widths_by_labels() -> dict[str, int]:
    widths = range(3, LONGEST_SIDE + 1)
    return {"".join(series): width for width in widths for series in label_series(width)}
