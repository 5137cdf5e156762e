"""Which language an answer is in, and the commands' descriptions in each."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.game.wording import COMMAND_LABELS
from bot.text import Language
from bot.text.languages import codes, language_for

_TRANSLATED = (
    Place.command_description,
    Place.group_description,
    Place.parameter_description,
    Place.choice_name,
)


def public_language(interaction: discord.Interaction, chosen: str | None) -> Language:
    """The one that the server has `chosen`, else its locale, else in a DM the caller's."""
    return language_for(chosen or interaction.guild_locale or interaction.locale)


class Descriptions(app_commands.Translator):
    """The names of commands and options stay as they are."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        text = COMMAND_LABELS.get(string.message)
        if text and context.location in _TRANSLATED and locale.value in codes()[1:]:
            return language_for(locale)(text)
        return None
