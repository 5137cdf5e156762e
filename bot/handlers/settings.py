"""A server's settings."""

import discord
from discord.utils import utcnow

from bot.daily.zones import describe_zone, read_zone
from bot.delivery import is_user_install
from bot.game import UserError
from bot.handlers import Handler
from bot.inputs.validation import number_within
from bot.render.markdown import as_name
from bot.store import PersonalData
from bot.text import lines, option, phrase
from bot.text.languages import language_for, read_language
from bot.text.values import own_name

AUTO = "auto"


class Configuring(Handler):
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
            if await PersonalData(self.bot.database).strike(member.id, guild_id, utcnow()):
                await reply.whisper(phrase("I have removed the results of {name} here.", name=name))
            else:
                await reply.whisper(phrase("{name} has no results here.", name=name))

    async def _describe(self, interaction: discord.Interaction) -> str:
        guild_id = managed_server(interaction)
        zone = describe_zone(await self.bot.servers.zone(guild_id), utcnow())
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


def managed_server(interaction: discord.Interaction) -> int:
    """The server's ID. A server can open a command to all, so check here too."""
    if is_user_install(interaction) or interaction.guild_id is None:
        raise UserError(phrase("Settings work only in servers that have added me."))
    if not interaction.permissions.manage_guild:
        raise UserError(phrase("You need the Manage Server permission for that."))
    return interaction.guild_id
