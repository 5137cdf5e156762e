import re
from datetime import date
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from bot.chat.split import Sheet, split
from bot.cli.solving import check_text
from bot.game import UserError
from bot.game.codes import write_code
from bot.inputs.options import BoardOptions, BubbleOptions
from bot.posts import board_post, bubble_messages, daily_post
from bot.text import ENGLISH
from bot.text.languages import codes, language_for
from cogs.spoiler.buttons import code_in
from tests import reference

LONG_EMOJI = f"<a:{'x' * 32}:{'9' * 19}>"
languages = st.sampled_from([*map(language_for, codes())])
sides = st.integers(4, 30)
looks = st.sampled_from(
    [("emoji", "💣"), ("emoji", "👨‍👩‍👧‍👦"), ("emoji", LONG_EMOJI), ("text", None)]
)
TRICKY = ["|", "||", "`", "*", "**", "\\", "\n", "_", "~~", "@everyone", "<@1>", "😀", "🇦", "1️⃣"]
TRICKY += ["http://a.bc", ":bomb:", "[a](b)", "# ", "-# ", "> ", "<t:1>", "pop", " ", "1. "]
words = st.lists(st.sampled_from(TRICKY), min_size=1, max_size=5).map("".join)


def deal(limit=100, seed=0, language=ENGLISH, **options):
    return board_post(BoardOptions.parse(options), limit, language, Random(seed))


@given(sides, sides, st.integers(1, 40), looks, st.booleans(), languages)
@settings(max_examples=140)
def test_boards_keep_both_limits_and_join_back(width, height, density, look, covered, language):
    style, mine = look
    post = deal(
        width=width,
        height=height,
        density=density,
        style=style,
        mine=mine,
        covered=covered,
        language=language,
    )
    reference.assert_shown_in_full(post.messages)

    numbers = reference.numbers(post.board)
    revealed = set() if covered else reference.opening(post.board)

    def expected(cell):
        symbol = reference.SYMBOLS[style][numbers[cell]] if cell in numbers else mine or "＊"
        return symbol if cell in revealed else f"||{symbol}||"

    assert reference.grid_of(post.messages) == [
        [expected((x, y)) for x in range(width)] for y in range(height)
    ]


@given(st.integers(1, 30), st.integers(1, 30), words, languages)
@example(8, 8, "a|", ENGLISH)
@example(8, 8, "a\\", ENGLISH)
@example(30, 30, "|" * 20, ENGLISH)
def test_any_word_stays_text_in_its_own_bubble(width, height, word, language):
    assume(word.strip() and len(word) <= 20)
    options = BubbleOptions(width=width, height=height, word=word)
    messages = bubble_messages(options, 100, language)
    reference.assert_shown_in_full(messages)

    rows = [row for message in messages for row in message.splitlines()[1:]]
    rows = [row for row in rows if "`width: " not in row]
    assert len(rows) == height
    assert set(rows) == {rows[0]}
    nodes = reference.node_types(rows[0])
    assert nodes.count("spoiler") == width
    assert set(nodes) <= {"spoiler", "emoji"}
    # Today's clients end a spoiler at the first ||, escaped or not.
    hidden = re.findall(r"\|\|(.+?)\|\|", rows[0])
    shown = [re.sub(r"\\(.)", r"\1", text).replace("\u200b", "") for text in hidden]
    assert shown == [" ".join(word.split())] * width
    assert not re.search(r"@everyone|<@|://|\w\.\w|:bomb:", rows[0])


def test_the_default_board_is_one_message():
    (message,) = deal().messages
    assert message.startswith("**Minesweeper** · 8×8 · 13 mines · ")
    assert message.count("||💣||") == 13
    assert "phones" not in message


@pytest.mark.parametrize("covered", [False, True])
def test_expert_fits_six_even_messages_that_name_their_rows(covered):
    messages = deal(size="expert", covered=covered).messages
    heights = [len(reference.grid_of([message])) for message in messages]
    assert len(messages) <= 6
    assert "may wrap on phones" in messages[0]
    for number, message in enumerate(messages[1:], 1):
        first = sum(heights[:number]) + 1
        assert message.startswith(f"Rows {first}–{first + heights[number] - 1} of 16\n")
    assert min(heights) >= 2


def test_a_covered_board_names_its_start():
    post = deal(covered=True)
    x, y = post.board.start
    assert f"Start at {'ABCDEFGH'[x]}{y + 1}: column {x + 1}, row {y + 1}." in post.messages[0]


