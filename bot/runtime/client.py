"""The Discord client: its cogs, its routes for clicks, and who gets an answer."""

import asyncio
import contextlib
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.ids import UNKNOWN_BUTTON, ComponentId
from bot.game import UserError
from bot.host.settings import Settings
from bot.runtime.clock import Clock
from bot.runtime.delivery import Floor, Reply
from bot.runtime.delivery.cooldown import Cooldown
from bot.runtime.delivery.pace import Pace
from bot.runtime.delivery.repeats import count_requests_of
from bot.runtime.delivery.retry import REQUEST_ERRORS
from bot.runtime.failures import report_failure
from bot.runtime.intake import Intake
from bot.runtime.keyed import PerKey
from bot.runtime.locales import Descriptions, choice_in_discord, public_language
from bot.runtime.logins import RationedBot
from bot.runtime.registration import register_commands
from bot.runtime.sessions import drop_servers_missing_from_ready
from bot.runtime.workers import ASKER, BEFORE_HEAVY_WORK, Workers
from bot.store import Database, Servers, mend_future_dates
from bot.text import Language, phrase
from bot.text.languages import language_for

log = logging.getLogger(__name__)

C = TypeVar("C", bound=commands.Cog)

RESTARTING = phrase("I'm restarting. Try again in a minute.")
# A rush may begin at any moment, and then that work waits.
_PATIENCE_WITH_HEAVY_WORK = 0.3


@dataclass(frozen=True)
class Route:
    """Handles a button or form, given its message and the `custom_id` after its prefix."""

    handle: Callable[[discord.Interaction, discord.Message, str], Awaitable[None]]
    has_cooldown: bool = True


class _Tree(app_commands.CommandTree["Spoilsweeper"]):
    async def interaction_check(self, interaction: discord.Interaction["Spoilsweeper"]) -> bool:
        is_typing = interaction.type is discord.InteractionType.autocomplete
        return is_typing or await self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Spoilsweeper"], error: app_commands.AppCommandError
    ) -> None:
        """Report an error that came before the command's own code, such as a stale command."""
        async with self.client.answering(interaction):
            raise error


