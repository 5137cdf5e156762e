import re
from dataclasses import replace

import pytest

from bot.advice.lessons import COURSE, MIX, idea_of
from bot.cli.pasting import to_paste
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind, kind_needed
from bot.game.puzzles.puzzle import Puzzle
from bot.runtime.delivery.parts import for_sending
from bot.text import ENGLISH
from cogs.learn.ids import LessonButton, LessonMenu, PuzzleCell, PuzzleHint
from cogs.learn.progress import Attempt, Progress, lesson_reached
from cogs.learn.screens import lesson_screen, puzzle_hint
from tests import reference
from tests.game.test_puzzles import some
from tests.screens import screen, worded
from tests.text.test_catalogues import LANGUAGES


def begun(lesson, kind=None, **progress):
    return Progress(lesson, **progress).at_puzzle(
        Attempt(7, lesson, COURSE[kind or lesson].example)
    )


def tapped(progress, *cells):
    for cell in cells or sorted(progress.attempt.puzzle.analysis.safe):
        progress = progress.tapped(progress.attempt, cell)
    return progress


def hinted(progress):
    return progress.hinted_at(progress.attempt)


@pytest.mark.parametrize("kind", Kind)
def test_a_worked_example_and_its_name_once_solved(kind, snapshot):
    assert screen(lesson_screen(Progress(kind.value))) == snapshot
    assert all(len(re.findall(r"\.( |$)", line)) <= 3 for line in COURSE[kind].text.splitlines())
    example = COURSE[kind].example
    assert worded(idea_of(example)) == snapshot
    assert kind_needed(example.position, explanation(example)) is kind


STATES = {
    "half found": tapped(begun(2, run=2), (2, 0)),
    "counting": begun(8),
    "hinted": hinted(begun(5)),
    "solved": tapped(begun(5, run=1)),
    "solved with a hint": tapped(hinted(begun(5))),
    "an old one": tapped(replace(begun(5), unfinished=())),
    "of another lesson": replace(begun(5), lesson=6),
    "passed": tapped(begun(5, run=3)),
    "passed the last": tapped(begun(8, run=3)),
    "the mix": tapped(begun(MIX, 7, run=8)),
    "a mine": tapped(begun(3, run=3), (3, 0)),
    "a guess": tapped(begun(2), (0, 0)),
    "a guess that counting allows": tapped(begun(8), (1, 0)),
}


@pytest.mark.parametrize("name", STATES)
def test_a_puzzle(name, snapshot):
    message = lesson_screen(STATES[name])
    assert (message.is_layout, screen(message)) == (True, snapshot)
    assert ("Solved" in message.text) == (
        STATES[name].attempt.found == STATES[name].attempt.puzzle.safe
    )


def test_with_no_uploads_an_example_has_buttons_in_place_of_its_picture(snapshot):
    assert screen(lesson_screen(Progress(2), has_pictures=False)) == snapshot
    missed = lesson_screen(STATES["a mine"], has_pictures=False)
    assert missed.picture is None


def test_a_hint_goes_as_far_as_the_next_cell_to_find(snapshot):
    puzzle = Puzzle("...../11111/00000")
    found = puzzle.position.grid.layer(explanation(puzzle, 0).safe)
    assert screen(puzzle_hint(Attempt(7, 2, puzzle, found))) == snapshot
    assert screen(puzzle_hint(begun(8).attempt)) == snapshot
    two = next(each for each in some(Kind.ONE_ONE) if explanation(each, 0) != explanation(each))
    first = two.position.grid.layer(explanation(two, 0).safe)
    assert two.position.grid.layer(explanation(two, first).safe) & ~first
    at_first, later = (puzzle_hint(Attempt(7, 2, two, each)).text for each in (0, first))
    assert at_first != later


def test_the_answer_is_in_no_button():
    rows = lesson_screen(begun(3)).button_rows
    hidden = [each for row in rows[:-2] for each in row if each.label]
    assert len(hidden) == 7
    assert (
        len({(each.custom_id[:-4], each.colour, each.emoji, each.disabled) for each in hidden}) == 1
    )


@pytest.mark.parametrize("kind", Kind)
async def test_every_miss_fits_discords_limits_in_every_language(kind):
    for puzzle in some(kind)[:3]:
        start = Progress(kind.value).at_puzzle(Attempt(2**63 - 1, kind.value, puzzle))
        for cell in puzzle.position.grid.cells(puzzle.position.hidden & ~puzzle.safe)[::3]:
            message = lesson_screen(tapped(start, cell))
            reference.assert_shown_in_full([language(message.text) for language in LANGUAGES])
            assert "tangled" not in message.text
            assert for_sending(message, ENGLISH)["view"].total_children_count <= 40
            assert max(len(each.custom_id) for row in message.button_rows for each in row) <= 100


def test_a_puzzle_to_paste_and_the_lesson_reached(snapshot):
    assert [
        worded(to_paste(COURSE[kind].example, kind)) for kind in map(Kind, (3, 5, 8))
    ] == snapshot
    assert [worded(lesson_reached(p)) for p in (None, Progress(1, 3), Progress(2, MIX))] == snapshot


@pytest.mark.parametrize(
    ("custom_id", "button"),
    [
        ("learn1:7:2:..../11..:4:3:1", PuzzleCell(7, 2, "..../11..", 4, 3, 1)),
        ("learnhint1:7:9:1..../....1=2:0", PuzzleHint(7, 9, "1..../....1=2", 0)),
        ("lesson1:practise:3", LessonButton("practise", 3)),
        ("lessons1:", LessonMenu()),
    ],
)
def test_each_button_writes_and_reads_the_released_string(custom_id, button):
    assert (button.custom_id, type(button).read(custom_id.partition(":")[2])) == (custom_id, button)


@pytest.mark.parametrize(
    "fields", ["7:2:..../11..:1:0:0", "7:2:..../11..:0:4:0", "7:10:..../11..:0:0:0", "7:2:x:0:0:0"]
)
def test_a_button_that_fits_no_puzzle_is_unknown(fields):
    with pytest.raises(ValueError, match="validation error"):
        PuzzleCell.read(fields)
