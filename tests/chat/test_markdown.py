import emoji
import pytest

from bot.chat.markdown import as_name, from_shortcode


@pytest.mark.parametrize(
    "name", [":bomb:", ":boom:", ":one:", ":+1:", ":white_large_square:", ":nope:"]
)
def test_shortcodes_agree_with_the_emoji_package(name):
    assert from_shortcode(name) == emoji.emojize(name, language="alias")


@pytest.mark.parametrize(
    ("name", "shown"), [("ann", "ann"), ("a" + "😀" * 30, "a" + "😀" * 8), ("", "")]
)
def test_a_name_keeps_at_most_eight_emoji(name, shown):
    assert as_name(name) == shown


@pytest.mark.parametrize("name", ["דנה", "ab سارة 12", "x\u200f", "١٢"])
def test_a_right_to_left_name_is_isolated_and_cannot_end_its_isolation(name):
    assert as_name(f"\u2069\u202e{name}") == f"\u2068{name}\u2069"
    assert as_name("Dana") == "Dana"
