"""Nothing that reads our own messages may depend on their being in English."""

from random import Random

import pytest

from bot.cli.solving import check_text
from bot.game import UserError
from bot.game.codes import write_code
from bot.inputs.options import BoardOptions
from bot.posts import board_post
from cogs.spoiler.buttons import code_in
from tests.pseudo import PSEUDO

SIZES = [
    {"size": "expert"},
    {"width": 30, "mine": f"<a:{'x' * 32}:{'9' * 19}>", "height": 5, "density": 40},
]


@pytest.mark.parametrize("joint", ["", "\n"])
@pytest.mark.parametrize("size", [*SIZES, {"width": 20, "style": "text"}])
def test_a_split_board_in_another_language_is_read_in_any_order(size, joint):
    post = board_post(BoardOptions(**size), 100, PSEUDO, Random(1))
    first, *later = post.messages
    assert "Rows" not in "".join(later)
    assert code_in(later[-1]) == write_code(post.board)
    for text in joint.join(post.messages), "\n".join([*reversed(later), first]):
        verdict = check_text(text)
        assert (set(verdict.mines), verdict.consistent) == (post.board.mines, True)
    assert set(check_text(later[-1]).mines) == post.board.mines
    for part in post.messages[:-1]:
        with pytest.raises(UserError, match="split board"):
            check_text(part)


@pytest.mark.parametrize("title", ["Game 2 of 3", "Mines: 2, size 3", "Round 2-4 of 9"])
def test_a_title_that_looks_like_a_caption_is_not_one(title):
    assert check_text(f"{title}\n||💣||||1️⃣||\n||1️⃣||||1️⃣||").consistent
