from dataclasses import replace

import pytest

from bot.game import Board
from bot.game.codes import write_code
from bot.game.matches.modes import Display
from bot.game.matches.people import Player
from bot.inputs.options import PlayOptions, Size
from cogs.play.ids import AgainButton
from cogs.play.start import Terms, start_match
from tests.game.test_live import BOARD
from tests.live.test_match import BOB, NOW, refusal

CODE = write_code(BOARD)


@pytest.mark.parametrize(
    ("given", "terms"),
    [
        ({"size": None, "logic": None}, Terms(Size(5, 5, 5), "easy", True, False)),
        ({"solo": True}, Terms(Size(5, 5, 5), "easy", True, True)),
        ({"size": "tap"}, Terms(Size(5, 5, 5), "fair", True, False)),
        ({"logic": "fair"}, Terms(Size(5, 5, 5), "fair", True, False)),
        ({"logic": "evil", "solo": True}, Terms(Size(9, 9, 10), "evil", False, True)),
        ({"logic": "evil", "size": "tap"}, Terms(Size(5, 5, 5), "evil", True, False)),
        ({"size": "expert"}, Terms(Size(30, 16, 99), "fair", False, False)),
        ({"code": CODE}, Terms(Size(9, 9, 10), "fair", False, False, CODE)),
    ],
)
def test_what_the_options_ask_for(given, terms):
    assert Terms.asked(PlayOptions.parse(given)) == terms


@pytest.mark.parametrize("switch", [False, True])
def test_a_new_game_is_on_the_terms_of_the_last(switch):
    terms = Terms(Size(5, 4, 3), "easy", switch, not switch)
    match = start_match(7, terms, BOB, NOW)
    assert (match.id, match.players) == (7, (Player(BOB.id, BOB.name),))
    assert match.started_at == match.touched_at == NOW
    assert Terms.behind(AgainButton.read(Terms.like(match).button.fields)) == terms


def test_boards_that_cannot_be_played():
    buttons = Terms(Size(5, 5, 5), "fair", True, False)
    for terms in replace(buttons, code=CODE), replace(buttons, size=Size(5, 6, 5)):
        assert refusal(start_match, 7, terms, BOB, NOW) == (
            "That board is too large for buttons, which go up to 5×5. Leave out `size`."
        )
    assert start_match(7, buttons, BOB, NOW).display is Display.BUTTONS
    open_already = replace(buttons, code=write_code(Board(4, 4, 1, (3, 3), "easy")))
    assert "nothing to play" in refusal(start_match, 7, open_already, BOB, NOW)
