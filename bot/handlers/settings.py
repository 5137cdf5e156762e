"""A server's settings."""

from typing import ClassVar

import discord
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId, RecordId
from bot.chat.markdown import as_name
from bot.chat.message import Button, Message
from bot.game import UserError
from bot.handlers import Handler
from bot.inputs.validation import number_within
from bot.runtime.delivery import is_user_install
from bot.store import PersonalData
from bot.text import label, lines, option, phrase, plural
from bot.text.languages import language_for, read_language
from bot.text.values import own_name
from bot.text.zones import describe_zone, read_zone

AUTO = "auto"


@dataclass(frozen=True)
class _StrikeButton(ComponentId):
    prefix: ClassVar[str] = "strike1"
    user: RecordId
    is_sure: bool


class Configuring(Handler):
    def add_routes(self) -> None:
        self.bot.route(self._answer_to_strike, _StrikeButton, has_cooldown=False)

    async def set(
        self,
        interaction: discord.Interaction,
        timezone: str | None,
        max_messages: int | None,
        language: str | None,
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

    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await reply.whisper(await self._describe(interaction))

    async def strike(self, interaction: discord.Interaction, member: discord.abc.User) -> None:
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
            self.invitation(interaction),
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
    """The server's ID. A server can open a command to all, so check here too."""
    if is_user_install(interaction) or interaction.guild_id is None:
        raise UserError(phrase("Settings work only in servers that have added me."))
    if not interaction.permissions.manage_guild:
        raise UserError(phrase("You need the Manage Server permission for that."))
    return interaction.guild_id
