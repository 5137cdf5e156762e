import pytest

from bot.inputs import dealing
from tests import reference
from tests.cogs.replies import buttons, messages, new_thread, private_text, texts


async def test_minesweeper_with_no_options(alice, channel):
    (message,) = messages(await alice.slash(channel, "minesweeper"))
    assert not message.ephemeral
    assert message.content.count("||💣||") == 13
    assert [len(row) for row in reference.grid_of([message.content])] == [8] * 8


async def test_every_option_reaches_the_board(alice, channel):
    options = {"width": 5, "height": 6, "mines": 7, "covered": True, "mine": "🦆", "logic": "luck"}
    (text,) = texts(await alice.slash(channel, "minesweeper", **options))
    assert "5×6 · 7 mines · luck, may need guesses" in text
    assert (text.count("||🦆||"), text.count("||")) == (7, 60)


async def test_it_works_in_a_dm(env):
    (text,) = texts(await env.create_user("carol").slash("minesweeper", style="text"))
    assert text.count("||＊||") == 13


async def test_it_works_in_a_thread(env, alice, channel):
    thread = await new_thread(env, channel)
    await alice.slash(thread, "minesweeper")
    assert thread.last_message.content.count("||💣||") == 13


async def test_every_part_of_a_private_board_is_private(alice, channel):
    parts = messages(await alice.slash(channel, "minesweeper", size="expert", private=True))
    assert len(reference.grid_of([part.content for part in parts])) == 16
    assert all(part.ephemeral for part in parts)


@pytest.mark.parametrize("settings", [{"max_messages": 2}])
async def test_a_board_past_max_messages_is_refused_before_any_of_it(alice, channel):
    assert "would fit" in private_text(await alice.slash(channel, "minesweeper", size="expert"))


async def test_bad_input_gets_a_private_sentence(alice, channel):
    result = await alice.slash(channel, "minesweeper", width=4, mines=8)
    assert (
        private_text(result) == "`mines` must be a whole number from 1 to 7 when the board is 4×4."
    )


async def test_an_unexpected_error_gets_an_apology_and_a_traceback(
    alice, channel, monkeypatch, caplog
):
    def broken(*args, **kwargs):
        raise ValueError("internal detail")

    monkeypatch.setattr(dealing, "generate", broken)
    text = private_text(await alice.slash(channel, "minesweeper"))
    assert text.startswith("Sorry")
    assert "internal detail" not in text
    assert "Traceback" in caplog.text


async def test_bubblewrap(alice, channel):
    result = await alice.slash(channel, "bubblewrap", width=30, height=10)
    assert reference.grid_of(texts(result)) == [["||pop||"] * 30] * 10


@pytest.mark.parametrize("command", ["minesweeper", "daily", "bubblewrap"])
@pytest.mark.parametrize("private", [False, True])
async def test_private_is_obeyed(alice, channel, command, private):
    assert (await alice.slash(channel, command, private=private)).response.ephemeral == private


async def test_a_bubble_hides_the_word_asked_for(alice, channel):
    assert "||boop||" in texts(await alice.slash(channel, "bubblewrap", word="boop"))[0]


async def test_help_is_private_short_and_names_every_command(env, alice, channel):
    text = private_text(await alice.slash(channel, "help"))
    assert len(text) < 1100
    assert "Show spoiler content" in text
    assert all(c.name in text for c in env.bot.tree.get_commands() if c.name != "help")


@pytest.mark.parametrize("private", [False, True])
async def test_new_sheet_keeps_the_options(alice, channel, private):
    old = (await alice.slash(channel, "bubblewrap", width=3, word="a:b", private=private)).response
    assert buttons(old)[0]["custom_id"] == "sheet1:3:8:a:b"
    (new,) = messages(await alice.click(old, label="New sheet"))
    assert (new.content, new.ephemeral) == (old.content, private)


async def test_a_servers_own_emoji_needs_no_permission(env, alice, channel):
    guild = env.bot.get_guild(env.guild.id)
    await guild.get_channel(channel.id).set_permissions(guild.me, external_emojis=False)
    own = f"<:duck:{env.guild.create_emoji('duck').id}>"
    assert texts(await alice.slash(channel, "minesweeper", mine=own))[0].count(own) == 13
    assert "may not use" in private_text(await alice.slash(channel, "minesweeper", mine="<:ab:12>"))
