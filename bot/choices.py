"""The menus that slash commands offer for their options."""

from discord.app_commands import Choice

from bot.game.generator import LOGICS
from bot.options import PRESETS, STYLES

_MEANINGS = {
    "fair": "no guessing; easy or medium",
    "easy": "one number at a time",
    "medium": "two numbers at a time",
    "hard": "several numbers together",
    "luck": "classic, may need guesses",
}

SIZE_CHOICES = [
    Choice(name=f"{name} ({size.width}×{size.height}, {size.mines} mines)", value=name)
    for name, size in PRESETS.items()
]
LOGIC_CHOICES = [Choice(name=f"{name} ({_MEANINGS[name]})", value=name) for name in LOGICS]
STYLE_CHOICES = [Choice(name=name, value=name) for name in STYLES]
