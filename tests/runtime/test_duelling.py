"""Duels, where Discord's own data or a crash decides what happens."""

from pathlib import Path

import pytest

from bot.game import cell_name
from tests.cogs.replies import stored
from tests.standin import Fault, bot_in_process, eventually, payloads
from tests.standin.playing import answered, board_of, id_of, press


@pytest.mark.parametrize(
    "where",
    [
        {"permissions": "0", "user_install": True},
        {"guild_id": None, "context": 1},
        {"guild_id": None, "context": 2, "recipient": 9},
    ],
    ids=["a hidden channel", "the bot's DM", "a DM with someone else"],
)
async def test_an_opponent_who_cannot_see_the_channel_is_refused(discord, where):
    async with bot_in_process(discord):
        asked = await answered(discord.challenge(8, **where))
    assert asked.texts[0].startswith("user8 can't see this channel")
    assert asked.messages[0]["flags"] & payloads.EPHEMERAL


@pytest.mark.parametrize(("was_taken", "may_look"), [(True, True), (True, False), (False, True)])
async def test_a_crash_while_the_result_is_posted_never_doubles_it(discord, was_taken, may_look):
    async with bot_in_process(discord):
        (card,) = (await answered(discord.challenge(8))).messages
        tries = {user: await press(discord, card, "Play", user=user) for user in (7, 8)}
        discord.faults.append(
            crash := Fault("POST /api/webhooks", after_acting=was_taken, stall=60)
        )
        for user, attempt in tries.items():
            board, game = board_of(attempt, Path()), id_of(attempt, "Hint").replace("hint", "")
            cells = " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening)))
            await discord.submit(attempt, f"{game}:moves", cells, user=user)
        await eventually(lambda: not crash.times)
    discord.faults.append(Fault("GET /api/channels", 403, code=50001, times=not may_look))
    async with bot_in_process(discord):
        await eventually(lambda: stored("SELECT is_told FROM duels") == [(1,)])
    assert [each["id"] == card["id"] for each in discord.messages if "wins" in each["content"]] == [
        True,
        False,
    ]
