"""Recognises the bot's own lines by their shape, as their words may be in any language."""

import re
from typing import NamedTuple

_CODE_LINE = re.compile(r"^-# [^`\n]{0,40}`([0-9A-Z]{10,})`", re.MULTILINE)
_HEADER = re.compile(r"· [0-9]{1,2}×([0-9]{1,2}) · [^·]{1,40} ·")
# The ranges hold the combining marks of Latin, Indic and Thai letters.
_WORDS = r"(?:[^\W\d]|[\u0300-\u036f\u0900-\u0e7f .,:/()（）、：])"
_CAPTION = re.compile(
    rf"(?<![0-9]){_WORDS}*([0-9]{{1,2}})(?:[–-]([0-9]{{1,2}}))?{_WORDS}+([0-9]{{1,2}}){_WORDS}*$"
)
_LONGEST_CAPTION = 50


class Caption(NamedTuple):
    """The line above a later part of a split board. It begins at index `at` of its line."""

    first_row: int
    last_row: int
    height: int
    at: int


def find_code(text: str) -> str | None:
    found = _CODE_LINE.search(text)
    return found[1] if found else None


def height_in_header(line: str) -> int | None:
    found = _HEADER.search(line)
    return int(found[1]) if found else None


def caption_ending(line: str) -> Caption | None:
    """Find a caption such as "Rows 5–7 of 16" at a line's end, where pasting may have left it."""
    found = _CAPTION.search(line, max(0, len(line) - _LONGEST_CAPTION))
    if not found:
        return None
    caption = Caption(int(found[1]), int(found[2] or found[1]), int(found[3]), found.start())
    return caption if 1 < caption.first_row <= caption.last_row <= caption.height else None
