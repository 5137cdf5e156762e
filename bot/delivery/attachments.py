"""Files that people send. Only Discord's own attachments are fetched, and never a link."""

from collections.abc import AsyncGenerator
from typing import Any

import aiohttp
import discord

from bot.game import UserError
from bot.text import phrase

_NOT_FETCHED = phrase("I couldn't get that picture from Discord. Please send it again.")
# discord.py holds a file twice over as it reads it, which is too much of a large one.
_HELD_WHOLE = 3 * 2**20


def pictures_in(message: discord.Message) -> list[discord.Attachment]:
    """The files of a message and of any that it forwards, with the pictures first."""
    sources: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    files = [file for source in sources for file in source.attachments]
    return sorted(files, key=lambda file: not (file.content_type or "").startswith("image/"))


def uploaded(interaction: discord.Interaction) -> discord.Attachment:
    """The file that came with a form."""
    data: Any = interaction.data
    (file,) = data["resolved"]["attachments"].values()
    return discord.Attachment(data=file, state=interaction.client._connection)


async def pieces_of(file: discord.Attachment) -> AsyncGenerator[bytes, None]:
    try:
        if file.size <= _HELD_WHOLE:
            yield await file.read()
            return
        async with aiohttp.request("GET", file.url, raise_for_status=True) as response:
            async for piece in response.content.iter_any():
                yield piece
    except (discord.HTTPException, aiohttp.ClientError):
        raise UserError(_NOT_FETCHED) from None
