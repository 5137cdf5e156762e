"""The real process, over real sockets."""

from tests import reference
from tests.standin import eventually, running_bot
from tests.standin.payloads import EPHEMERAL

GUILDS_INTENT = 1
SUPPRESS_EMBEDS = 4


async def test_the_bare_command_registers_and_answers(discord, tmp_path):
    async with running_bot(discord, tmp_path, arguments=()):
        commands = {each["name"]: each for each in await eventually(lambda: discord.commands)}
        assert {"minesweeper", "bubblewrap", "help"} <= set(commands)
        assert commands["minesweeper"]["integration_types"] == [0, 1]
        assert commands["minesweeper"]["contexts"] == [0, 1, 2]
        assert discord.gateway.identifies[0]["intents"] == GUILDS_INTENT

        exchange = await discord.slash("minesweeper")
        (text,) = await eventually(lambda: exchange.texts)
        assert text.count("||💣||") == 13


async def test_a_user_install_gets_expert_in_order_and_nothing_larger(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        expert = await discord.slash(
            "minesweeper", {"size": "expert", "covered": True}, user_install=True
        )
        await eventually(lambda: len(expert.texts) == 6)
        assert [int(text[5:].split("–")[0]) for text in expert.texts[1:]] == [3, 5, 8, 11, 14]
        assert len(reference.grid_of(expert.texts)) == 16
        for message in expert.messages:
            assert message["allowed_mentions"] == {"parse": []}
        assert {message["flags"] for message in expert.messages[1:]} == {SUPPRESS_EMBEDS}

        huge = await discord.slash("minesweeper", {"width": 30}, user_install=True)
        (refusal,) = await eventually(lambda: huge.texts and huge.messages)
        assert "the limit here is 6" in refusal["content"]
        assert refusal["flags"] & EPHEMERAL


async def test_the_cap_of_a_user_install_holds_whoever_clicks(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        huge = await discord.slash("minesweeper", {"width": 30})
        await eventually(lambda: huge.messages and huge.messages[-1]["components"])
        last = huge.messages[-1]
        new_board = last["components"][0]["components"][0]["custom_id"]
        strangers = await discord.click(last, new_board, user=8, user_install=True)
        assert "the limit here is 6" in (await eventually(lambda: strangers.texts))[0]
