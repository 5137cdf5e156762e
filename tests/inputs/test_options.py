import pytest

from bot.game import UserError
from bot.inputs.options import BoardOptions, BubbleOptions


@pytest.mark.parametrize(
    ("given", "dimensions"),
    [
        ({}, (8, 8, 13)),
        ({"size": " EXPERT "}, (30, 16, 99)),
        ({"size": "beginner", "mines": 20}, (9, 9, 20)),
        ({"size": "expert", "width": 15}, (15, 16, 50)),
        ({"height": "10"}, (10, 10, 20)),
        ({"width": 10, "density": 7}, (10, 10, 7)),
        ({"density": " 20 % "}, (8, 8, 13)),
        ({"density": "25.0"}, (8, 8, 16)),
        ({"mines": 55, "logic": "Luck"}, (8, 8, 55)),
    ],
)
def test_dimensions(given, dimensions):
    assert BoardOptions.parse(given).dimensions == dimensions


@pytest.mark.parametrize(
    ("typed", "mine"),
    [(" 💥 ", "💥"), (":BOOM:", "💥"), ("☠", "☠️"), ("💣\ufe0f", "💣"), ("<:ab:123>", "<:ab:123>")],
)
def test_mine_emoji(typed, mine):
    assert BoardOptions(mine=typed).mine == mine


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({"width": 31}, "`width` must be a whole number from 4 to 30."),
        ({"height": "tall"}, "`height` must be a whole number from 4 to 30."),
        ({"width": "9" * 5000}, "`width` must be a whole number from 4 to 30."),
        ({"mines": 56, "logic": "luck"}, "`mines` must be a whole number from 1 to 55 when"),
        ({"mines": "2.5", "logic": "luck"}, "`mines` must be a whole number from 1 to 55 when"),
        ({"mines": 27}, "from 1 to 26 when the board is 8×8 (to 55 with `logic: luck`)."),
        ({"density": "0.2"}, "`density` is in per cent"),
        ({"density": 86, "logic": "luck"}, "from 1 to 85 when the board is 8×8"),
        ({"mines": 5, "density": 5}, "either `mines` or `density`"),
        ({"size": "huge"}, "`size` must be one of beginner, phone, intermediate, expert."),
        ({"mine": "x"}, "`mine` must be exactly one emoji"),
        ({"mine": "💣💣"}, "`mine` must be exactly one emoji"),
        ({"mine": "<:ab:1> @everyone"}, "`mine` must be exactly one emoji"),
        ({"mine": "1\u20e3"}, "the numbers don't use"),
        ({"mine": "⬜\ufe0f"}, "the numbers don't use"),
        ({"mine": "💥", "style": "text"}, "`mine` needs `style: emoji`"),
        ({"covered": "perhaps"}, "`covered`"),
    ],
)
def test_bad_options_get_one_sentence(given, sentence):
    with pytest.raises(UserError) as refusal:
        BoardOptions.parse(given)
    assert sentence in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("word", ["", " \n", "\u200b", "x" * 21])
def test_bad_words(word):
    with pytest.raises(UserError, match="`word` must be 1 to 20"):
        BubbleOptions.parse({"word": word})
