"""Reads a message as a player would, and holds each claim to the conditions that it states."""

import re
from collections import Counter

from bot.game import Position, analyse
from bot.game.view import SIDES
from bot.reading.pictures import around

CELLS = r"((?:[A-J]\d+(?:, | and | or )?)+(?:\d+ more)?)"
SAFE = [
    rf"\*\*Open {CELLS}",
    rf"(?:^|\. |[Ss]o ){CELLS} (?:is|are) safe",
    rf"{CELLS} (?:was|were) provably safe",
    rf"flags? on {CELLS}(?:it |they | )(?:is|are) wrong",
    rf"Safe: {CELLS}",
]
MINES = [
    rf"(?:so|shows that|prove that) {CELLS} (?:is a mine|are mines)",
    rf"only {CELLS} (?:is|are) left",
    rf"already has its mines?, at {CELLS}",
    rf"{CELLS} was provably a mine",
    rf"Mines: {CELLS}",
]
GROUP = (
    r"(has its|has its last|needs|needs at least|allows at most) (one|\d)? ?(?:more )?mines?,? "
    rf"(?:in|among) {CELLS}\."
)
COUNT = r"(?:given|counter shows) (?:the )?(-?\d+)(?:(?: mines? left and|, and I see) (\d+) flag)?"
COUNTER = r"(?: Your counter shows [^.]*\.)?"
tally = Counter()


def cells_in(names):
    return [(ord(x) - ord("A"), int(y) - 1) for x, y in re.findall(r"([A-J])(\d+)", names)]


def named(patterns, text):
    return [
        cell
        for each in patterns
        for found in re.findall(each, text, re.M)
        for cell in cells_in(found)
    ]


class Reading:
    """What a reader may assume, by the conditions in a text and nothing else."""

    def __init__(self, shot, text, cut):
        self.shot, self.total = shot, None
        if "this is the whole board" in text:
            cut = frozenset()
        if found := re.search(r"the board ends ((?:(?:on|at) the \w+(?:, | and )?)+)", text):
            cut -= {side for side in SIDES if side in found[1]}
        if found := re.search(COUNT, text):
            self.total = int(found[1]) + int(found[2] or 0)
            is_solved = "the rest of the board is solved" in text or "rest" in cut
            assert is_solved or not cut, "a count says nothing of a part of a board"
        self.cut, self.knows = cut, shot.knowledge(cut, self.total)
        assert self.knows.fits
        opened = named([rf"(?:if|and|,) {CELLS} (?:is|are) open"], text)
        self.holds = (
            shot.cut <= cut
            and self.total in (None, len(shot.mines & shot.signs.keys()))
            and all(cell in shot.numbers for cell in opened)
            and ("your flags are right" not in text or shot.flags <= shot.mines)
        )
        # The counter is true, so only mines that a lost game has not shown can make a total false.
        assert shot.cut or self.total in (None, len(shot.mines)) or "that I count" in text
        tally["parts with a count"] += bool(shot.cut and self.total is not None and self.holds)


def check(shot, text, cut):
    """Check a message. `cut` has the sides in doubt, and "rest" if that is said to be solved."""
    assert not re.search(r"Open[ .]\.|\bNone\b", text)
    tally["messages"] += 1
    text = re.sub(r"Suppose that.*\n(?:(?!\*\*).*\n)*?That can't be, ", "", text)
    # A proof that follows a guess has its own conditions.
    aside = re.search(rf"(?<=\. ){CELLS} (?:is|are) safe, [^.]*\.{COUNTER}", text)
    if aside and "Best guess" in text:
        _check_cells(Reading(shot, aside[0], cut), aside[0])
        text = text.replace(aside[0], "")
    # So does a remark on flags, under an answer.
    flags = re.search(r"If th\w+ (?:is a flag|are flags) on [^.]*\." + COUNTER, text)
    if flags and "mine went off" not in text:
        _check_cells(Reading(shot, flags[0], cut), flags[0])
        text = text.replace(flags[0], "")
    reading = Reading(shot, text, cut)
    for each in _check_cells, _check_groups, _check_guess, _check_the_end, _check_verdict:
        each(reading, text)
    return reading


def _check_cells(reading, text):
    for is_mine, patterns in enumerate([SAFE, MINES]):
        for cell in named(patterns, text):
            tally["cells"] += 1
            assert reading.knows.proves(cell, is_mine), cell
            assert cell not in reading.shot.unclear
            assert not reading.holds or (cell in reading.shot.mines) == is_mine
    if re.search(
        "can't prove (that )?any cell|[Nn]o cell was provably safe|find no safe move", text
    ):
        assert not _safe_in(reading.shot, reading.knows)


def _check_groups(reading, text):
    shot = reading.shot
    for number in named(
        [rf"at {CELLS} (?:touches only|needs|has its|one mine short|short of)"], text
    ):
        unseen = reading.knows.hidden - (shot.signs.keys() - shot.unclear)
        assert not unseen & {*around(number)}, "a number that may touch other cells proves no mine"
    for verb, count, names in (each for each in re.findall(GROUP, text) if "more" not in each[2]):
        count, cells = int(count) if count.isdigit() else 1, cells_in(names)
        counts = reading.knows.counts(cells)
        tally["groups"] += 1
        assert "at least" in verb or max(counts) <= count
        assert "at most" in verb or min(counts) >= count


def _check_guess(reading, text):
    shot = reading.shot
    for cell in named([rf"Best guess: {CELLS}", rf"The best guess is {CELLS}"], text):
        tally["guesses"] += 1
        assert shot.signs[cell] in "#FW*X"
        assert not shot.knowledge(reading.cut, reading.total, True).proves(cell, True)
        assert all(reading.knows.proves(each, True) for each in shot.unclear & {*around(cell)})
        odds = re.search(r"about (\d) in (\d+)", text)
        if (
            odds
            and reading.holds
            and "estimates" not in text
            and "toss-up" not in text
            and not shot.cut
        ):
            assert abs(int(odds[1]) / int(odds[2]) - _chances(shot)[cell]) <= 0.11
    for names in re.findall(rf"{CELLS} (?:are|were) a true toss-up", text):
        cells = {*cells_in(names)}
        if reading.holds and "more" not in names:
            tally["toss-ups"] += 1
            other = shot.mines ^ cells
            assert len(other) == len(shot.mines)
            for cell in shot.cells - cells - shot.mines:
                assert len(other & {*around(cell)}) == len(shot.mines & {*around(cell)})


def _check_the_end(reading, text):
    shot = reading.shot
    if re.search("That game is won|nothing left to open", text) and reading.holds:
        tally["ends"] += 1
        cells = shot.cells if "is won" in text else shot.signs.keys()
        assert cells <= shot.mines | shot.numbers.keys()


def _check_verdict(reading, text):
    shot = reading.shot
    if re.search("needless guess|there was a safe move", text):
        tally["verdicts"] += 1
        assert _safe_in(shot, reading.knows)
    if re.search("[Nn]o cell was provably safe", text) and reading.holds and not shot.cut:
        tally["verdicts"] += 1
        # The player saw it all, and had the count.
        assert not _safe_in(shot, shot.knowledge(frozenset(), len(shot.mines), True))
        risk = re.search(
            r"(?:at a risk of|its risk was [\d.]+%, and that of \w+ was) ([\d.]+)%", text
        )
        assert not risk or abs(float(risk[1]) - 100 * _chances(shot)[shot.fatal]) < 0.11
    if shot.signs.get(shot.fatal) == "X" and "mine went off" in text:
        beside = {
            c for number in {*around(shot.fatal)} & shot.numbers.keys() for c in around(number)
        }
        wrong = {c for c in beside if shot.signs.get(c, "") in "FW" and c in shot.signs}
        assert "flag" in text or not any(reading.knows.proves(cell, False) for cell in wrong)


def _safe_in(shot, knows):
    return {cell for cell in shot.signs.keys() - shot.unclear if knows.proves(cell, False)}


def _chances(shot):
    """The true chances on a whole board. Other tests hold these to brute force."""
    assert not shot.cut
    return analyse(Position(*shot.size, shot.numbers), len(shot.mines)).chances
