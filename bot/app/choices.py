"""The menus that slash commands offer for their options."""

from discord.app_commands import Choice

from bot.game import Logic
from bot.inputs.options import PRESETS, STYLES, TAP_SIZE

_MEANINGS = {
    Logic.FAIR: "no guessing; easy or medium",
    Logic.EASY: "one number at a time",
    Logic.MEDIUM: "two numbers at a time",
    Logic.HARD: "several numbers together",
    Logic.LUCK: "classic, may need guesses",
}

PLAY_SIZE_CHOICES = [
    Choice(name=f"{name} ({size.width}×{size.height}, {size.mines} mines)", value=name)
    for name, size in {"tap": TAP_SIZE, **PRESETS}.items()
]
SIZE_CHOICES = [choice for choice in PLAY_SIZE_CHOICES if choice.value in PRESETS]
LOGIC_CHOICES = [Choice(name=f"{name} ({_MEANINGS[name]})", value=name.value) for name in Logic]
STYLE_CHOICES = [Choice(name=style.value, value=style.value) for style in STYLES]
