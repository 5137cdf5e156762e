"""Tells the game's counter from its clock and its scores. No count is better than a wrong one."""

import re
from collections.abc import Iterable, Iterator

from bot.game.grid import grid_for
from bot.game.view import standard_total
from bot.reading.pictures.readouts import Readout
from bot.reading.pictures.sighting import Problem, Sighting, Tally, Unreadable

_HEADING = re.compile(r"(?<![\d?])(\d\d?) ?× ?(\d\d?)(?: [-?])? (\d{1,3})(?![\d?])")
_FRACTION = re.compile(r"(?<![\d?])(\d{1,3}) ?/ ?(\d{1,3})(?![\d?])")
# Not a part of a time or a fraction, and not after a clock or a cup.
_NUMBER = re.compile(r"(?<![\d?:/×C-])(?<![:/×C] )-?\d{1,3}(?![\d?]| ?[:/×])")
_MOST_IN_A_RUN = 3
_DENSEST = 0.35
# A flag may be read as a hidden cell, and hardly anyone plays 39 mines, or 98.
_MINES_A_MISSED_FLAG = 40


def tally_among(bands: Iterable[list[Readout]], seen: Sighting) -> Tally | None:
    """Find the count in the first band that has one, and only one."""
    for band in bands:
        if found := {*(_headings if seen.is_chat else _counters)(band, seen)}:
            return found.pop() if len(found) == 1 else None
    return None


def _headings(band: list[Readout], seen: Sighting) -> Iterator[Tally]:
    width, height = len(seen.rows[0]), len(seen.rows)
    for heading in (match for each in band for match in _HEADING.finditer(each.text)):
        across, down, mines = map(int, heading.groups())
        if (across, down) == (width, height) and mines < width * height:
            yield Tally(mines, is_total=True, is_whole=True)
        elif across in (2 * width, 3 * width) and "right" not in seen.goes_on and height > down:
            raise Unreadable(Problem.WRAPPED)


def _counters(band: list[Readout], seen: Sighting) -> Iterator[Tally]:
    signs, grid = "".join(seen.rows), grid_for(len(seen.rows[0]), len(seen.rows))
    flags, unclear = signs.count("F") + signs.count("W"), signs.count("?")
    usual = None if seen.goes_on else standard_total(grid)
    # An 8×8 board with 10 mines may be a crop of two other standard ones.
    is_whole = grid.width * grid.height > 64
    for each in band:
        for fraction in _FRACTION.finditer(each.text):
            share, total = map(int, fraction.groups())
            is_plausible = total == usual or (flags and 0.05 < total / len(signs) < _DENSEST)
            if flags in (share, total - share) and is_plausible:
                yield Tally(total, is_total=True, is_whole=is_whole and total == usual)
        numbers = [*_NUMBER.finditer(each.text)]
        for number in numbers if len(numbers) <= _MOST_IN_A_RUN else ():
            left = int(number[0])
            if usual and left + flags == usual:
                yield Tally(left, is_whole=is_whole)
            elif not _is_placed_as_a_counter(number, each, band):
                continue
            elif usual and 0 < usual - left - flags <= unclear + usual // _MINES_A_MISSED_FLAG:
                yield Tally(usual, is_total=True, is_whole=is_whole)
            elif (
                not (usual or unclear)
                and left != flags
                and (flags == 0 or left not in (10, 40, 99))
            ):
                yield Tally(left)  # some games show the flags placed, or the total, in this way


def _is_placed_as_a_counter(number: re.Match[str], readout: Readout, band: list[Readout]) -> bool:
    before, after = readout.text[: number.start()].rstrip(), readout.text[number.end() :].strip()
    if readout.side == "far":  # among a phone's own icons, only a figure that adds up will do
        return False
    if before.endswith("F") or (after == "F" and not before):
        return True
    is_padded = len(number[0]) == 3 and number[0][0] in "0-" and not before
    has_a_clock = any(re.search(r"\d:\d\d", each.text) for each in band)
    return is_padded and readout.side == "top" and (readout.start < 0.3 or has_a_clock)
