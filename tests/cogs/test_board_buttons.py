from random import Random

import discord
import pytest

from bot.chat.spoilers import Look
from bot.draw.tiles import Mark
from bot.game import Board, Level, cell_name, generate
from bot.game.areas import areas_of
from bot.game.codes import read_code, write_code
from bot.game.grid import grid_for
from bot.game.teaching.walk import walk_into, whole_walk
from bot.posts import daily_post
from bot.text import ENGLISH
from cogs.spoiler import hints
from cogs.spoiler.buttons import code_in
from cogs.spoiler.ids import BoardButton
from tests import pictures
from tests.cogs.replies import (
    buttons,
    labels,
    menus,
    messages,
    old_message,
    private_text,
    texts,
)

LONG_EMOJI = f"<a:{'x' * 32}:{'9' * 20}>"
MEDIUM = "18831GG80H1202140CJ3AWHB"


async def test_only_the_last_message_has_the_code_and_the_buttons(alice, channel):
    *earlier, last = messages(await alice.slash(channel, "minesweeper", size="expert"))
    assert labels(last) == ["New board", "Hint", "Solution", "Copy"]
    assert last.content.splitlines()[-1].startswith("-# Code")
    assert not any(message.components or "Code" in message.content for message in earlier)


@pytest.mark.parametrize("private", [False, True])
async def test_new_board_keeps_the_options(alice, channel, private):
    options = {"width": 6, "height": 7, "mines": 9, "logic": "hard", "covered": True, "mine": "🦆"}
    old = (await alice.slash(channel, "minesweeper", private=private, **options)).response
    (new,) = messages(await alice.click(old, label="New board"))
    assert new.content != old.content
    assert "6×7 · 9 mines · hard" in new.content
    assert (new.content.count("||🦆||"), new.content.count("||")) == (9, 84)
    assert (new.ephemeral, buttons(new)[0]["custom_id"]) == (private, buttons(old)[0]["custom_id"])


@pytest.mark.parametrize("options", [{"width": 30}, {"size": "expert", "mine": LONG_EMOJI}])
async def test_copy_works_for_anyone_after_a_restart(env, new_bot, alice, bob, channel, options):
    board = messages(await alice.slash(channel, "minesweeper", **options))
    await env.restart_bot(new_bot())
    await env.advance_time(3600)
    copies = messages(await bob.click(board[-1], label="Copy"))
    assert [copy.content for copy in copies] == [f"```\n{part.content}\n```" for part in board]
    assert all(copy.ephemeral for copy in copies)


async def test_solution_is_one_private_picture_with_alt_text(alice, bob, channel):
    board = messages(await alice.slash(channel, "minesweeper", size="expert"))
    (answer,) = messages(await bob.click(board[-1], label="Solution"))
    (picture,) = answer.attachments
    assert answer.ephemeral
    assert picture.description.startswith("A solved 30×16 board. 99 mines")


async def test_hints_step_forward_and_back_in_one_message(env, new_bot, alice, channel):
    board = (await alice.slash(channel, "minesweeper", code=MEDIUM.lower())).response
    hint = (await alice.click(board, label="Hint")).response
    first = hint.content
    assert hint.ephemeral
    assert "F5 is safe" in first
    assert "Skip ahead shows a later position" in first
    assert labels(hint) == ["Back", "Next", "Skip ahead", "Use my screenshot"]
    assert [button.get("disabled") for button in buttons(hint)] == [True, False, False, False]

    second = (await alice.click(hint, label="Next")).response.content
    await env.restart_bot(new_bot())
    assert (await alice.click(hint, label="Next")).response.content != second
    assert (await alice.click(hint, label="Back")).response.content == second
    assert (await alice.click(hint, label="Back")).response.content == first

    ahead = (await alice.click(hint, label="Skip ahead")).response
    assert (ahead.id, len(ahead.attachments)) == (hint.id, 1)
    assert "1-2-2-1 pattern" in ahead.content
    assert (await alice.click(hint, label="Back")).response.content == first
    for _ in list(whole_walk(read_code(MEDIUM)))[1:]:
        await alice.click(hint, label="Skip ahead")
        assert "Skip ahead" not in hint.content
    assert buttons(hint)[2]["disabled"]


@pytest.mark.parametrize("settings", [{"cooldown_messages": 2}])
async def test_next_clears_a_board_showing_only_what_hints_opened(alice, channel):
    board = read_code(MEDIUM)
    opened = {*map(cell_name, board.grid.cells(board.opening))}
    posted = (await alice.slash(channel, "minesweeper", code=MEDIUM)).response
    hint = (await alice.click(posted, label="Hint")).response
    for _ in range(64):
        cells = await pictures.attached(hint)
        assert len(cells) == 64
        assert {name for name, (face, _) in cells.items() if isinstance(face, int)} == opened
        opened |= pictures.showing(cells, Mark.TICK)
        if buttons(hint)[1]["disabled"]:
            break
        await alice.click(hint, label="Next")
    assert opened == {*map(cell_name, board.grid.cells(board.safe))}


@pytest.mark.parametrize(
    ("command", "options", "label"),
    [("minesweeper", {"size": "expert"}, "New board"), ("bubblewrap", {"width": 30}, "New sheet")],
)
async def test_another_split_board_is_public_only_for_whoever_asked(
    alice, bob, channel, command, options, label
):
    async def are_private(player, last):
        posted = messages(await player.click(last, label=label))
        return {message.ephemeral for message in posted}, posted[-1]

    last = messages(await alice.slash(channel, command, **options))[-1]
    assert (await are_private(bob, last))[0] == {True}
    privacy, newer = await are_private(alice, last)
    assert privacy == {False}
    assert [(await are_private(each, newer))[0] for each in (alice, bob)] == [{False}, {True}]
    small = (await alice.slash(channel, command)).response
    assert (await are_private(bob, small))[0] == {False}


