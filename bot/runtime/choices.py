"""Helps cogs to declare their commands' choices and groups."""

from collections.abc import Mapping
from typing import Any

from discord import Permissions
from discord.app_commands import AppCommandContext, AppInstallationType, Choice, Group

from bot.chat.message import MAX_ITEMS
from bot.text.zones import suggest_zones


def choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


def zone_choices(typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in suggest_zones(typed)[:MAX_ITEMS]]


def in_servers_only(name: str, description: str, **permissions: bool) -> Group:
    """Commands for members with the `permissions`, in servers that have added the bot."""
    return Group(
        name=name,
        description=description,
        default_permissions=Permissions(**permissions),
        allowed_installs=AppInstallationType(guild=True, user=False),
        allowed_contexts=AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )
