"""The menus that slash commands offer for their options."""

from discord.app_commands import Choice

from bot.game.generator import LOGICS
from bot.inputs.options import PRESETS, STYLES, TAP_SIZE

_MEANINGS = {
    "fair": "no guessing; easy or medium",
    "easy": "one number at a time",
    "medium": "two numbers at a time",
    "hard": "several numbers together",
    "luck": "classic, may need guesses",
}

PLAY_SIZE_CHOICES = [
    Choice(name=f"{name} ({size.width}×{size.height}, {size.mines} mines)", value=name)
    for name, size in {"tap": TAP_SIZE, **PRESETS}.items()
]
SIZE_CHOICES = [choice for choice in PLAY_SIZE_CHOICES if choice.value in PRESETS]
LOGIC_CHOICES = [Choice(name=f"{name} ({_MEANINGS[name]})", value=name) for name in LOGICS]
STYLE_CHOICES = [Choice(name=name, value=name) for name in STYLES]
