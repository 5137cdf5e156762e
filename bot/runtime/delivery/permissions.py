"""What the bot and its caller may do in each of a server's channels."""

import discord

from bot.chat.markdown import channel_link
from bot.runtime.delivery.pace import Pace
from bot.runtime.delivery.retry import REQUEST_ERRORS
from bot.text import listed, phrase

_UNKNOWN_MEMBER = 10007


def may_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the caller may be told about a channel.

    One that the bot knows nothing of is only for those who manage the server's channels.
    """
    member, channel = interaction.user, _readable(interaction, channel_id)
    if channel_id == interaction.channel_id or not isinstance(member, discord.Member):
        return channel_id == interaction.channel_id
    if channel is None:
        return member.guild_permissions.manage_channels
    theirs = channel.permissions_for(member)
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return theirs.view_channel and (theirs.manage_threads or not is_private)


async def is_shut_out(
    interaction: discord.Interaction, person: discord.abc.Snowflake, pace: Pace
) -> bool:
    """Whether another person is known to be unable to see the interaction's channel."""
    guild, here = interaction.guild, interaction.channel
    if guild is None:
        others = {each.id for each in getattr(here, "recipients", ())} - {interaction.user.id}
        return interaction.context.dm_channel or bool(others and person.id not in others)
    if isinstance(person, discord.User):  # else Discord would have sent them as a member
        return True
    try:
        if isinstance(person, discord.Member):
            member = person
        elif interaction.client.get_guild(guild.id):
            member = await pace.run(lambda: guild.fetch_member(person.id))
        else:
            return False
        theirs = member.resolved_permissions
        if theirs is None and (channel := _readable(interaction, interaction.channel_id or 0)):
            theirs = channel.permissions_for(member)
        sees_all_threads = theirs and theirs.manage_threads
        if isinstance(here, discord.Thread) and here.is_private() and not sees_all_threads:
            await pace.run(lambda: here.fetch_member(person.id))
    except REQUEST_ERRORS as error:
        return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER
    return theirs is not None and not theirs.view_channel


def missing_permissions(interaction: discord.Interaction, channel_id: int) -> str:
    """Say which permissions the bot lacks to post in a channel, if any is known."""
    mine = _own_permissions(interaction, channel_id)
    if mine is None:
        return ""
    is_here = channel_id == interaction.channel_id
    channel = interaction.channel if is_here else _channel(interaction, channel_id)
    # Translators: the name of a permission, as Discord words it.
    needs = {phrase("**View Channel**"): mine.view_channel}
    if isinstance(channel, discord.Thread):
        needs[phrase("**Send Messages in Threads**")] = mine.send_messages_in_threads
    else:
        # Translators: the name of a permission, as Discord words it.
        needs[phrase("**Send Messages**")] = mine.send_messages
    if isinstance(channel, discord.Thread) and channel.locked:
        needs[phrase("**Manage Threads** (this thread is locked)")] = mine.manage_threads
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs[phrase("**Connect** (this is a voice channel's chat)")] = mine.connect
    missing = [name for name, granted in needs.items() if not granted]
    if not missing:
        return ""
    return phrase(
        "I can't post in {channel} until I am given {permissions}.",
        channel=channel_link(channel_id),
        permissions=listed(missing),
    )


def why_unnotified(interaction: discord.Interaction, channel_id: int, role: discord.Role) -> str:
    """A sentence about why the bot's mention of the role there notifies nobody, or nothing."""
    mine = _own_permissions(interaction, channel_id)
    if role.mentionable or mine is None or mine.mention_everyone:
        return ""
    return phrase(
        "Discord won't notify that role until you let anyone mention it, or give me **Mention "
        "Everyone**."
    )


def _own_permissions(
    interaction: discord.Interaction, channel_id: int
) -> discord.Permissions | None:
    if channel_id == interaction.channel_id:
        return interaction.app_permissions
    channel = _channel(interaction, channel_id)
    return channel.permissions_for(channel.guild.me) if channel and channel.guild.me else None


def _readable(
    interaction: discord.Interaction, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """A channel, if the bot can see it. Discord hides who may see the others."""
    channel = _channel(interaction, channel_id)
    if channel and channel.guild.me and channel.permissions_for(channel.guild.me).view_channel:
        return channel
    return None


def _channel(
    interaction: discord.Interaction, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    return None if isinstance(channel, discord.Thread) and not channel.parent else channel
