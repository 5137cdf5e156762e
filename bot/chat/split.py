"""Splits any grid into messages that Discord shows in full."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from bot.chat.markdown import MAX_CHARACTERS, MAX_NODES, ZERO_WIDTH_SPACE, count_nodes
from bot.text import Language, joined, phrase


@dataclass(frozen=True)
class Sheet:
    """A grid of cells, with the text that goes above and below it."""

    header: str
    rows: Sequence[Sequence[str]]
    footer: str = ""
    max_characters: int = MAX_CHARACTERS
    tip: str = ""  # a line under the header, unless it would cost another message


def split(sheet: Sheet, language: Language) -> list[str] | None:
    """Split a sheet evenly into as few messages as fit. Returns None if a row fits in none."""
    return language.wholly(partial(_with_or_without_tip, sheet))


def packed(paragraphs: Iterable[str], language: Language) -> list[str]:
    """Join paragraphs into as few messages as hold them, with no paragraph cut."""
    messages: list[str] = []
    for paragraph in map(language, paragraphs):
        both = "\n\n".join([*messages[-1:], paragraph])
        if len(both) <= MAX_CHARACTERS and count_nodes(both) <= MAX_NODES:
            messages[-1:] = [both]
        else:
            messages.append(paragraph)
    return messages


def _with_or_without_tip(sheet: Sheet, language: Language) -> list[str] | None:
    tipped = _split(replace(sheet, header=joined("\n", [sheet.header, sheet.tip])), language)
    if not sheet.tip or (tipped and len(tipped) == 1):
        return tipped
    plain = _split(sheet, language)
    return tipped if tipped and plain and len(tipped) == len(plain) else plain


def _split(sheet: Sheet, language: Language) -> list[str] | None:
    lines = [ZERO_WIDTH_SPACE.join(row) for row in sheet.rows]
    height = len(lines)
    header, footer = language(sheet.header), language(sheet.footer)
    characters = [0, *accumulate(len(line) + 1 for line in lines)]
    nodes = [0, *accumulate(sum(map(count_nodes, row)) for row in sheet.rows)]
    header_nodes, footer_nodes = count_nodes(header), count_nodes(footer)

    def frame(first: int, end: int) -> tuple[str, str]:
        top = language(_caption(first, end, height)) if first else header
        return top, f"\n{footer}" if footer and end == height else ""

    def fits(first: int, end: int) -> bool:
        frame_nodes = (0 if first else header_nodes) + (footer_nodes if end == height else 0)
        if nodes[end] - nodes[first] + frame_nodes > MAX_NODES:
            return False
        length = characters[end] - characters[first] + sum(map(len, frame(first, end)))
        return length <= sheet.max_characters

    def message(first: int, end: int) -> str:
        top, bottom = frame(first, end)
        return "\n".join([top, *lines[first:end]]) + bottom

    spans = [(0, height)] if height and fits(0, height) else _best_spans(height, fits)
    return None if spans is None else [message(*span) for span in spans]


def _best_spans(height: int, fits: Callable[[int, int], bool]) -> list[tuple[int, int]] | None:
    # plans[n] is the best way to send the first n rows: the fewest messages, and then the least
    # sum of squared heights, which is the most even spread.
    plans: dict[int, tuple[int, int, list[tuple[int, int]]]] = {0: (0, 0, [])}
    for end in range(1, height + 1):
        choices = [
            (count + 1, unevenness + (end - first) ** 2, [*spans, (first, end)])
            for first, (count, unevenness, spans) in plans.items()
            if fits(first, end)
        ]
        if choices:
            plans[end] = min(choices)
    return plans[height][2] if height in plans else None


def _caption(first: int, end: int, height: int) -> str:
    if end == first + 1:
        return phrase("Row {row} of {height}", row=end, height=height)
    return phrase("Rows {first}–{last} of {height}", first=first + 1, last=end, height=height)
