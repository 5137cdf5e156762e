from dataclasses import replace
from itertools import count

from bot.advice.lessons import MIX
from bot.game.puzzles.puzzle import Puzzle
from cogs.learn.progress import Attempt, Progress

PUZZLE = Puzzle("..../11..")
SAFE, WRONG, NUMBER = [(2, 0), (2, 1)], (0, 0), (0, 1)
IDS = count(1)


def fresh(lesson):
    return Attempt(next(IDS), lesson, PUZZLE)


def tapping(progress, seen, *cells):
    """Every tap is on the buttons as they first were, as when taps come quickly."""
    for cell in cells:
        progress = progress.tapped(seen, cell)
    return progress


def solving(progress, times=1):
    for _ in range(times):
        attempt = fresh(progress.lesson)
        progress = tapping(progress.at_puzzle(attempt), attempt, *SAFE)
    return progress


def standing(progress):
    return progress.lesson, progress.reached, progress.run, progress.has_just_passed


def test_four_in_a_row_pass_a_lesson_and_a_miss_takes_only_the_run():
    assert standing(solving(Progress(), 3)) == (1, 1, 3, False)
    assert standing(solving(Progress(), 4)) == (2, 2, 0, True)
    before, attempt = solving(Progress(), 7), fresh(2)
    missed = tapping(before.at_puzzle(attempt), attempt, SAFE[0], WRONG, SAFE[1])
    assert (standing(missed), missed.attempt.miss) == ((2, 2, 0, False), WRONG)
    assert standing(solving(missed.at_example(1), 4)) == (2, 2, 0, True)
    assert standing(solving(Progress(3, reached=7), 4)) == (4, 7, 0, True)


def test_the_mix_has_no_end():
    assert standing(solving(Progress(8), 4)) == (MIX, MIX, 0, True)
    assert standing(solving(Progress(8), 10)) == (MIX, MIX, 6, False)


def test_a_tap_on_a_number_or_a_found_cell_changes_nothing():
    attempt = fresh(1)
    begun = Progress().at_puzzle(attempt).tapped(attempt, SAFE[0])
    assert tapping(begun, attempt, NUMBER, SAFE[0]) == begun


def test_a_hinted_puzzle_does_not_count_even_after_another_but_its_miss_does():
    first, second = fresh(1), fresh(1)
    hinted = solving(Progress()).at_puzzle(first).hinted_at(first).hinted_at(first)
    assert hinted.hinted == (first.id,)
    assert tapping(hinted, first, *SAFE).run == 1
    assert tapping(hinted, first, WRONG).run == 0
    later = tapping(hinted.at_example(1).at_puzzle(second), second, *SAFE)
    assert (later.run, tapping(later, first, *SAFE).run) == (2, 2)
    assert later.hinted_at(second).hinted == (first.id,)


def test_each_puzzle_counts_once_whichever_message_it_is_in():
    old, missed = fresh(1), fresh(1)
    left = Progress().at_puzzle(old).at_example(1).at_puzzle(missed).tapped(missed, WRONG)
    once = solving(tapping(solving(left), old, *SAFE))
    assert once.run == 3
    for again in old, missed:
        assert tapping(once, again, *SAFE).run == tapping(once, again, WRONG).run == 3
    assert standing(tapping(left.at_example(5), old, *SAFE)) == (5, 1, 0, False)


def test_only_the_newest_unfinished_puzzles_are_remembered():
    progress, attempts = Progress(), [fresh(1) for _ in range(21)]
    for attempt in attempts:
        progress = progress.at_example(1).at_puzzle(attempt).hinted_at(attempt)
    assert progress.unfinished == progress.hinted == tuple(each.id for each in attempts[1:])


def test_resuming_goes_back_to_where_it_stopped():
    attempt, offered = fresh(1), fresh(1)
    assert Progress().resumed(offered) == Progress()
    half = Progress(run=2).at_puzzle(attempt).tapped(attempt, SAFE[0])
    assert half.resumed(offered) == half
    assert half.at_puzzle(fresh(2)).attempt.lesson == 2
    assert (half.at_example(1).run, half.at_example(2).run) == (2, 0)
    assert half.tapped(attempt, WRONG).resumed(offered).attempt == offered
    passed = solving(Progress(), 4)
    assert passed.resumed(fresh(2)) == replace(passed, attempt=None)
    assert solving(Progress(8), 4).resumed(mixed := fresh(MIX)).attempt == mixed


def test_a_look_at_an_example_neither_skips_a_puzzle_nor_ends_a_run():
    hard = fresh(1)
    for run in 0, 2:
        stuck = Progress(run=run).at_puzzle(hard)
        assert stuck.looking_at(1).at_puzzle(fresh(1)).attempt == hard
    assert stuck.looking_at(5) == stuck
    assert standing(stuck.looking_at(5).at_puzzle(fresh(5))) == (5, 1, 0, False)
    assert Progress().at_puzzle(hard).looking_at(5).lesson == 5
