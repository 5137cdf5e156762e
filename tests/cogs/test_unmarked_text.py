"""Drives every command in a language with no Latin letters, and looks for English."""

import re

import discord
import pytest

from bot.game import cell_name
from bot.game.codes import write_code
from bot.runtime.delivery.cooldown import Cooldown
from bot.text import languages
from cogs.play.words import every_vocabulary
from cogs.solve.cog import Checks
from tests.cogs.racing import DAY, HOUR, board_of
from tests.cogs.replies import buttons, menus
from tests.game.test_live import BOARD
from tests.pseudo import PSEUDO
from tests.screenshots.skins import half_played, saved, screenshot

WORDED = {"content", "label", "placeholder", "description", "title"}
# Inline code, timestamps, codes, names of cells and columns, and the offsets of time zones.
AS_THEY_ARE = re.compile(
    r"```.*?```|`[^`]*`|<t:\d+:R>|\b[A-Z]{1,2}\d+\b|UTC|\|\|pop\|\||\bfair\b|\b[A-Z]+(–[A-Z]+)?:",
    re.DOTALL,
)


@pytest.fixture(autouse=True)
def _pseudo_language(monkeypatch):
    every_vocabulary()
    monkeypatch.setattr(languages, "_load", lambda code: PSEUDO)


def worded(payload):
    if isinstance(payload, list):
        return [text for item in payload for text in worded(item)]
    if not isinstance(payload, dict):
        return []
    own = [text for key, text in payload.items() if key in WORDED and isinstance(text, str)]
    return own + worded([*payload.values()])


def english_in(texts):
    return {text for text in texts if re.search("[A-Za-z]", AS_THEY_ARE.sub("", text))}


async def press(player, message, pattern):
    custom_id = next(b["custom_id"] for b in buttons(message) if re.search(pattern, b["custom_id"]))
    return await player.click(message, custom_id=custom_id)


async def type_in(player, game, moves):
    await player.submit_modal(await press(player, game, ":form"), {"text": moves})


async def go_through_lessons(player, lesson):
    for number in range(1, 10):
        await player.select(lesson, [str(number)], custom_id="lessons1:")
    await press(player, lesson, "learnhint")
    for _ in range(6):
        hidden = [
            each for each in buttons(lesson) if each["style"] == 1 and not each.get("disabled")
        ]
        if hidden:
            await player.click(lesson, custom_id=hidden[0]["custom_id"])


async def fight(duel, host, guest):
    for player in host, guest:
        attempt = (await press(player, duel, ":play")).followups[-1]
        await press(player, attempt, ":quit")
        await press(player, attempt, ":sure")
    await press(guest, duel, ":play")
    await press(guest, duel, ":rematch")


async def check_pictures(env, player, channel):
    for rows in half_played(1)[1], ["01##", "12##", "####"]:
        picture = await player.send(channel, "", attachments=[("a.png", saved(screenshot(rows)))])
        await player.context_menu(channel, "Check board", picture)
    await env.bot.cog(Checks).cog_unload()


async def test_nothing_that_a_player_reads_is_unmarked(env, channel):
    boss = env.guild.create_role("r", permissions=discord.Permissions(administrator=True))
    host, guest = (
        env.guild.add_member(env.create_user("хозяин"), roles=[boss]),
        env.guild.add_member(env.create_user("гость")),
    )
    env.bot.cooldown = Cooldown(1000, 0)
    used = set()

    async def slash(name, **options):
        used.add(name)
        result = await host.slash(channel, name, **options)
        return (result.followups or [result.response])[-1]

    for options in {"size": "intermediate", "covered": True}, {"code": write_code(BOARD)}:
        board = await slash("minesweeper", **options)
        for action in "new", "solution", "copy":
            await press(guest, board, action)
        hint = (await press(guest, board, "hint")).response
        for menu in menus(hint):
            await guest.select(hint, [menu["options"][-1]["value"]], custom_id=menu["custom_id"])
        await host.context_menu(channel, "Check board", board)
    await slash("minesweeper", width=4, mines=99)
    await slash("minesweeper", code="?b=1&m=0")
    await press(guest, await slash("bubblewrap"), "sheet")
    await press(guest, await slash("daily"), "today")

    await press(host, await slash("play"), ":mode")
    expert = await slash("play", size="expert", solo=True)
    for pattern in "page1", "playhint", ":quit":
        await press(guest, expert, pattern)
        await press(host, expert, pattern)
    game = await slash("play", code=write_code(BOARD))
    for moves in "99", "flag C2 dig C2", "B1":
        await type_in(guest, game, moves)
    for pattern in "review", ":continue":
        await press(host, game, pattern)
    await type_in(host, game, "unflag C2 dig C2 C3 B4 C4 F1")

    await slash("schedule set", time="9:00", timezone="Tokyo", ping=boss)
    card = await slash("race")
    attempt = (await press(host, card, ":play")).followups[-1]
    board = board_of(attempt)
    await type_in(host, attempt, cell_name(min(board.mines)))
    await type_in(
        host, attempt, " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening)))
    )
    await press(host, attempt, "share")
    await press(guest, card, "standings")
    await fight(await slash("race", opponent=guest), host, guest)
    await env.advance_time(DAY + HOUR)
    for name in "leaderboard", "stats", "schedule show", "schedule off", "settings show":
        await slash(name)
    await slash("settings set", language="ru")
    await slash("settings strike", member=guest)
    await press(host, await slash("settings strike", member=host), "strike1.*:0")
    await slash("minesweeper", width=4, mines=1, logic="evil")
    await go_through_lessons(host, await slash("learn"))
    await check_pictures(env, host, channel)
    used.add("solve")  # simcord has no attachment option, and the answer is Check board's
    await slash("stats")
    page = await slash("help")
    for option in menus(page)[0]["options"]:
        await host.select(page, [option["value"]], custom_id="help1:")
    page = await slash("privacy")
    await press(host, page, ":ask")
    await press(host, page, ":delete")

    assert used == {
        c.qualified_name for c in env.bot.tree.walk_commands() if not hasattr(c, "commands")
    }
    sent = [request for request in env.http_requests if request.method != "PUT"]
    texts = worded([request.json for request in sent])
    assert len(texts) > 500
    assert english_in(texts) == set()


async def test_every_description_and_choice_is_marked(env):
    tree = env.bot.tree
    commands = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]

    def texts(payload):
        if payload.get("description"):
            assert not payload.get("name_localizations")
            yield payload["description_localizations"]["de"]
        yield from (choice["name_localizations"]["de"] for choice in payload.get("choices", ()))
        for option in payload.get("options", ()):
            yield from texts(option)

    found = [text for command in commands for text in texts(command)]
    assert len(found) > 80
    assert english_in(found) == set()
