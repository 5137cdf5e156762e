from pathlib import Path

import pytest

from tests.cogs.replies import messages, private_text


async def test_the_zone_is_the_schedules_until_one_is_set(moderator, channel):
    async def shown():
        return private_text(await moderator.slash(channel, "settings show"))

    assert "race: UTC" in await shown()
    await moderator.slash(channel, "schedule set", time="9:00", timezone="Tokyo")
    assert "Asia/Tokyo" in await shown()
    await moderator.slash(channel, "settings set", timezone=" new york ")
    await moderator.slash(channel, "settings set", max_messages=3)
    assert "America/New_York" in await shown()
    await moderator.slash(channel, "settings set", timezone="Auto")
    assert "Asia/Tokyo" in await shown()


async def test_a_lower_cap_holds_in_its_own_server_and_after_a_restart(
    env, new_bot, moderator, alice, channel
):
    await moderator.slash(channel, "settings set", max_messages=2)
    other = env.create_guild("other")
    elsewhere, visitor = other.create_text_channel("games"), other.add_member(env.create_user("v"))
    await env.restart_bot(new_bot())
    assert "the limit here is 2" in private_text(
        await alice.slash(channel, "minesweeper", size="expert")
    )
    assert len(messages(await visitor.slash(elsewhere, "minesweeper", size="expert"))) > 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_messages": 11}, "from 1 to 10"),
        ({"timezone": "Atlantis", "max_messages": 2}, "from the list"),
        ({}, "at least one"),
    ],
)
async def test_a_bad_setting_changes_nothing(moderator, channel, options, cause):
    assert cause in private_text(await moderator.slash(channel, "settings set", **options))
    assert "one board: 10" in private_text(await moderator.slash(channel, "settings show"))


async def test_a_member_without_the_permission_is_refused(env, alice, channel):
    (command,) = [each for each in await env.bot.tree.fetch_commands() if each.name == "settings"]
    env.guild.set_command_permissions(command, {alice: True})
    assert "Manage Server" in private_text(
        await alice.slash(channel, "settings set", max_messages=1)
    )


async def test_with_the_store_down_boards_use_the_defaults_until_it_is_back(
    env, new_bot, moderator, channel
):
    await moderator.slash(channel, "settings set", max_messages=1)
    await env.bot.database.close()
    file = Path("data/spoilsweeper.db")
    sound = file.read_bytes()
    file.write_bytes(b"not a database" * 100)
    await env.restart_bot(new_bot())
    assert len(messages(await moderator.slash(channel, "minesweeper", size="expert"))) > 1
    assert "damaged" in private_text(await moderator.slash(channel, "settings show"))
    file.write_bytes(sound)
    await env.advance_time(61)
    assert "limit here is 1" in private_text(
        await moderator.slash(channel, "minesweeper", size="expert")
    )


async def test_the_cap_and_language_shown_are_the_servers_own(moderator, channel):
    assert "(`auto`)" in private_text(await moderator.slash(channel, "settings show"))
    await moderator.slash(channel, "settings set", language="de", max_messages=3)
    shown = private_text(await moderator.slash(channel, "settings show"))
    assert "one board: 3\nLanguage of public messages: Deutsch (`de`)" in shown
