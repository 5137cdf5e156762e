"""Each screen of a live game. The small board is drawn in `tests.game.test_live`."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game.codes import read_code
from bot.game.live import Action, Game, Move
from bot.game.matches.match import Match
from bot.game.matches.modes import Display, Solo
from bot.game.matches.people import Actor
from bot.game.typed import Vocabulary, moves_in
from cogs.play import display
from cogs.play.pages import pages_of
from cogs.play.review import review
from tests.game.test_live import START, after
from tests.live.test_match import ALICE, BOB, NOW, match_of
from tests.logic import play_typed
from tests.screens import screen, worded

EXPERT_CODE = (
    "1YG0G05402241NG3C8WK2511KJ0002G0R1020G4000080AC0028142EK8000"
    "4M01G3GR60C1G4W0820280S13601G088000052A0403Q9Z2Y"
)
TAP = match_of(Game.begin(read_code("155010M44065GG3PF")))
MENUS = replace(match_of(START), display=Display.MENUS)
EXPERT = replace(MENUS, game=Game.begin(read_code(EXPERT_CODE)))
LUCK = replace(MENUS, logic="luck", game=Game.begin(read_code("15509GC8019ARQY04")))
GUESTS = [Actor(10 + number, f"guest{number}") for number in range(11)]


def played(match, *turns):
    """Each turn is a person, and what they type or a method of `Match`."""
    for person, deed in turns:
        match = deed(match, person) if callable(deed) else play_typed(match, person, deed)
    return replace(match, touched_at=NOW + timedelta(seconds=75))


def crowded():
    board, match = EXPERT.game.board, EXPERT
    numbers = [cell for cell in board.grid.cells(board.safe ^ board.opening) if board.number(cell)]
    for guest, cell in zip([*GUESTS, *GUESTS[3:4] * 5], numbers, strict=False):
        match = match.play(guest, [Move(Action.DIG, cell)])
    return match


WRONG_CHORD = played(MENUS, (BOB, "flag C2"), (ALICE, "B1"))
GAMES = {
    "tap": TAP,
    "tap, solo": replace(TAP, mode=Solo(), logic="evil"),
    "tap, flagging": played(TAP, *((p, Match.switch_mode) for p in GUESTS[:6]), (BOB, "flag B1")),
    "tap, boom": played(TAP, (BOB, "flag A1 dig B1")),
    "tap, played on": played(TAP, (BOB, "B1"), (ALICE, Match.carry_on)),
    "tap, ended": played(TAP, (BOB, "flag A1 dig B1"), (ALICE, Match.reveal)),
    "menus": played(MENUS, (BOB, "flag C1")),
    "two mistakes": played(
        MENUS, (BOB, "C1"), (ALICE, Match.carry_on), (ALICE, "A4"), (ALICE, Match.carry_on)
    ),
    "boom": played(replace(MENUS, logic="evil"), (ALICE, "C3 D4 C2")),
    "a wrong flag": WRONG_CHORD,
    "one's own wrong flag": played(MENUS, (BOB, "flag C2 dig B1")),
    "a boom with no record": replace(MENUS, game=after("C1").reveal()),
    "cleared": played(MENUS, (BOB, "C2"), (BOB, Match.take_hint), (ALICE, "F1 C3 B4 C4")),
    "cleared alone": played(replace(MENUS, mode=Solo()), (ALICE, "F1 C2 C3 B4 C4")),
    "given up by a moderator": played(MENUS, (Actor(3, "mo", is_moderator=True), Match.give_up)),
    "given up with no record": replace(MENUS, game=START.give_up(), logic="evil"),
    "expert": EXPERT,
    "a crowd": crowded(),
    "a crowd gave up": played(crowded(), (ALICE, Match.give_up)),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game(name, snapshot):
    assert screen(display.game_screen(GAMES[name])) == snapshot


SOLO = replace(MENUS, mode=Solo(), display=Display.WINDOW, window=(1, 0))
WINDOWS = {
    "flagging": played(SOLO, (ALICE, "flag C1 F4"), (ALICE, Match.switch_mode)),
    "boom": played(SOLO, (ALICE, "C1")),
    "given up": played(SOLO, (ALICE, "flag F4"), (ALICE, Match.give_up)),
}


@pytest.mark.parametrize("name", WINDOWS)
def test_a_window(name, snapshot):
    message = display.game_screen(WINDOWS[name])
    assert (message.is_layout, screen(message)) == (True, snapshot)


@pytest.mark.parametrize("number", [1, 5, -1])
def test_a_page(number, snapshot):
    page = pages_of(crowded().game)[number]
    assert screen(display.game_screen(crowded(), page.cells[-1])) == snapshot


def test_the_far_cells_of_a_small_board(snapshot):
    assert screen(display.game_screen(MENUS, (5, 3))) == snapshot


def test_the_whole_board_stays_covered(snapshot):
    assert screen(display.whole_board(after("C1"))) == snapshot


@pytest.mark.parametrize(
    "typed", ["A1", "flag C1 C2 C3 F4", "flag F4", "C2 flag F4", "F1 C2 C3 C4"]
)
def test_a_hint(typed, snapshot):
    assert screen(display.hint_and_its_cells(after(typed))[0]) == snapshot


def test_the_form_and_its_notices(snapshot):
    notices = (display.stopped_by_flags(cells) for cells in ([(0, 0)], [(0, 0), (1, 1)]))
    assert [*map(worded, [*vars(display.move_form(MENUS)).values(), *notices])] == snapshot


@pytest.mark.parametrize(
    "typed",
    ["C2 C3", "flag C3 dig C3 C1", "flag F4 dig C2 C1 C2 C3 C3 flag A4 unflag F4 E4 dig F1"],
)
def test_what_a_batch_left_unplayed(typed, snapshot):
    assert (
        worded(display.not_played(START, moves_in(typed, START.board.grid, Vocabulary())))
        == snapshot
    )
    assert display.not_played(after("C1"), moves_in(typed, START.board.grid, Vocabulary())) == ""


REVIEWS = {
    "nothing opened": played(MENUS, (ALICE, "flag C1"), (ALICE, Match.give_up)),
    "flawless": played(MENUS, (ALICE, "C3")),
    "three moves": played(MENUS, (ALICE, "F1"), (BOB, "C2 B4 A4")),
    "a wrong flag": WRONG_CHORD,
    "begun before moves were kept": played(replace(MENUS, game=after("C3")), (BOB, "C1")),
    "forced guesses": played(LUCK, *((ALICE, cell) for cell in ("E5", "D4"))),
}


@pytest.mark.usefixtures("afresh")
@pytest.mark.parametrize("name", REVIEWS)
def test_a_review(name, snapshot):
    pages = dict.fromkeys(screen(review(REVIEWS[name], number)) for number in range(5))
    assert "\n\n".join(pages) == snapshot
