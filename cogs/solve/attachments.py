"""Files that people send. Only Discord's own attachments are fetched, and never a link."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from typing import Any

import aiohttp
import discord

from bot.game import UserError
from bot.runtime.delivery.retry import REQUEST_ERRORS
from bot.text import phrase

_NOT_FETCHED = phrase("I couldn't get that picture from Discord. Please send it again.")
# Each picture in the queue holds up to this much in memory.
_HELD_WHOLE = 2**20
_PIECE = 2**18
# The first piece comes before a picture's turn at the reader. Others wait for each later one.
_SECONDS_FOR_THE_FIRST, _SECONDS_FOR_A_PIECE, _SECONDS_FOR_THE_REST = 10, 2, 15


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
    """Download a file piece by piece. Raises `UserError` if that fails or stalls."""
    now = asyncio.get_running_loop().time
    try:
        async with contextlib.AsyncExitStack() as opened:
            async with asyncio.timeout(_SECONDS_FOR_THE_FIRST):
                if is_large := file.size > _HELD_WHOLE:
                    request = aiohttp.request("GET", file.url, raise_for_status=True)
                    body = (await opened.enter_async_context(request)).content
                piece = await (_next_piece(body) if is_large else file.read())
            yield piece
            end = now() + _SECONDS_FOR_THE_REST
            while is_large and piece:
                async with asyncio.timeout_at(min(end, now() + _SECONDS_FOR_A_PIECE)):
                    piece = await _next_piece(body)
                yield piece
    except REQUEST_ERRORS:
        raise UserError(_NOT_FETCHED) from None


async def _next_piece(body: aiohttp.StreamReader) -> bytes:
    try:
        return await body.readexactly(_PIECE)
    except asyncio.IncompleteReadError as end:
        return end.partial
