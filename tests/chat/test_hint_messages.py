"""Hints as a player reads them, over the whole walks of some seeded boards."""

import re
from functools import cache
from random import Random

import pytest
from PIL import Image

from bot.advice.explain import explain
from bot.advice.hints import hint_message
from bot.draw.groups import INKS
from bot.draw.outlines import outline
from bot.draw.picture import game_picture, solution_picture
from bot.draw.tiles import Mark
from bot.game import Position, generate
from bot.game.codes import read_code
from bot.game.teaching.adviser import advise
from bot.game.teaching.counts import Misfit, Sum
from bot.game.teaching.hints import Basis
from bot.game.teaching.walk import whole_walk
from bot.game.view import View
from tests import pictures, reference, sat
from tests.game.test_live import after
from tests.text.test_catalogues import LANGUAGES

MINES = 17
WITH_SUPPOSITIONS = (
    "199000G1H40ACK0R4G8004BXVWGP",
    "19904G099800V0020RC81YT50B8W",
    "1993G0J0G6P4090100221JB1MH1F",
)


@cache
def hints():
    rng = Random(1)
    logics = ["hard"] * 40 + ["evil"] * 3 + ["luck"] * 100
    boards = [generate(9, 9, MINES, logic=logic, rng=rng) for logic in logics]
    boards += map(read_code, WITH_SUPPOSITIONS)
    return [(board, stop) for board in boards for stop in whole_walk(board)]


def shown(stop):
    return hint_message("Hint", stop.position, stop.hint, MINES)


def test_no_line_has_over_35_words():
    for _, stop in hints():
        text = explain(stop.position, stop.hint, MINES)
        assert max(len(line.split()) for line in text.splitlines()) <= 35


def test_each_outline_has_a_line_that_begins_with_its_square_and_names_its_cells():
    most = joins = 0
    for message in (
        shown(stop) for _, stop in hints() if "🟪" in explain(stop.position, stop.hint, MINES)
    ):
        said = {
            line[0]: set(re.findall(r"[A-I]\d", re.sub(r"at [A-I]\d", "", line)))
            for line in message.text.splitlines()
            if line[0] in "🟦🟪🟧🟫🟩"
        }
        drawn = [pictures.outlined(each.png) for each in message.picture]
        assert max(map(len, drawn)) <= 2
        assert {square: cells for each in drawn for square, cells in each.items()} == said
        for joined in re.findall(r"(?:With|Together,) (.) and (.)\W", message.text):
            assert {*joined} in [each.keys() for each in drawn]
            joins += 1
        reference.assert_shown_in_full([message.text])
        most = max(most, len(said))
    assert most >= 4
    assert joins


def test_outlines_differ_without_colour():
    shapes = set()
    for ink in INKS:
        image = Image.new("RGB", (256, 192), "white")
        outline(image, [({(1, 1), (2, 1)}, ink)], 64)
        shapes.add(image.convert("L").point(lambda value: value == 255).tobytes())
    assert len(shapes) == len(INKS)


def test_a_supposition_is_drawn_as_it_is_told():
    cases = [stop for _, stop in hints() if stop.hint.lesson and stop.hint.lesson.case]
    assert len(cases) >= 3
    for message in map(shown, cases):
        cells, text = pictures.read(message.picture.png), message.text

        def named(pattern, text=text):
            return set(re.findall(r"[A-I]\d", " ".join(re.findall(pattern, text))))

        supposed = named(r"Suppose that (..)")
        assert pictures.showing(cells, Mark.SUPPOSED_MINE) == supposed
        assert pictures.showing(cells, Mark.FAILS) == named(r"But then the \d at (..)")
        assert pictures.showing(cells, Mark.WOULD_BE_SAFE) == named(r"[Ss]o (.*) safe") - supposed
        assert pictures.showing(cells, Mark.WOULD_BE_MINE) == named(
            r"only ([A-I]\d.*) left"
        ) | named(r"so (.*) (?:is a|are) mine")
        assert "struck out" in text


def test_each_count_is_true_and_shows_its_sum():
    kinds = set()
    for board, stop in (each for each in hints() if each[1].hint.basis is Basis.MINE_TOTAL):
        position, hint, text = stop.position, stop.hint, explain(stop.position, stop.hint, MINES)
        says = [
            (cells, need, need)
            for cells, need in sat.constraints_of(board, position.numbers, position.flags)
        ]
        hidden, left = board.grid.cells(position.hidden), MINES - len(position.flags)
        assert hint.safe
        assert sat.follows([*says, (hidden, left, left)], hint.safe, 0, 0)
        assert f"17 in all − {len(position.flags)} found = {left} left" in text
        if isinstance(hint.count, Misfit):
            assert sat.follows([*says, (hint.safe[:1], 1, 1)], hidden, *hint.count)
        elif isinstance(hint.count, Sum) and len(hint.count.groups) > 1:
            terms, total = re.search(r"left: (.*) = (\d+)", text).groups()
            assert sum(map(int, terms.split("+"))) == int(total) == left
        kinds.add(type(hint.count))
    assert kinds >= {Sum, Misfit}


def test_a_count_begins_with_the_mines_that_have_no_flag_yet():
    position = Position(4, 4, {(0, 0): 3, (3, 3): 1})
    text = explain(position, advise(View.of(position, 4)), 4)
    assert "The numbers prove that B1, A2 and B2 are mines." in text
    assert "3 + 1 = 4" in text


def test_alt_text_gives_the_rows_as_the_picture_shows_them():
    assert game_picture(after("flag F4 dig C1"), covered=True).alt_text.endswith(
        "Row 1. A: blank, B: 1, C: exploded mine, D–F: hidden. "
        "Row 2. A: blank, B: 1, C–F: hidden. Row 3. A–B: 1, C–F: hidden. "
        "Row 4. A–E: hidden, F: flag."
    )
    assert game_picture(after("flag F4 dig C1")).alt_text.endswith(
        "Row 4. A: mine, B–C: 1, D: mine, E: 1, F: wrong flag."
    )


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_long_alt_text_keeps_whole_rows_and_says_that_it_stops(language):
    alt_text = solution_picture(generate(16, 16, 40, rng=Random(1))).alt_text
    assert 800 < len(language(alt_text)) <= 1024
    assert re.search(r"P: \w+\. The other rows don't fit here\.$", alt_text)
