"""What the cogs' declarations share, chiefly the choices that options offer."""

from collections.abc import Mapping
from typing import Any

from discord import Permissions
from discord.app_commands import AppCommandContext, AppInstallationType, Choice, Group

from bot.chat.message import MAX_ITEMS
from bot.chat.spoilers import Style
from bot.daily.schedule import Post
from bot.game import Logic
from bot.inputs.options import PRESETS, TAP_SIZE
from bot.race.tables import Period
from bot.text import label
from bot.text.languages import codes
from bot.text.values import names_of, own_name
from bot.text.zones import suggest_zones

_LOGICS = {
    Logic.FAIR: label("command", "fair (no guessing; easy or medium)"),
    Logic.EASY: label("command", "easy (one number at a time)"),
    Logic.MEDIUM: label("command", "medium (two numbers at a time)"),
    Logic.HARD: label("command", "hard (several numbers together)"),
    Logic.EVIL: label("command", "evil (three or more hard steps)"),
    Logic.LUCK: label("command", "luck (classic, may need guesses)"),
}
_SIZES = {
    "tap": label("command", "tap ({width}×{height}, {mines} mines)", **TAP_SIZE._asdict()),
    "beginner": label(
        "command", "beginner ({width}×{height}, {mines} mines)", **PRESETS["beginner"]._asdict()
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
_PERIODS = {
    Period.TODAY: label("command", "today"),
    Period.WEEK: label("command", "week (the last 7 days)"),
    Period.MONTH: label("command", "month (the last 30 days)"),
    Period.ALL: label("command", "all (all time)"),
}
_POSTS = {
    Post.BOTH: label("command", "both (the race and the board)"),
    Post.RACE: label("command", "race (the daily race, for points)"),
    Post.BOARD: label("command", "board (the daily minesweeper, for fun)"),
}
_STYLES = {Style.EMOJI: label("command", "emoji"), Style.TEXT: label("command", "text")}


def choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


PLAY_SIZE_CHOICES = choices(_SIZES)
SIZE_CHOICES = [choice for choice in PLAY_SIZE_CHOICES if choice.value in PRESETS]
LOGIC_CHOICES = choices(_LOGICS)
PERIOD_CHOICES = choices(_PERIODS)
POST_CHOICES = choices(_POSTS)
STYLE_CHOICES = choices(_STYLES)


def zone_choices(typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in suggest_zones(typed)[:MAX_ITEMS]]


def language_choices(typed: str) -> list[Choice[str]]:
    names = {"auto": "auto", **{code: f"{own_name(code)} ({code})" for code in codes()}}
    searched = {"auto": "auto", **{code: " ".join([*names_of(code), code]) for code in codes()}}
    wanted = typed.strip().casefold()
    found = (code for code in names if wanted in f"{names[code]} {searched[code]}".casefold())
    return choices({code: names[code] for code in found})[:MAX_ITEMS]


def in_servers_only(name: str, description: str, **permissions: bool) -> Group:
    """Commands for members with the `permissions`, in servers that have added the bot."""
    return Group(
        name=name,
        description=description,
        default_permissions=Permissions(**permissions),
        allowed_installs=AppInstallationType(guild=True, user=False),
        allowed_contexts=AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )
