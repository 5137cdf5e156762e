import pytest

from bot.draw.tiles import Mark
from bot.game import cell_name
from bot.game.codes import write_code
from bot.reading.pictures import sight, signs_of
from cogs.solve.cog import Checks
from tests import pictures
from tests.cogs.racing import play, post_card
from tests.cogs.replies import buttons, messages, private_text
from tests.screenshots import skins
from tests.screenshots.skins import half_played, saved, screenshot
from tests.screenshots.test_counters import classic, counted

GAME = "game.png", saved(screenshot(half_played(1)[1]))
BOARD, ROWS = half_played(2, is_spoiler=True)
SPOILERS = "mine.png", saved(screenshot(ROWS, skin=skins.dark_chat))


@pytest.fixture(autouse=True)
async def _no_child_left_behind(env):
    yield
    await env.bot.cog(Checks).cog_unload()


def assert_helped(result):
    text = private_text(result)
    assert text.startswith("**Open ")
    assert "I read 9×9 cells" in text
    assert len(messages(result)[0].attachments) == 1


async def test_check_board_reads_a_picture_and_a_forwarded_one(alice, bob, channel):
    posted = await bob.send(channel, "stuck, help", attachments=[("notes.txt", b"hi"), GAME])
    for message in posted, await bob.forward(posted, channel):
        assert_helped(await alice.context_menu(channel, "Check board", message))


async def test_check_board_opens_no_link(alice, channel):
    posted = await alice.send(channel, "http://127.0.0.1:9/game.png")
    assert "can't find a board" in private_text(
        await alice.context_menu(channel, "Check board", posted)
    )


async def uploaded(player, channel, file):
    board = (await player.slash(channel, "minesweeper", code=write_code(BOARD))).response
    hint = (await player.click(board, label="Hint")).response
    form = await player.click(hint, label="Use my screenshot")
    return await player.submit_modal(form, {"file": [file]})


async def ticked(message):
    return [*pictures.showing(await pictures.attached(message), Mark.TICK)]


async def test_next_goes_on_from_a_screenshot_to_the_end_and_back_retraces_it(env, alice, channel):
    (move,) = messages(await uploaded(alice, channel, SPOILERS))
    assert move.ephemeral
    await alice.click(move, label="Next")  # the first picture has the player's own tiles
    await alice.click(move, label="Back")
    texts, opened = [move.content], await ticked(move)
    while not buttons(move)[1]["disabled"]:
        await alice.click(move, label="Next")
        texts.append(move.content)
        opened += await ticked(move)
    hidden = {cell for cell, sign in signs_of(sight(SPOILERS[1]).rows).items() if sign in "#?"}
    assert sorted(opened) == sorted(map(cell_name, hidden - BOARD.mines))
    for text in reversed(texts[:-1]):
        await alice.click(move, label="Back")
        assert move.content == text


async def test_a_screenshot_changes_nobody_elses_hints(alice, bob, channel):
    board = (await bob.slash(channel, "minesweeper", code=write_code(BOARD))).response
    before = private_text(await bob.click(board, label="Hint"))
    await uploaded(alice, channel, SPOILERS)
    assert private_text(await bob.click(board, label="Hint")) == before


@pytest.mark.parametrize(
    ("file", "answer"),
    [(GAME, "doesn't match this board"), (("a.png", b"no picture"), "can't open that file")],
)
async def test_the_wrong_file_is_refused_in_private(alice, channel, file, answer):
    assert answer in private_text(await uploaded(alice, channel, file))


async def test_a_racer_gets_no_help_from_a_picture_but_others_do(alice, bob, channel):
    await play(alice, await post_card(alice, channel))
    posted = await alice.send(channel, "", attachments=[GAME])
    refusals = (
        await alice.context_menu(channel, "Check board", posted),
        await uploaded(alice, channel, SPOILERS),
    )
    assert all(private_text(each).startswith("You have a try at a race") for each in refusals)
    assert_helped(await bob.context_menu(channel, "Check board", posted))


@pytest.mark.parametrize(
    ("caption", "is_used"),
    [("stuck, 9 mines left!", True), ("Mines: 14", True), ("are there 2 mines by the 3?", False)],
)
async def test_a_second_picture_is_read_with_the_count_beside_it(alice, channel, caption, is_used):
    posted = await alice.send(channel, caption, attachments=[("cat.png", b"no picture"), GAME])
    text = private_text(await alice.context_menu(channel, "Check board", posted))
    assert text.startswith("**Open ")
    assert ("Mines left: " in text or "doesn't fit" in text) == is_used


@pytest.mark.parametrize("more", [0, 1])
async def test_a_count_beside_a_picture_wins_over_its_counter(alice, channel, more):
    picture, left = counted(classic, skins.raised, (9, 9, 10))
    caption = f"{left + more} mines left" * more
    posted = await alice.send(channel, caption, attachments=[("game.png", picture)])
    text = private_text(await alice.context_menu(channel, "Check board", posted))
    assert f"Mines left: {left + more}." in text
