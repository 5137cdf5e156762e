"""An emoji that the bot may not use must not give the mines away."""

import pytest

from bot.game import Board
from bot.game.codes import write_code
from bot.game.grid import grid_for
from tests import reference
from tests.standin import bot_in_process, eventually
from tests.standin.payloads import EPHEMERAL

DUCK = "<:duck:123456789012345678>"
# Its only mines are in its last rows, so the emoji first shows in a follow-up.
LOW_MINES = write_code(Board(30, 16, grid_for(30, 16).layer([(0, 15), (2, 15)]), (9, 0), "easy"))


@pytest.mark.parametrize(
    ("command", "options", "substitute", "count"),
    [
        ("minesweeper", {"mine": DUCK}, "💣", 13),
        ("minesweeper", {"mine": DUCK, "code": LOW_MINES}, "💣", 2),
        ("minesweeper", {"mine": DUCK, "size": "expert", "covered": True}, "💣", 99),
        ("bubblewrap", {"word": DUCK}, "pop", 64),
    ],
    ids=["one message", "a later part", "all six messages", "bubbles"],
)
async def test_it_falls_back_at_once_and_says_so(discord, command, options, substitute, count):
    discord.unusable_emoji = DUCK
    async with bot_in_process(discord):
        exchange = await discord.slash(command, options, user_install=True)
        await eventually(lambda: "".join(exchange.texts).count(f"||{substitute}||") == count)
        await eventually(lambda: f"so I used {substitute}" in "".join(exchange.texts))
        assert "duck" not in str(discord.messages)
        reference.assert_shown_in_full(exchange.texts)


async def test_an_emoji_that_works_stays(discord):
    async with bot_in_process(discord) as bot:
        exchange = await discord.slash("bubblewrap", {"word": DUCK})
        await eventually(lambda: exchange.texts)
        await bot.finish_answers(5)
        assert "".join(exchange.texts).count(f"||{DUCK}||") == 64


async def test_with_no_permission_another_servers_emoji_is_refused_privately(discord):
    async with bot_in_process(discord):
        exchange = await discord.slash("minesweeper", {"mine": DUCK}, app_permissions="0")
        (refusal,) = await eventually(lambda: exchange.texts and exchange.messages)
        assert refusal["flags"] & EPHEMERAL
        assert "Use External Emojis" in refusal["content"]
