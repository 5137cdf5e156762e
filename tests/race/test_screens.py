"""Each screen of a race. The board is drawn in `tests.game.test_live`."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.chat.message import Message
from bot.game.matches.match import Match
from bot.game.matches.modes import Display
from bot.store.races.duels import Record
from bot.store.races.records import Race, Result
from bot.store.races.standings import Figures, Finish, News, Period, Placing, Recap
from bot.text import ENGLISH
from bot.text.languages import language_for
from cogs.race import cards, tables
from cogs.race.mornings import morning_card, past_board
from cogs.race.tries import give_up_question, try_screen
from tests import reference
from tests.game.test_live import BOARD
from tests.live.test_match import ALICE, NOW, TRY, refusal
from tests.live.test_screens import played
from tests.race.test_rules import FLAWLESS
from tests.screens import screen, worded
from tests.text.test_catalogues import LANGUAGES

SECOND = timedelta(seconds=1)
DAILY = Race(51, 41, NOW.date(), BOARD, "easy", NOW + timedelta(days=1))
ONE_OFF = replace(DAILY, day=None, logic="evil")
FEW = [
    Result(1, "alice", 10, 62.5, 0, 0),
    Result(2, "b*b", 1, 30, 2, 3),
    Result(3, "carol", 0, 0, 3, 0),
    Result(4, "dan", None, 0, 0, 0),
]
MANY = [Result(n, f"p{n}", 8, n, n % 2, 1 - n % 2) for n in range(1, 14)]
MOMENTS = {"open": DAILY.ends_at - SECOND, "ending": DAILY.ends_at, "closed": DAILY.closes_at}


@pytest.mark.parametrize("when", MOMENTS)
def test_a_card_and_its_standings(when, snapshot):
    assert screen(cards.card(DAILY, FEW, MOMENTS[when], ENGLISH)) == snapshot
    assert screen(cards.standings(DAILY, FEW, 1, MOMENTS[when])) == snapshot


@pytest.mark.parametrize("players", [0, 5, 6, 13])
def test_a_one_off_with_a_crowd(players, snapshot):
    card = cards.card(ONE_OFF, MANY[:players], NOW, language_for("de"))
    assert (card.language.code, screen(card)) == ("de", snapshot)
    assert screen(cards.standings(ONE_OFF, MANY[:players], 12, NOW)) == snapshot


@pytest.mark.parametrize("user_id", [1, 2, 3])
def test_a_shared_result(user_id, snapshot):
    assert screen(cards.shared(DAILY, FEW, user_id)) == snapshot
    assert screen(cards.shared(ONE_OFF, MANY, user_id)) == snapshot
    assert refusal(cards.shared, DAILY, FEW, 9) == "You have no result in that race."


ATTEMPT = replace(TRY, display=Display.MENUS)
TRIES = {
    "begun": ATTEMPT,
    "a mine": played(ATTEMPT, (ALICE, "C2"), (ALICE, "C1")),
    "a chord": played(ATTEMPT, (ALICE, "flag C2 dig B1")),
    "after a mine": played(replace(ATTEMPT, logic="evil"), (ALICE, "C1"), (ALICE, "C2")),
    "cleared": played(ATTEMPT, (ALICE, "C1"), (ALICE, Match.take_hint), (ALICE, "F1 C2 C3 B4 C4")),
    "flawless": played(ATTEMPT, *((ALICE, cells) for cells in FLAWLESS.split(","))),
    "three mines": played(ATTEMPT, (ALICE, "C1"), (ALICE, "A4"), (ALICE, "D4")),
    "given up": played(replace(ATTEMPT, logic="evil"), (ALICE, Match.give_up)),
}


@pytest.mark.parametrize("name", TRIES)
def test_a_try(name, snapshot):
    assert screen(try_screen(TRIES[name], TRY.mode, TRY.mode.closes_at - SECOND)) == snapshot


@pytest.mark.parametrize("name", ["begun", "a mine", "given up"])
def test_a_try_in_a_window(name, snapshot):
    assert (
        screen(try_screen(replace(TRIES[name], display=Display.WINDOW), TRY.mode, NOW)) == snapshot
    )


@pytest.mark.parametrize(
    ("name", "hints", "finish"),
    [
        ("cleared", 1, Finish(3, 3, 2, 5, 1)),
        ("cleared", 4, Finish(1, 1, 5, 5, 0)),
        ("flawless", 0, Finish(10, 0, 1, 1, 2)),
        ("given up", 0, Finish(0, 0, 3, 3, 4)),
    ],
)
def test_a_finish(name, hints, finish, snapshot):
    match = replace(TRIES[name], hints=hints)
    assert worded(try_screen(match, TRY.mode, NOW, None, finish).text) == snapshot


def test_the_question_before_giving_up(snapshot):
    assert screen(give_up_question(ATTEMPT, window=True)) == snapshot


def test_a_try_when_its_race_has_closed_and_on_another_page(snapshot):
    closes = TRY.mode.closes_at
    assert screen(try_screen(TRIES["a mine"].as_of(closes), TRY.mode, closes)) == snapshot
    assert screen(try_screen(ATTEMPT, TRY.mode, NOW, (5, 3))) == snapshot


@pytest.mark.parametrize(("period", "rows"), [*zip(Period, [0, 3, 1, 2], strict=True)])
def test_a_leaderboard(period, rows, snapshot):
    standings = [Placing(n + 1, n, f"p{n}*", 4 - 2 * n, n, 59.96 + n) for n in range(rows)]
    assert screen(tables.leaderboard(period, standings, user_id=1)) == snapshot


@pytest.mark.parametrize(
    "figures",
    [Figures(), Figures(1, 0), Figures(5, 4, 1, 3), Figures(2, 2, 2, 1)],
)
def test_stats(figures, snapshot):
    assert screen(tables.stats(figures, 0, Record(figures.clears, figures.streak))) == snapshot


@pytest.mark.parametrize(("results", "streak"), [(FEW, 1), (MANY, 2), (FEW[2:3], 0)])
def test_a_recap(results, streak, snapshot):
    assert (
        screen(Message(tables.recap_text(Recap(DAILY, results, streak), is_closed=True)))
        == snapshot
    )


TOMORROW = replace(DAILY, id=52, day=DAILY.day + timedelta(1), ends_at=DAILY.ends_at + timedelta(1))
CHAMPION = Placing(1, 2, "b*b", 47, 5)


@pytest.mark.parametrize("when", ["ending", "closed"])
def test_a_morning_card_and_yesterdays_board(when, snapshot):
    for news in (
        News(Recap(DAILY, FEW[2:], 3)),
        News(Recap(DAILY, FEW, 1), CHAMPION),
        News(None, CHAMPION),
    ):
        card = morning_card(news, TOMORROW, MANY[:1], MOMENTS[when], language_for("fr"))
        assert (card.language.code, screen(card)) == ("fr", snapshot)
    assert screen(past_board(DAILY, MANY, 12, MOMENTS[when])) == snapshot


@pytest.mark.parametrize("turns", [3, 60, 61])
def test_a_shared_story_is_wrapped_and_short(turns, snapshot):
    assert screen(cards.shared(DAILY, FEW, 1, ["🟩"] * (turns - 2) + ["🟨", "💥"])) == snapshot


def test_the_fullest_morning_card_fits_in_every_language():
    loud = [each._replace(name="😀|*" * 10 + "ab") for each in MANY]
    news = News(Recap(DAILY, [*loud, FEW[3]], 100), CHAMPION._replace(name=loud[0].name))
    for language in LANGUAGES:
        card = morning_card(news, TOMORROW, loud, DAILY.ends_at, language)
        reference.assert_shown_in_full([language(card.text)])