def test_text_style_fits_13_by_14_in_one_message():
    assert len(deal(width=13, height=14, style="text", covered=True).messages) == 1


@pytest.mark.parametrize(("height", "heights"), [(9, [9]), (10, [5, 5]), (19, [6, 6, 7])])
def test_rows_go_evenly_into_the_fewest_messages(height, heights):
    messages = split(Sheet("Title", [["||💣||"] * 10] * height), ENGLISH)
    assert [message.count("\n") for message in messages] == heights


def test_the_header_counts_toward_the_node_limit():
    rows = [["||💣||"] * 11] * 9
    assert len(split(Sheet("Title", rows), ENGLISH)) == 1
    assert len(split(Sheet("**Title**", rows), ENGLISH)) == 2


@pytest.mark.parametrize("mine", ["💣", LONG_EMOJI])
@pytest.mark.parametrize("limit", [1, 6])
def test_a_refusal_offers_a_size_that_does_fit(mine, limit):
    with pytest.raises(UserError, match=f"the limit here is {limit}") as refusal:
        deal(limit, width=30, mine=mine)
    width, height = re.search(r"(\d+)×(\d+) would fit", str(refusal.value)).groups()
    assert len(deal(limit, width=width, height=height, mine=mine, covered=True).messages) <= limit


def test_emoji_in_a_word_count_toward_the_budget():
    assert len(bubble_messages(BubbleOptions(word="😀😀"), 10, ENGLISH)) == 1
    assert len(bubble_messages(BubbleOptions(word="😀😀😀"), 10, ENGLISH)) == 2
    with pytest.raises(UserError, match=r"too long for a message, but 9×8 would fit"):
        bubble_messages(BubbleOptions(width=30, word="😀" * 20), 10, ENGLISH)


@pytest.mark.parametrize("code", codes())
def test_in_every_language_the_usual_boards_take_no_more_messages_and_read_back(code):
    language = language_for(code)
    dailies = [daily_post(date(2027, 1, day), language) for day in range(1, 8)]
    expert = deal(6, language=language, size="expert", covered=True)
    tall = deal(language=language, width=30, height=7, mine=LONG_EMOJI)
    for post in (
        *dailies,
        deal(1, language=language),
        deal(1, language=language, covered=True),
        expert,
        tall,
    ):
        reference.assert_shown_in_full(post.messages)
        assert code_in(post.messages[-1]) == write_code(post.board)
        for text in "".join(post.messages), "\n".join(reversed(post.messages)), post.messages[-1]:
            verdict = check_text(text)
            assert (set(verdict.mines), verdict.consistent) == (post.board.mines, True)
    for part in expert.messages[:-1]:
        with pytest.raises(UserError, match="split board"):
            check_text(part)


def test_the_phone_size_fits_and_is_named_where_rows_would_wrap():
    def first_message(**given):
        return board_post(BoardOptions.parse(given), 6, ENGLISH).messages[0]

    assert "9×20 · 34 mines" in first_message(size="Phone")
    assert "wrap" not in first_message(size="phone") + first_message(width=10)
    assert "may wrap on phones, but `size: phone` would fit" in first_message(width=11)


@pytest.mark.parametrize(
    ("word", "fitting"),
    [("pop", 10), ("🫧", 10), ("<:a_long_name:1>", 10), ("ぷちっ", 5), ("o", 30)],
)
def test_wide_bubble_wrap_names_the_width_that_would_fit(word, fitting):
    def first_message(width):
        return bubble_messages(BubbleOptions(width=width, height=2, word=word), 6, ENGLISH)[0]

    assert "may wrap" not in first_message(fitting)
    assert fitting == 30 or f"`width: {fitting}` would fit" in first_message(fitting + 1)


@pytest.mark.parametrize(
    ("given", "suggested"),
    [
        ({"density": 50}, {"logic": "luck"}),
        ({"mines": 40}, {"logic": "luck"}),
        ({"width": 4, "logic": "hard", "mines": 1}, {"width": 8, "height": 8, "mines": 13}),
        ({"width": 4, "logic": "hard", "mines": 1}, {"logic": "fair"}),
        ({"style": "text", "mine": "🔥"}, {"style": "emoji"}),
    ],
)
def test_a_refusal_says_what_to_type_and_that_works(given, suggested):
    typed = " ".join(f"{name}: {value}" for name, value in suggested.items())
    with pytest.raises(UserError, match=f"`{typed}`"):
        board_post(BoardOptions.parse(given), 6, ENGLISH)
    assert board_post(BoardOptions.parse(given | suggested), 6, ENGLISH).messages