async def test_a_large_boards_hint_can_jump_to_a_part_of_it(alice, channel):
    code = write_code(generate(30, 16, 99, logic="medium", rng=Random(1)))
    board = messages(await alice.slash(channel, "minesweeper", code=code))[-1]
    hint = (await alice.click(board, label="Hint")).response
    (menu,) = menus(hint)
    assert (menu["custom_id"], menu["options"][-1]["label"]) == ("jump1:", "U9 to AD16")
    for option in menu["options"]:
        shown = (await alice.select(hint, [option["value"]], custom_id="jump1:")).response
        assert shown.id == hint.id
        area = next(a for a in areas_of(grid_for(30, 16)) if cell_name(a.corner) == option["value"])
        ticked = pictures.showing(await pictures.attached(shown), Mark.TICK)
        assert ticked & {cell_name((x, y)) for x in area.columns for y in area.rows}
        following = await pictures.attached((await alice.click(shown, label="Next")).response)
        assert all(isinstance(following[name][0], int) for name in ticked & following.keys())
        back = await pictures.attached((await alice.click(shown, label="Back")).response)
        assert pictures.showing(back, Mark.TICK) == ticked


async def test_a_board_that_opens_whole_has_no_hint(alice, channel):
    code = write_code(Board(4, 4, layout=1, start=(3, 3), logic=Level.EASY))
    board = (await alice.slash(channel, "minesweeper", code=code)).response
    assert "nothing to hint at" in private_text(await alice.click(board, label="Hint"))


@pytest.mark.parametrize("settings", [{"cooldown_messages": 1}])
async def test_buttons_count_toward_the_cooldown(alice, channel):
    board = (await alice.slash(channel, "minesweeper")).response
    assert "Try again in" in private_text(await alice.click(board, label="Solution"))


@pytest.mark.parametrize(
    ("custom_id", "says"),
    [
        ("board1:new:fair:1:text::💣", "||＊||"),
        ("board1:copy:medium:0:emoji:2026-12-25:<:ab:12>", "#359** · 2026-12-25"),
        ("board1:solution:fair:0:emoji::💣", "Solution"),
        ("board1:hint:fair:0:emoji::💣", "Hint 1"),
        ("hint1:1", "Hint 2"),
        ("step2:0::999999", "That clears the board."),
    ],
)
@pytest.mark.parametrize("word", ["Code", "Código"])
async def test_released_buttons_keep_working(env, alice, channel, custom_id, says, word):
    board = await old_message(env, channel, custom_id, f"Rows\n-# {word} `{MEDIUM}`")
    result = await alice.click(board, label="Go")
    assert says in result.response.content


@pytest.mark.parametrize(
    "custom_id",
    [
        "board9:new",
        "board1",
        "board1:new",
        "board1:dance:fair:0:emoji::💣",
        "board1:new:fair:yes:emoji::💣",
        "board1:new:fair:0:braille::💣",
        "board1:copy:fair:0:emoji:2026-13-45:💣",
        "hint1:",
        "hint1:1:2",
        "step2:0::-1",
        "play1:5",
        "play1:x:form",
        "play1:5:tap:1",
        "play1:5:tap:-1:0:hidden",
        "play1:5:tap:1:1:maybe",
        f"playhint1:{2**63}",
        "again1:5:5:5:fair:1",
        "again1:5:5:5:cruel:1:0",
    ],
)
async def test_an_id_that_cannot_be_read_is_an_unknown_button(
    env, alice, channel, caplog, custom_id
):
    result = await alice.click(await old_message(env, channel, custom_id), label="Go")
    assert "newer version" in private_text(result)
    assert "Traceback" not in caplog.text


def test_the_longest_custom_id_fits():
    look = Look("emoji", LONG_EMOJI, True, discord.utils.utcnow().date())
    assert len(BoardButton.of("solution", "medium", look).custom_id) <= 100


async def test_daily_is_todays_board_and_copies_as_it_is(env, alice, channel):
    result = await alice.slash(channel, "daily")
    assert texts(result) == daily_post(env.now().date(), ENGLISH).messages
    assert result.response.content in private_text(await alice.click(result.response, label="Copy"))


async def test_a_mistyped_code_is_refused(alice, channel):
    board = (await alice.slash(channel, "minesweeper")).response
    result = await alice.slash(channel, "minesweeper", code=code_in(board.content)[:-1])
    assert "mistyped or cut short" in private_text(result)


def test_back_after_a_jump_is_the_last_stop_before_it():
    board = generate(30, 16, 99, logic="hard", rng=Random(1))
    opened = [len(stop.position.numbers) for stop in whole_walk(board)]
    between_stops = 0
    for area in areas_of(board.grid):
        number, extra = walk_into(board, area.layer(board.grid))
        here = len(extra.position.numbers) if extra else opened[number]
        back = hints.jump(write_code(board), [cell_name(area.corner)]).button_rows[0][0]
        earlier = [n for n, count in enumerate(opened) if count < here]
        assert back.disabled == (not earlier)
        assert back.disabled or back.custom_id == f"hint1:{earlier[-1]}"
        between_stops += bool(extra)
    assert between_stops
