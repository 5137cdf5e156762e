"""The puzzles are read off the buttons and answered by SAT, as a player would by thought."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.game import cell_name
from cogs.learn.growth import next_puzzle
from tests import reference, sat
from tests.cogs.replies import (
    buttons,
    labels,
    messages,
    move,
    pick,
    private_text,
    shown,
    stored,
)

NUMBERS = reference.SYMBOLS["emoji"]


def answer_to(text, rows):
    board = SimpleNamespace(width=len(rows[0]), height=len(rows))
    faces = {
        (x, y): b.get("emoji", {}).get("name")
        for y, row in enumerate(rows)
        for x, b in enumerate(row)
    }
    numbers = {cell: NUMBERS.index(face) for cell, face in faces.items() if face in NUMBERS}
    flags = {cell for cell, face in faces.items() if face == "🚩"}
    hidden, left = faces.keys() - numbers.keys() - flags, re.search(r"Mines left: (\d+)", text)
    total = [(hidden, int(left[1]))] if left else []
    known = sat.provable([*sat.constraints_of(board, numbers, flags), *total])
    return sorted(cell_name(cell) for cell, is_mine in known.items() if not is_mine)


def answer(screen):
    return answer_to(shown(screen), [row["components"] for row in screen.components[1:-2]])


async def solve(player, screen):
    for name in answer(screen):
        if name in labels(screen):
            await player.click(screen, label=name)
    assert "Solved" in shown(screen)


async def first_puzzle(player, *channel):
    screen = (await player.slash(*channel, "learn")).response
    await player.click(screen, label="Next")
    return screen


async def test_all_eight_lessons_and_then_the_mix(alice, bob, channel):
    screen = (await alice.slash(channel, "learn")).response
    assert screen.ephemeral
    for lesson in range(1, 9):
        assert f"**Lesson {lesson} of 8**" in shown(screen)
        assert (labels(screen), len(screen.attachments)) == (["Next"], 1)
        for _ in range(4):
            await alice.click(screen, label="Next")
            assert ("Next" in labels(screen), screen.attachments) == (False, [])
            assert f"Found: 0 of {len(answer(screen))}" in shown(screen)
            await solve(alice, screen)
        await alice.click(screen, label="Next")
    assert "Endless mix" in shown(screen)
    await solve(alice, screen)
    assert "passed the last lesson" in private_text(await alice.slash(channel, "stats"))
    assert "/learn" not in private_text(await bob.slash(channel, "stats"))
    assert "Lesson 1 of 8" in shown((await bob.slash(channel, "learn")).response)


async def test_it_resumes_anywhere_after_a_restart_and_counts_the_puzzle_once(
    env, new_bot, alice, channel
):
    first = await first_puzzle(alice, channel)
    await env.restart_bot(new_bot())
    second = (await alice.user.slash("learn")).response
    assert buttons(second) == buttons(first)
    await solve(alice, first)
    await alice.click(first, label="Next")
    await solve(alice.user, second)
    assert "doesn't count" in shown(second)
    assert stored("SELECT run FROM learners") == [(1,)]


async def test_a_miss_and_a_hint(alice, channel):
    screen = await first_puzzle(alice, channel)
    await solve(alice, screen)
    await alice.click(screen, label="Next")
    hint = messages(await alice.click(screen, label="Hint"))[-1]
    assert any(name in hint.content for name in answer(screen))
    await solve(alice, screen)
    assert stored("SELECT run FROM learners") == [(1,)]
    await alice.click(screen, label="Next")
    wrong = next(name for name in filter(None, labels(screen)) if name not in answer(screen))
    await alice.click(screen, label=wrong)
    assert re.search(f"(?s){wrong} (is|could be) a mine.*safe.*In a row: 0 of 4", shown(screen))
    assert len(screen.attachments) == 1 + ("The answer" in shown(screen))


async def test_the_menu_skips_no_puzzle_and_warns_before_a_run_ends(alice, bob, channel):
    screen, other = await first_puzzle(alice, channel), await first_puzzle(bob, channel)
    await solve(alice, screen)
    await alice.click(screen, label="Next")
    hard = buttons(screen)
    for name in "Endless mix", "3. The 1-2":
        await pick(alice, screen, "Go to", name)
        assert "Pressing Next ends your run" in shown(screen)
        await pick(bob, other, "Go to", name)
        assert "ends your run" not in shown(other)
    await pick(alice, screen, "Go to", "1. One number")
    assert ("The rules" in shown(screen), "ends your run" in shown(screen)) == (True, False)
    await alice.click(screen, label="Next")
    assert (buttons(screen), "In a row: 1 of 4" in shown(screen)) == (hard, True)
    await pick(alice, screen, "Go to", "Endless mix")
    await alice.click(screen, label="Next")
    assert "In a row: 0" in shown(screen)


async def test_the_menu_and_a_reviews_mistake_each_open_a_lesson(alice, channel, game):
    screen = (await alice.slash(channel, "learn")).response
    await pick(alice, screen, "Go to", "7. Chains")
    assert "Lesson 7 of 8" in shown(screen)
    await move(alice, game, "C1")
    review = (await alice.click(game, label="Review")).response
    lesson = (await alice.click(review, label="Practise this")).response
    assert (lesson.ephemeral, shown(lesson).splitlines()[0]) == (
        True,
        "**Lesson 2 of 8** · The 1-1",
    )
    assert "Review" in review.content


async def test_with_the_store_down_a_lesson_can_be_passed_and_says_so(alice, channel):
    Path("data").write_text("in the way")
    screen = await first_puzzle(alice, channel)
    for _ in range(4):
        await solve(alice, screen)
        assert "progress isn't being kept" in shown(screen)
        await alice.click(screen, label="Next")
    assert "Lesson 2 of 8" in shown(screen)


@pytest.mark.parametrize("is_store_down", [False, True])
async def test_it_resumes_with_a_puzzle_of_the_lesson_reached(alice, channel, is_store_down):
    if is_store_down:
        Path("data").write_text("in the way")
    screen = (await alice.slash(channel, "learn")).response
    await pick(alice, screen, "Go to", "8. Counting")
    assert labels(screen) == ["Next"]
    await alice.click(screen, label="Next")
    await solve(alice, screen)
    again = (await alice.slash(channel, "learn")).response
    assert re.search("(?s)Lesson 8 of 8.*Mines left.*In a row: 1 of 4", shown(again))
    await alice.click(again, label="Hint")
    assert "You took a hint" in shown(again)


async def test_each_puzzle_is_dealt_for_the_players_own_run(monkeypatch, alice, bob, channel):
    asked = []

    def noted(lesson, run, rng):
        asked.append((lesson, run))
        return next_puzzle(lesson, run, rng)

    screen = await first_puzzle(alice, channel)
    await solve(alice, screen)
    monkeypatch.setattr("cogs.learn.cog.next_puzzle", noted)
    await alice.click(screen, label="Next")
    await bob.slash(channel, "learn")
    await pick(alice, screen, "Go to", "2. The 1-1")
    await alice.click(screen, label="Next")
    assert asked == [(1, 1), (1, 0), (2, 0)]