class Spoilsweeper(RationedBot):
    def __init__(self, settings: Settings) -> None:
        self.clock = Clock()
        super().__init__(
            http_trace=count_requests_of(self.clock.listener()),
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.settings = settings
        self._intake = Intake()
        self.workers = Workers(self._intake.rush)
        self.database = Database(settings.data_dir)
        self.servers = Servers(self.database)
        self.cooldown = Cooldown(settings.cooldown_messages, settings.cooldown_seconds)
        self.pace = Pace()
        self.routes: dict[str, Route] = {}
        self._floors = PerKey(Floor)
        self._registration: asyncio.Task[None] | None = None
        self._under_way: dict[Reply, asyncio.Task[Any] | None] = {}
        self._deadlines: dict[Reply, asyncio.Timeout] = {}
        self._stopping = False
        self._has_mended_dates = False
        drop_servers_missing_from_ready(self)

    async def load_cogs(self) -> None:
        for module in cog_modules():
            await module.setup(self)

    def cog(self, kind: type[C]) -> C:
        for each in self.cogs.values():
            if isinstance(each, kind):
                return each
        raise LookupError(f"{kind.__name__} is not loaded. Import it at the top of your feature.")

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.tree.set_translator(Descriptions())
        await self.servers.load()
        self._registration = asyncio.create_task(register_commands(self))

    async def finish_answers(self, seconds: float) -> None:
        """Take on nothing new, and give the answers that are under way `seconds` to finish."""
        self._stopping = True
        await self._wait_for_answers(seconds / 2)
        # What is still waiting won't make it. Say so while there is time.
        for reply, deadline in self._deadlines.items():
            if not reply.has_begun:
                deadline.reschedule(0)
        await self._wait_for_answers(seconds / 2)

    async def _wait_for_answers(self, seconds: float) -> None:
        if tasks := set(filter(None, self._under_way.values())):
            await asyncio.wait(tasks, timeout=seconds)

    async def close(self) -> None:
        # Whatever is still running would trip over the closed connection.
        for task in filter(None, [self._registration, *self._under_way.values()]):
            task.cancel()
        self.workers.close()
        await super().close()
        await self.database.close()

    async def checked_time(self) -> datetime | None:
        """The time for a chore, or None while Discord has not confirmed it and chores must wait.

        The first call that succeeds also mends any stored dates that lie in the future.
        """
        if self.clock.has_jumped:
            with contextlib.suppress(*REQUEST_ERRORS):
                await self.pace.run(self.application_info)  # any answer tells the time
        if not self.clock.is_checked:
            return None
        if not self._has_mended_dates:
            await mend_future_dates(self.database, self.clock.now())
            self._has_mended_dates = True
        return self.clock.now()

    def max_messages(self, guild_id: int | None) -> int:
        """The most messages for one board.

        A server can lower the host's limit, and never raise it.
        """
        most = self.settings.max_messages
        return min(most, self.servers.settings(guild_id).max_messages or most)

    def language_of(self, guild_id: int, otherwise: str | None = None) -> Language:
        """The language for a scheduled post, which has no caller to take one from."""
        guild = self.get_guild(guild_id)
        in_discord = choice_in_discord(guild, guild.preferred_locale if guild else None)
        return language_for(self.servers.settings(guild_id).language or in_discord or otherwise)

    def route(
        self,
        handle: Callable[[discord.Interaction, discord.Message, Any], Awaitable[None]],
        *kinds: type[ComponentId],
        has_cooldown: bool = True,
    ) -> None:
        """Send IDs of these `kinds`, which are all those of one prefix, to `handle`."""
        if (prefix := kinds[0].prefix) in self.routes:
            raise ValueError(f"IDs that begin {prefix}: have a handler already")

        async def read(
            interaction: discord.Interaction, message: discord.Message, fields: str
        ) -> None:
            for kind in kinds:
                try:
                    clicked = kind.read(fields)
                except ValueError:
                    continue
                return await handle(interaction, message, clicked)
            return await self._refuse_unknown(interaction)

        self.routes[prefix] = Route(read, has_cooldown)

    async def _refuse_unknown(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.whisper(UNKNOWN_BUTTON)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a click or a form by its `custom_id` alone, so that both outlive a restart."""
        custom_id = interaction.data.get("custom_id") if interaction.data else None
        if not isinstance(custom_id, str) or interaction.message is None:
            return
        prefix, _, fields = custom_id.partition(":")
        route = self.routes.get(prefix)
        if route is None:
            await self._refuse_unknown(interaction)
        elif await self.admit(interaction, has_cooldown=route.has_cooldown):
            await route.handle(interaction, interaction.message, fields)

    async def admit(self, interaction: discord.Interaction, *, has_cooldown: bool = True) -> bool:
        """Whether to act on an interaction. A refused user is told why, if there is time."""
        self.clock.hear(interaction.created_at)
        if not await self._intake.enter(interaction.id, interaction.created_at):
            return False
        try:
            if self._stopping:
                raise UserError(RESTARTING)
            if has_cooldown:
                self.cooldown.admit(interaction.user.id)
        except UserError:
            async with self.answering(interaction):
                raise
            return False
        return True

    @contextlib.asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, *, private: bool = False, in_place: bool = False
    ) -> AsyncIterator[Reply]:
        """Wraps all that is done for one interaction, and answers it privately if that fails."""
        own = language_for(interaction.locale)
        public = public_language(interaction, self.servers.settings(interaction.guild_id).language)
        is_private = private or (
            in_place and interaction.message and interaction.message.flags.ephemeral
        )
        reply = Reply(
            interaction,
            self._floors[interaction.channel_id],
            self.cooldown,
            private=private,
            in_place=in_place,
            max_messages=self.max_messages(interaction.guild_id),
            language=own if is_private else public,
            own_language=own,
            waited=self._intake.waited(interaction.id),
        )
        log.debug("Answering %s in channel %s.", _kind_of(interaction), interaction.channel_id)
        ASKER.set(interaction.user.id)
        self._under_way[reply] = asyncio.current_task()
        acknowledgements = [asyncio.create_task(reply.acknowledge_if_slow())]

        def acknowledge_early() -> None:
            patience = 0 if self._intake.rush.is_on else _PATIENCE_WITH_HEAVY_WORK
            acknowledgements.append(asyncio.create_task(reply.acknowledge_after(patience)))

        BEFORE_HEAVY_WORK.set(acknowledge_early)
        deadline = self._deadlines[reply] = asyncio.timeout(None)
        try:
            try:
                async with deadline:
                    yield reply
            finally:
                del self._deadlines[reply]
        except Exception as error:
            cause = UserError(RESTARTING) if deadline.expired() else error
            await report_failure(cause, reply, interaction.channel_id)
        finally:
            for acknowledgement in acknowledgements:
                acknowledgement.cancel()
            del self._under_way[reply]
            self._intake.leave(interaction.id)


def _kind_of(interaction: discord.Interaction) -> str:
    """Name a command, or a button by its prefix, as the rest may be about a person."""
    data: Any = interaction.data or {}
    return str(data.get("name") or data.get("custom_id", "").partition(":")[0])


def cog_modules() -> list[ModuleType]:
    """Import the files and folders in cogs/, and list those with a `setup`.

    Each comes after the features that it imports, so that it can use their cogs.
    """
    # `load_extension` would run a second copy of a module that another cog has imported.
    found = iter_modules(import_module("cogs").__path__, "cogs.")
    modules = {each.name: import_module(each.name) for each in found}
    # A module moves to the end of `sys.modules` when its import finishes.
    in_order = (modules[name] for name in list(sys.modules) if name in modules)
    return [module for module in in_order if hasattr(module, "setup")]
