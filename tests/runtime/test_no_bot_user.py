"""Add App can install the commands in a server that the bot user never joins."""

from pathlib import Path

from tests.cogs.replies import stored
from tests.runtime.test_languages import said
from tests.standin import running_bot

LINK = "authorize?client_id=100000000000000001&scope=bot+applications.commands&permissions="


async def test_schedules_and_settings_give_the_invitation_link_there_alone(discord):
    commands = {
        "settings set": {"max_messages": 3},
        "settings show": {},
        "schedule show": {},
        "schedule off": {},
        "schedule set": {"time": "9"},
    }
    async with running_bot(discord, Path.cwd()):
        for name, options in commands.items():
            answer = await said(await discord.slash(name, options, guild_id="5", channel=6))
            assert "I am not a member of it" in answer
            assert LINK in answer
            assert LINK not in await said(await discord.slash(name, options))
    assert stored("SELECT count(*), total(guild_id = 5) FROM schedules") == [(1, 0)]
