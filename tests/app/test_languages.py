"""Which language each answer is in. Here the server is German and the user is French."""

from tests.handlers.test_play import CODE
from tests.standin import eventually, running_bot

FRENCH_IN_GERMANY = {"locale": "fr", "guild_locale": "de"}
RUSSIAN = {"locale": "ru", "guild_locale": "ja", "user": 8}


async def said(exchange):
    return (await eventually(lambda: (exchange.messages or [None])[-1]))["content"]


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
        assert "Daily minesweeper" in await slash("daily", guild_locale="ko")
        assert "Démineur" in await slash("daily", guild_locale=None)

        assert "(`pt-BR`)" in await slash("settings set", {"language": " PT_br "})
        assert "Campo minado" in await slash("daily")
        assert "de, es-ES" in await slash("settings set", {"language": "ko"})
        await slash("settings set", {"language": "auto"})
        assert "des Tages" in await slash("daily")

        (command,) = (each for each in discord.commands if each["name"] == "minesweeper")
        assert set(command["description_localizations"]) == {
            "de",
            "es-ES",
            "fr",
            "ja",
            "pt-BR",
            "ru",
        }
        assert bot.log.isascii()


async def test_a_shared_message_keeps_its_language_whoever_clicks(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        asked = [
            await discord.slash(*each, **FRENCH_IN_GERMANY)
            for each in [("play", {"code": CODE}), ("race",), ("daily",)]
        ]
        await eventually(lambda: all(each.messages for each in asked))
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
