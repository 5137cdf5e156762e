"""What a player reads, ready to be worded in any language."""

from bot.game.wording import (
    ENGLISH,
    Language,
    Text,
    joined,
    label,
    lines,
    option,
    options,
    phrase,
    plural,
    sentences,
)
from bot.text.values import duration, grouped, listed, per_cent, shortened, tenths

__all__ = [
    "ENGLISH",
    "Language",
    "Text",
    "duration",
    "grouped",
    "joined",
    "label",
    "lines",
    "listed",
    "option",
    "options",
    "per_cent",
    "phrase",
    "plural",
    "sentences",
    "shortened",
    "tenths",
]
