"""Released types and methods give what they always gave."""

from dataclasses import replace

from bot.game.notation import read_moves

from bot.live.display import match_message
from bot.live.match import Entry, Match, Moderator, Person
from bot.live.modes import Solo, View
from bot.live.record import last_mishap
from bot.live.window import suits_a_window
from bot.live.words import words_for_moves
from bot.race.mode import Try
from bot.race.tries import try_message
from tests.game.test_live import GRID, START
from tests.live.test_match import NOW, SHARED, refusal
from tests.store.conftest import world  # noqa: F401
from tests.store.world import ALICE, BOB


def test_a_moderator_is_a_person_who_may_end_any_game():
    assert Moderator(3, "mo") == Person(3, "mo") == (3, "mo")
    assert SHARED.give_up(Moderator(3, "mo")).game.is_over
    assert refusal(SHARED.give_up, Person(3, "mo")).startswith("Only whoever started")


def test_words_are_a_mapping_that_knows_their_order():
    words = words_for_moves()
    assert read_moves("B2 markieren", GRID, words) == read_moves("flag B2", GRID)
    assert read_moves("marcar B2", GRID, dict(words)) == read_moves("flag B2", GRID)


def test_a_match_takes_and_gives_its_released_flags():
    shared = Match(11, START, "fair", True, False, SHARED.players, NOW, NOW)
    assert (shared, shared.tap, shared.solo, shared.entry) == (SHARED, True, False, None)
    attempt = replace(shared, tap=False, solo=True, entry=Entry(51, NOW))
    assert (attempt.mode, attempt.view) == (Try(51, NOW), View.WINDOW)
    assert (attempt.tap, attempt.solo, attempt.entry) == (False, True, (51, NOW))
    assert replace(attempt, entry=None).mode == Solo()
    assert suits_a_window(attempt)
    assert not suits_a_window(replace(attempt, tap=True))
    assert match_message(attempt).picture
    assert try_message(attempt, attempt.entry, NOW, window=True).is_layout

    paused = shared.play_typed(BOB, "C2").play_typed(BOB, "C1")
    rebuilt = Match(
        11, paused.game, "fair", True, False, paused.players, NOW, NOW, turns=paused.turns
    )
    assert rebuilt.mishap == paused.mishap == last_mishap(START, paused.turns)
    assert (rebuilt.mishap.seat, rebuilt.first) == (1, None)


async def test_change_ends_a_try_with_its_result(world):  # noqa: F811
    attempt = await world.enter(ALICE)
    changes = [
        await world.games.change(attempt.id, world.now, lambda match: match.give_up(ALICE))
        for _ in range(2)
    ]
    assert (changes, await world.rows("SELECT points FROM results")) == ([True, False], [(0,)])
