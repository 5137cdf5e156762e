"""Which language an answer is in, and the commands' descriptions in each."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.game.wording import COMMAND_LABELS
from bot.text import Language
from bot.text.languages import codes, language_for

_LONGEST_NAME = 32
_TRANSLATED = (
    Place.command_description,
    Place.group_description,
    Place.parameter_description,
    Place.choice_name,
)


def public_language(interaction: discord.Interaction, chosen: str | None) -> Language:
    """The language of a public answer: the server's setting, its Discord's, or the caller's."""
    in_discord = choice_in_discord(interaction.guild, interaction.guild_locale)
    return language_for(chosen or in_discord or interaction.locale)


def choice_in_discord(guild: discord.Guild | None, locale: discord.Locale | None) -> str | None:
    """The language that a server chose in Discord. Only a Community server can choose one."""
    if locale is discord.Locale.american_english and not (guild and "COMMUNITY" in guild.features):
        return None
    return locale.value if locale else None


class Descriptions(app_commands.Translator):
    """Translates what describes a command. The names that players type stay as they are."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        text = COMMAND_LABELS.get(string.message)
        if not text or locale.value not in codes()[1:]:
            return None
        if isinstance(context.data, app_commands.ContextMenu):
            return language_for(locale)(text)[:_LONGEST_NAME]
        if context.location in _TRANSLATED:
            return language_for(locale)(text)
        return None
