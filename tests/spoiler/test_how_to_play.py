from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from bot.chat.split import Sheet, split
from bot.chat.spoilers import board_sheet
from bot.cli.solving import check_text
from bot.game.codes import write_code
from bot.inputs.options import BoardOptions
from bot.posts import board_post, daily_post
from bot.text import ENGLISH
from cogs.spoiler.buttons import code_in
from tests import reference
from tests.text.test_catalogues import LANGUAGES


def without_the_line(post, language):
    return split(replace(board_sheet(post.board, post.look), tip=""), language)


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_the_usual_boards_have_it_in_one_message_and_are_read_with_or_without_it(language):
    posts = [board_post(BoardOptions(covered=c), 1, language, Random(1)) for c in (False, True)]
    posts += [daily_post(date(2027, 1, 4) + timedelta(days), language) for days in range(7)]
    for post in posts:
        (text,), (old,) = post.messages, without_the_line(post, language)
        assert (text.count("`/help`"), old.count("`/help`")) == (1, 0)
        assert code_in(text) == code_in(old) == write_code(post.board)
        assert check_text(text) == check_text(old)


@pytest.mark.parametrize(("rows", "has_it"), [(96, True), (97, True), (98, False), (99, True)])
def test_it_never_costs_a_message(rows, has_it):
    sheet = Sheet("**Title**", [["||💣||"]] * rows, tip="-# See `/help`.")
    messages = split(sheet, ENGLISH)
    assert (len(messages), "/help" in messages[0]) == (
        len(split(replace(sheet, tip=""), ENGLISH)),
        has_it,
    )
    reference.assert_shown_in_full(messages)
