"""Which language each answer is in. Here the server is German and the user is French."""

from datetime import UTC, datetime
from pathlib import Path

from tests.cogs.replies import stored
from tests.cogs.test_play import CODE
from tests.standin import eventually, payloads, running_bot

FRENCH_IN_GERMANY = {"locale": "fr", "guild_locale": "de"}
RUSSIAN = {"locale": "ru", "guild_locale": "ja", "user": 8}


async def said(exchange):
    return (await eventually(lambda: exchange.texts))[-1]


def button(message, pattern):
    ids = (each["custom_id"] for row in message["components"] for each in row["components"])
    return next(custom_id for custom_id in ids if pattern in custom_id)


async def test_private_follows_the_user_and_public_the_server(discord, tmp_path):
    async def slash(name, options=None, **context):
        return await said(await discord.slash(name, options, **FRENCH_IN_GERMANY | context))

    async with running_bot(discord, tmp_path) as bot:
        assert "13 Minen" in await slash("minesweeper")
        assert "Démineur" in await slash("minesweeper", {"private": True})
        assert "nombre entier" in await slash("minesweeper", {"mines": 999})
        assert "Buscaminas" in await slash("daily", guild_locale="es-419")
        assert "Daily minesweeper" in await slash("daily", guild_locale="en-GB")
        assert "Démineur" in await slash("daily", guild_locale=None)
        assert "Démineur" in await slash("daily", guild_locale="en-US")
        community = {"guild_id": "5", "guild": {"id": "5", "features": ["COMMUNITY"]}}
        assert "13 mines" in await slash(
            "minesweeper", guild_locale="en-US", locale="de", **community
        )

        assert "(`pt-BR`)" in await slash("settings set", {"language": " PT_br "})
        assert "Campo minado" in await slash("daily")
        assert "pt-BR" in await slash("settings set", {"language": "qaa"})
        await slash("settings set", {"language": "auto"})
        assert "des Tages" in await slash("daily")

        (command,) = (each for each in discord.commands if each["name"] == "minesweeper")
        assert set(command["description_localizations"]) >= {
            "de",
            "es-ES",
            "fr",
            "ja",
            "pt-BR",
            "ru",
        }
        (menu,) = (each for each in discord.commands if each["name"] == "Check board")
        assert menu["name_localizations"]["de"] == "Spielfeld prüfen"
        assert bot.log.isascii()


async def test_a_shared_message_keeps_its_language_whoever_clicks(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        asked = [
            await discord.slash(*each, **FRENCH_IN_GERMANY)
            for each in [("play", {"code": CODE}), ("race",), ("daily",)]
        ]
        await eventually(lambda: all(each.texts for each in asked))
        game, card, daily = (each.original for each in asked)
    async with running_bot(discord, tmp_path):
        form = await discord.click(game, button(game, ":form"), **RUSSIAN)
        assert (await eventually(lambda: form.form))["title"] == "Сделайте ходы"
        await discord.submit(game, form.form["custom_id"], "флаг C1", **RUSSIAN)
        await eventually(lambda: "Minen übrig: 2" in game["content"])
        assert "Подсказка" in await said(
            await discord.click(game, button(game, "playhint"), **RUSSIAN)
        )

        assert "Ваша попытка" in await said(
            await discord.click(card, button(card, ":play"), **RUSSIAN)
        )
        await eventually(lambda: "user8 spielt noch" in card["content"])

        hint = await discord.click(daily, button(daily, ":hint"), **RUSSIAN)
        assert "Подсказка 1" in await said(hint)
        await discord.click(hint.original, "hint1:1", **RUSSIAN)
        await eventually(lambda: "Подсказка 2" in hint.original["content"])
        assert "Сапёр дня" in await said(
            await discord.click(daily, button(daily, ":copy"), **RUSSIAN)
        )


async def test_a_catch_up_post_is_in_the_servers_language_or_else_its_setters(discord):
    discord.gateway.guild_ids = [1, 2, 3]
    noon_there = {"time": "9:00", "timezone": f"UTC{12 - datetime.now(UTC).hour:+}"}
    async with running_bot(discord, Path.cwd()):
        for place in 1, 2, 3:
            context = {"guild_id": str(place), "channel": place, "locale": "fr"}
            await said(await discord.slash("schedule set", noon_there, **context))
    stored("UPDATE schedules SET set_at = 0")
    discord.gateway.guilds = [payloads.community(2, "ru"), payloads.community(3, "en-US")]
    async with running_bot(discord, Path.cwd()):
        await eventually(lambda: len(discord.nonces) == 3)
    titles = {post["channel_id"]: post["content"][2:7] for post in discord.nonces.values()}
    assert titles == {"1": "Démin", "2": "Сапёр", "3": "Daily"}
