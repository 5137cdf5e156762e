from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.game import UserError
from bot.game.live import Action, Move
from bot.game.matches.match import Match
from bot.game.matches.modes import Display, Mode, Solo, Try
from bot.game.matches.people import Actor, Player
from bot.game.matches.record import Deed, Turn
from tests.game.test_live import START, after
from tests.logic import play_typed
from tests.screens import worded

ALICE, BOB = Actor(1, "alice"), Actor(2, "bob")
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def match_of(game, **changes):
    """Alice's game for the whole channel, with a button for every cell."""
    match = Match(
        id=11,
        game=game,
        logic="fair",
        mode=Mode(),
        display=Display.BUTTONS,
        players=(Player(ALICE.id, ALICE.name),),
        started_at=NOW,
        touched_at=NOW,
    )
    return replace(match, **changes)


def test_a_tap_on_a_cell_that_opened_meanwhile_does_not_chord():
    match = match_of(after("flag C3 dig C2"))
    assert match.tap_cell(BOB, (2, 1), saw_open=False, saw_flag=False) == match


SHARED = match_of(START)
TRY = replace(SHARED, mode=Try(51, NOW + timedelta(hours=1)))
MO = Actor(3, "mo", is_moderator=True)
SOLO = "This is a solo game. Start your own with `/play`."
SITS_OUT = "You set off a mine, so you sit out the rest of this game. Start your own with `/play`."
DEEDS = {
    "move": lambda match, person: play_typed(match, person, "C3"),
    "tap": lambda match, person: match.tap_cell(person, (2, 2), saw_open=False, saw_flag=False),
    "tap a flag": lambda match, p: match.tap_cell(p, (2, 2), saw_open=False, saw_flag=True),
    "switch": Match.switch_mode,
    "hint": Match.take_hint,
    "continue": Match.carry_on,
}


def refusal(deed, *arguments, **named):
    with pytest.raises(UserError) as raised:
        deed(*arguments, **named)
    return worded(raised.value.text)


@pytest.mark.parametrize("deed", DEEDS)
def test_who_may_not_play(deed):
    assert refusal(DEEDS[deed], replace(SHARED, mode=Solo()), MO) == SOLO
    assert refusal(DEEDS[deed], play_typed(SHARED, BOB, "C1").carry_on(ALICE), BOB) == SITS_OUT


@pytest.mark.parametrize("end", [Match.give_up, Match.reveal])
def test_who_may_end_a_game(end):
    paused = play_typed(SHARED, BOB, "C1")
    assert refusal(end, paused, BOB) == (
        "Only whoever started the game, or a member who can manage messages, can end it."
    )
    assert refusal(end, TRY, MO) == "That is someone else's try."
    for person, seat in (ALICE, 0), (MO, 2):
        ended = end(paused, person)
        assert (ended.game.is_over, ended.turns[-1]) == (True, Turn(seat, Deed.END))
    assert SHARED.reveal(ALICE) == SHARED


def test_taps_follow_each_players_own_switch_and_what_they_saw():
    def tap(match, person, cell, saw=""):
        return match.tap_cell(person, cell, saw_open=saw == "open", saw_flag=saw == "flag")

    flagging = SHARED.switch_mode(BOB)
    flagged = tap(flagging, BOB, (2, 0))
    assert flagged.game == after("flag C1")
    assert tap(flagged, BOB, (2, 0), "flag").game == START
    assert tap(flagging, ALICE, (2, 1)).game == after("C2")
    assert tap(flagged, BOB, (1, 1), "open").game == after("flag C1 dig B2")
    assert tap(flagging.switch_mode(BOB), BOB, (2, 1)).game == after("C2")
    assert refusal(tap, flagged, ALICE, (2, 0), "flag") == (
        "That cell has a flag. Press **Open / Flag** and tap it to take it off."
    )


def test_each_player_has_their_own_tally_and_newest_name():
    match = play_typed(play_typed(SHARED, BOB, "C2"), ALICE, "C1").carry_on(BOB)
    match = play_typed(match, Actor(2, "robert"), "C3 A1 A4")
    assert match.players == (Player(1, "alice", mistakes=1), Player(2, "robert", 2, mistakes=1))
    assert match.turns[-1].moves == (Move(Action.DIG, (2, 2)), Move(Action.DIG, (0, 3)))
    assert match.take_hint(ALICE).take_hint(ALICE).return_hint().hints == 1
    assert play_typed(SHARED, BOB, "flag C1 unflag C1") == SHARED


@pytest.mark.parametrize(
    ("turns", "blamed"),
    [
        ([(BOB, "flag C2"), (ALICE, "B1")], 1),
        ([(BOB, "flag C2"), (ALICE, "C1")], 0),
        ([(BOB, "flag C2 unflag C2 flag F4"), (ALICE, "flag C2 dig B1")], 0),
        ([(ALICE, "C2 C3 D2"), (BOB, "flag D1"), (ALICE, "flag F4 dig D2")], 1),
        ([(ALICE, "flag C2"), (BOB, "B1")], 0),
    ],
)
def test_a_mine_is_charged_to_whoever_misled_a_chord(turns, blamed):
    match = SHARED
    for person, typed in turns:
        match = play_typed(match, person, typed)
    assert [player.mistakes for player in match.players] == [blamed == 0, blamed == 1]


def test_a_try_goes_on_past_two_mines_and_ends_when_its_race_closes():
    twice = play_typed(play_typed(TRY, ALICE, "C1"), ALICE, "A4")
    assert (twice.mistakes, twice.game.outcome) == (2, None)
    lost, closes = play_typed(twice, ALICE, "D4"), TRY.mode.closes_at
    assert lost.game.is_over
    assert twice.as_of(closes - timedelta(seconds=1)) == twice
    assert twice.as_of(closes) == replace(twice, game=twice.game.give_up(), touched_at=closes)
    assert (lost.as_of(closes), SHARED.as_of(closes)) == (lost, SHARED)


def test_moves_that_cannot_be_read_are_handed_back():
    assert refusal(play_typed, SHARED, BOB, "markieren C1\n`Z9") == (
        "I can't read `?Z9`. Use cells like B3, and the words open, flag or unflag. "
        "No move was played. You wrote:\n```\nmarkieren C1 'Z9\n```"
    )
    assert refusal(play_typed, SHARED, BOB, " ").endswith("No move was played.")
