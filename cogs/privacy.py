"""Says what is stored about a person, and decides when a person's or a server's data goes."""

import asyncio
import contextlib
from datetime import timedelta
from typing import ClassVar, Literal

import discord
from discord import app_commands
from discord.ext import commands
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId
from bot.chat.message import Button, Message
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery import is_user_install
from bot.store import Duels, PersonalData, StoreUnavailable, tidy_copies
from bot.store.games import KEPT_FOR
from bot.store.panels import back_up_if_asked
from bot.text import label, lines, phrase

_KEPT = lines(
    phrase("**What I store about you**"),
    phrase(
        "• For a live game: your Discord ID, display name and moves, until {days} days after its "
        "last move.",
        days=KEPT_FOR.days,
    ),
    phrase("• For races: your ID, display name and results, until a year after your last race."),
    phrase("• For a duel: both players' IDs and display names, for a year."),
    phrase("• For `/learn`: your ID and your progress, until a year after you last used it."),
    phrase("• For spoiler boards: nothing."),
)
_AFTERWARDS = phrase(
    "If you delete it, I keep a scrambled form of your ID for a year, to take you out of a "
    "restored backup and so that nobody gets a second try. Messages that I have already posted "
    "stay."
)


@dataclass(frozen=True)
class PrivacyButton(ComponentId):
    prefix: ClassVar[str] = "privacy1"
    action: Literal["ask", "delete", "keep"]


class Privacy(Cog):
    async def cog_load(self) -> None:
        self.bot.route(self._pressed, PrivacyButton, has_cooldown=False)
        # Within the hour between the end of a race's entry and its close.
        self.every(timedelta(minutes=30), self.delete_expired)
        self.every(timedelta(hours=1), self.tidy_copies)
        self.every(timedelta(minutes=1), self.back_up_if_asked)
        self.every(timedelta(minutes=1), self.note_servers)
        self.every(timedelta(hours=1), self.delete_servers_left)
        self.every(timedelta(minutes=1), self.bot.database.scrub)
        self.every(timedelta(hours=1), self.scrub_large_file)

    @app_commands.command(description=label("command", "See what I store about you, or delete it"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction, private=True) as reply:
            await reply.send([await self._overview(reply.user_id)])

    async def delete_expired(self) -> None:
        if now := await self.bot.checked_time():
            await PersonalData(self.bot.database).delete_expired(now)

    async def tidy_copies(self) -> None:
        if now := await self.bot.checked_time():
            await asyncio.to_thread(tidy_copies, self.bot.database.folder, now)

    async def back_up_if_asked(self) -> None:
        await asyncio.to_thread(back_up_if_asked, self.bot.database.folder, self.bot.clock.now())

    async def scrub_large_file(self) -> None:
        await self.bot.database.scrub(however_large=True)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Mark a server as left, and count the days until its data is deleted from now.

        The count restarts even after an invitation that was too brief to be recorded.
        """
        now = self.bot.clock.now()
        await self.bot.servers.note_presence(guild.id, now)
        with contextlib.suppress(StoreUnavailable):
            await self.bot.servers.mark_absent(guild.id, now)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Count a server as present when it uses the commands without the bot user."""
        guild_id = interaction.guild_id
        if guild_id and not is_user_install(interaction) and not self.bot.get_guild(guild_id):
            await self.bot.servers.note_presence(guild_id, interaction.created_at)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_shard_ready")
    async def _servers_changed(self, _: object) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self.note_servers()

    async def note_servers(self) -> None:
        """Record which servers the bot is in. Discord's one notice of a removal can be missed."""
        now, current = await self.bot.checked_time(), await self._current_servers()
        if now and current is not None and self.bot.user:
            await self.bot.servers.record_memberships(self.bot.user.id, current, now)

    async def delete_servers_left(self) -> None:
        now, current = await self.bot.checked_time(), await self._current_servers()
        if now and current is not None and self.bot.user:
            await self.bot.servers.delete_absent(self.bot.user.id, current, now)

    async def _current_servers(self) -> frozenset[int] | None:
        """The servers that the bot is in, or None while a shard is offline and may be stale."""
        await self.bot.wait_until_ready()
        if any(shard.is_closed() for shard in self.bot.shards.values()):
            return None
        return frozenset(guild.id for guild in self.bot.guilds)

    async def _pressed(
        self, interaction: discord.Interaction, _: discord.Message, button: PrivacyButton
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            if button.action == "delete":
                database, now = self.bot.database, self.bot.clock.now()
                await PersonalData(database).forget(reply.user_id, now)
                await asyncio.to_thread(tidy_copies, database.folder, now, after_a_request=True)
                answer = Message(phrase("I have deleted your data."))
            else:
                answer = (
                    _question() if button.action == "ask" else await self._overview(reply.user_id)
                )
            await reply.send([answer])

    async def _overview(self, user_id: int) -> Message:
        tally, url = "", self.bot.settings.privacy_url
        with contextlib.suppress(StoreUnavailable):
            held = await PersonalData(self.bot.database).holdings(user_id)
            tally = phrase(
                "Your live games: {games}. Your race results: {results}. Your duels: {duels}.",
                duels=await Duels(self.bot.database).count_of(user_id),
                **held._asdict(),
            )
        policy = phrase("The host's privacy policy: <{link}>", link=url) if url else ""
        delete = Button(
            label("button", "Delete my data"), PrivacyButton("ask").custom_id, colour="red"
        )
        return Message(lines(_KEPT, tally, _AFTERWARDS, policy), [[delete]])


def _question() -> Message:
    buttons = [
        Button(label("button", "Yes, delete"), PrivacyButton("delete").custom_id, colour="red"),
        Button(label("button", "Cancel"), PrivacyButton("keep").custom_id),
    ]
    text = phrase(
        "This deletes your results, streaks, duels, solo games and lessons in every server, and "
        "takes your name off shared games. It can't be undone. Are you sure?"
    )
    return Message(text, [buttons])


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Privacy(bot))
