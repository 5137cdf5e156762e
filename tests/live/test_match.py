from datetime import UTC, datetime

from bot.live.match import Match, Person, Player
from tests.game.test_live import after

ALICE, BOB = Person(1, "alice"), Person(2, "bob")
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def match_of(game, *, solo=False):
    return Match(11, game, "fair", True, solo, (Player(*ALICE),), NOW, NOW)


def test_a_tap_on_a_cell_that_opened_meanwhile_does_not_chord():
    match = match_of(after("flag C3 dig C2"))
    assert match.tap_cell(BOB, (2, 1), saw_open=False, saw_flag=False) == match
