"""Duels, where Discord's own data or a crash decides what happens."""

from pathlib import Path

import pytest

from bot.game import cell_name
from bot.runtime.delivery import Reply, Undelivered
from cogs.race.duelling import Duelling
from tests.cogs.replies import stored
from tests.standin import Fault, bot_in_process, eventually, payloads
from tests.standin.playing import answered, board_of, id_of, press
from tests.standin.server import text_of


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
            await cleared(discord, attempt, user)
        await eventually(lambda: not crash.times)
    discord.faults.append(Fault("GET /api/channels", 403, code=50001, times=not may_look))
    async with bot_in_process(discord):
        await eventually(lambda: stored("SELECT is_told FROM duels") == [(1,)])
    assert [each["id"] == card["id"] for each in discord.messages if "wins" in each["content"]] == [
        True,
        False,
    ]


async def cleared(discord, attempt, user):
    board, game = board_of(attempt, Path()), id_of(attempt, "Hint").replace("hint", "")
    cells = " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening)))
    return await discord.submit(attempt, f"{game}:moves", cells, user=user)


@pytest.mark.parametrize("mishap", ["a server error", "a lost answer", "a private answer"])
async def test_a_result_that_did_not_reach_the_channel_is_posted_once(discord, monkeypatch, mishap):
    publish = Reply.publish

    async def lost(*arguments, **_):
        if mishap == "a lost answer":
            await publish(*arguments)
        raise Undelivered(OSError())

    async with bot_in_process(discord) as bot:
        (card,) = (await answered(discord.challenge(8))).messages
        tries = {user: await press(discord, card, "Play", user=user) for user in (7, 8)}
        duelling = bot.cog(Duelling)
        with monkeypatch.context() as patch:
            if mishap != "a private answer":
                patch.setattr(Reply, "publish", lost)
                patch.setattr("cogs.race.duelling.post", lost)
            patch.setattr(discord, "keeps_answers_private", mishap == "a private answer")
            for user, attempt in tries.items():
                await cleared(discord, attempt, user)
                await eventually(lambda attempt=attempt: "Cleared" in text_of(attempt))
            await bot.finish_answers(20)
            if mishap == "a server error":
                await duelling.post_results_now()
        await duelling.post_results_now()
    told = [m for m in discord.messages if "wins" in m["content"] and m["id"] != card["id"]]
    assert [m["flags"] & payloads.EPHEMERAL for m in told].count(0) == 1


async def test_a_share_that_only_its_player_sees_is_not_spent(discord):
    async with bot_in_process(discord):
        (card,) = (await answered(discord.slash("race"))).messages
        await cleared(discord, attempt := await press(discord, card, "Play"), 7)
        await eventually(lambda: "Cleared" in text_of(attempt))
        discord.keeps_answers_private = True
        unseen = await discord.click(attempt, id_of(attempt, "Share"))
        await eventually(lambda: "nobody else saw that" in str(unseen.texts))
        discord.keeps_answers_private = False
        assert not (await press(discord, attempt, "Share"))["flags"] & payloads.EPHEMERAL
