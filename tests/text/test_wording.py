import pickle
import re
from datetime import timedelta

import pytest

from bot.game import UserError
from bot.inputs.options import BoardOptions
from bot.text import Language, duration, label, lines, listed, per_cent, phrase, plural, shortened
from bot.text.languages import language_for
from cogs.help import HELP
from tests.pseudo import PSEUDO
from tests.text.test_catalogues import COMPLETE, MARKED


def test_text_is_english_until_it_is_worded():
    text = lines(phrase("a {x}", x=plural("{count} b", "{count} c", 2)), "", "raw")
    assert text == "a 2 c\nraw"
    assert PSEUDO(text) == "А 2 В\nraw"


def test_a_value_is_never_read_as_a_template():
    assert PSEUDO(phrase("{name}", name="{name} {0.x} a")) == "{name} {0.x} a"


def test_one_error_is_worded_for_discord_the_terminal_and_another_language():
    with pytest.raises(UserError) as refusal:
        BoardOptions.parse({"mine": "💥", "style": "text"})
    error = refusal.value
    assert str(error).startswith("`mine` needs `style: emoji`,")
    assert Language(in_terminal=True)(error.text).startswith("--mine needs --style emoji,")
    assert PSEUDO(error.text).startswith("`mine` НДДГТ `style: emoji`,")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (listed("A"), "A"),
        (listed("ABC"), "A, B and C"),
        (listed("AB", "or"), "A or B"),
        (listed("ABCDEFGHI"), "A, B, C, D, E, F and 3 more"),
        (per_cent(1 / 3), "33%"),
        (per_cent(1 / 3, decimals=1), "33.3%"),
        (per_cent(0.5, decimals=1), "50%"),
        (duration(timedelta(seconds=-1)), "0 s"),
        (duration(timedelta(seconds=3725)), "1 h 2 min"),
        (duration(timedelta(days=2, minutes=5)), "2 d 0 h"),
        (shortened("one two three", 10), "one two…"),
    ],
)
def test_values(text, english):
    assert text == english


def test_players_read_one_verb_and_no_solvers_jargon():
    jargon = (
        r"\b(dig|digs|dug|digging|reveal\w*|satisf\w+|flat wall|the opening"
        r"|daily puzzle|today's puzzle)\b"
    )
    read = [text for place, text in MARKED if place != "moves"]
    assert [text for text in read if re.search(jargon, text, re.IGNORECASE)] == []


@pytest.mark.parametrize("language", [*map(language_for, COMPLETE)], ids=COMPLETE)
def test_the_help_calls_check_board_by_its_translated_name(language):
    name = language(label("command", "Check board"))
    assert name != "Check board"
    assert len(name) <= 32
    assert f"**{name}**" in language(HELP)
