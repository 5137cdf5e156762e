"""/settings: shows and changes a server's settings, and strikes a member's results."""

from datetime import timedelta
from typing import ClassVar

import discord
from discord import app_commands
from discord.app_commands import Choice
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId, RecordId
from bot.chat.markdown import as_name
from bot.chat.message import MAX_ITEMS, Button, Message
from bot.game import UserError
from bot.inputs.validation import number_within
from bot.runtime.choices import choices, in_servers_only, zone_choices
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import is_user_install
from bot.runtime.registration import invitation
from bot.store import PersonalData
from bot.text import label, lines, option, phrase, plural
from bot.text.languages import codes, language_for, read_language
from bot.text.values import names_of, own_name
from bot.text.zones import describe_zone, read_zone

AUTO = "auto"


@dataclass(frozen=True)
class _StrikeButton(ComponentId):
    prefix: ClassVar[str] = "strike1"
    user: RecordId
    is_sure: bool


class Configuring(Cog):
    group = in_servers_only(
        "settings", label("command", "This server's settings"), manage_guild=True
    )

    async def cog_load(self) -> None:
        self.bot.route(self._answer_to_strike, _StrikeButton, has_cooldown=False)
        # In case the store was down at the start.
        self.every(timedelta(minutes=1), self.bot.servers.load)

    @group.command(name="set", description=label("command", "Change this server's settings"))
    @app_commands.describe(
        timezone=label(
            "command", "When the daily race's day begins: start typing a city, or type auto"
        ),
        max_messages=label("command", "The most messages that one board may take"),
        language=label("command", "The language of public messages, or auto to follow Discord"),
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        timezone: str | None = None,
        max_messages: app_commands.Range[int, 1, 100] | None = None,
        language: str | None = None,
    ) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            guild_id, changes = managed_server(interaction), dict[str, object]()
            if timezone is not None:
                changes["zone"] = None if timezone.strip().lower() == AUTO else read_zone(timezone)
            if max_messages is not None:
                most = self.bot.settings.max_messages
                cap = number_within(option("max_messages"), max_messages, 1, most)
                changes["max_messages"] = cap if cap < most else None
            if language is not None:
                changes["language"] = (
                    None if language.strip().lower() == AUTO else read_language(language).code
                )
            if not changes:
                raise UserError(
                    phrase("Give at least one option to change. `/settings show` shows them all.")
                )
            await self.bot.servers.change(guild_id, **changes)
            await reply.whisper(await self._describe(interaction))

    @set_.autocomplete("timezone")
    async def _suggest(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed)

    @set_.autocomplete("language")
    async def _languages(
        self, _: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return language_choices(typed)

    @group.command(description=label("command", "Show this server's settings"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await reply.whisper(await self._describe(interaction))

    @group.command(
        description=label("command", "Remove a member's race results and duels in this server")
    )
    @app_commands.describe(member=label("command", "Whose results to remove"))
    async def strike(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            guild_id, name = managed_server(interaction), as_name(member.display_name)
            count = await PersonalData(self.bot.database).results_in(member.id, guild_id)
            if not count:
                raise UserError(phrase("{name} has no results here.", name=name))
            await reply.whisper(_strike_question(member.id, name, count))

    async def _answer_to_strike(
        self, interaction: discord.Interaction, _: discord.Message, button: _StrikeButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            guild_id, answer = managed_server(interaction), phrase("Nothing was changed.")
            store = PersonalData(self.bot.database)
            if button.is_sure and await store.strike(button.user, guild_id, self.bot.clock.now()):
                answer = phrase("I have removed those results.")
            await reply.send([Message(answer)])

    async def _describe(self, interaction: discord.Interaction) -> str:
        guild_id = managed_server(interaction)
        zone = describe_zone(await self.bot.servers.zone(guild_id), self.bot.clock.now())
        code = self.bot.servers.settings(guild_id).language
        return lines(
            phrase("**This server's settings**"),
            phrase("Time zone of the daily race: {zone}", zone=zone),
            phrase("Most messages for one board: {most}", most=self.bot.max_messages(guild_id)),
            phrase(
                "Language of public messages: {name} (`{code}`)",
                name=own_name(language_for(code).code),
                code=code,
            )
            if code
            else phrase(
                "Language of public messages: this server's, if it has chosen one in Discord, or "
                "else that of whoever asks (`auto`)"
            ),
            invitation(self.bot, interaction.guild_id),
        )


def _strike_question(user_id: int, name: str, count: int) -> Message:
    text = plural(
        "This removes {count} result of {name} in this server, with its points and streak, "
        "and all their duels here. It can't be undone. Are you sure?",
        "This removes {count} results of {name} in this server, with their points and streak, "
        "and all their duels here. It can't be undone. Are you sure?",
        count,
        name=name,
    )
    yes, no = (_StrikeButton(user_id, is_sure).custom_id for is_sure in (True, False))
    remove = Button(label("button", "Yes, remove"), yes, colour="red")
    return Message(text, [[remove, Button(label("button", "Cancel"), no)]])


def managed_server(interaction: discord.Interaction) -> int:
    """Return the server's ID, or refuse a caller who may not manage it."""
    if is_user_install(interaction) or interaction.guild_id is None:
        raise UserError(phrase("Settings work only in servers that have added me."))
    if not interaction.permissions.manage_guild:
        raise UserError(phrase("You need the Manage Server permission for that."))
    return interaction.guild_id


def language_choices(typed: str) -> list[Choice[str]]:
    names = {"auto": "auto", **{code: f"{own_name(code)} ({code})" for code in codes()}}
    searched = {"auto": "auto", **{code: " ".join([*names_of(code), code]) for code in codes()}}
    wanted = typed.strip().casefold()
    found = (code for code in names if wanted in f"{names[code]} {searched[code]}".casefold())
    return choices({code: names[code] for code in found})[:MAX_ITEMS]


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Configuring(bot))
