"""How the sizes and levels are described in the commands that offer them."""

from bot.game import Logic
from bot.inputs.options import PRESETS, TAP_SIZE
from bot.text import label

LOGIC_LABELS = {
    Logic.FAIR: label("command", "fair (no guessing; easy or medium)"),
    Logic.EASY: label("command", "easy (one number at a time)"),
    Logic.MEDIUM: label("command", "medium (two numbers at a time)"),
    Logic.HARD: label("command", "hard (several numbers together)"),
    Logic.EVIL: label("command", "evil (three or more hard steps)"),
    Logic.LUCK: label("command", "luck (classic, may need guesses)"),
}
PLAY_SIZE_LABELS = {
    "tap": label("command", "tap ({width}×{height}, {mines} mines)", **TAP_SIZE._asdict()),
    "beginner": label(
        "command", "beginner ({width}×{height}, {mines} mines)", **PRESETS["beginner"]._asdict()
    ),
    "phone": label(
        "command", "phone ({width}×{height}, {mines} mines)", **PRESETS["phone"]._asdict()
    ),
    "intermediate": label(
        "command",
        "intermediate ({width}×{height}, {mines} mines)",
        **PRESETS["intermediate"]._asdict(),
    ),
    "expert": label(
        "command", "expert ({width}×{height}, {mines} mines)", **PRESETS["expert"]._asdict()
    ),
}
SIZE_LABELS = {name: PLAY_SIZE_LABELS[name] for name in PRESETS}
