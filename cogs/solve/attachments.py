"""Files that people send. They are fetched from Discord's own servers, and from nowhere else."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.game import UserError
from bot.reading.text.files import MOST_BYTES, board_text
from bot.runtime.delivery.retry import REQUEST_ERRORS
from bot.text import phrase

_NOT_FETCHED = phrase("I couldn't get that file from Discord. Please send it again.")
_BOARD_FILES = ".txt", ".md", ".csv", ".tsv", ".json", ".mbf", ".mine", ".board", ".rawvf"
# Each picture in the queue holds up to this much in memory.
_HELD_WHOLE = 2**20
_PIECE = 2**18
# The first piece comes before a picture's turn at the reader. Others wait for each later one.
_SECONDS_FOR_THE_FIRST, _SECONDS_FOR_A_PIECE, _SECONDS_FOR_THE_REST = 10, 2, 15


class File(NamedTuple):
    """An attachment, or else Discord's copy of a picture, whose size it does not state."""

    url: str
    attachment: discord.Attachment | None = None

    @classmethod
    def attached(cls, attachment: discord.Attachment) -> "File":
        return cls(attachment.url, attachment)

    @property
    def name(self) -> str:
        return self.attachment.filename if self.attachment else ""

    @property
    def is_picture(self) -> bool:
        return not self.attachment or (self.attachment.content_type or "").startswith("image/")

    @property
    def is_text(self) -> bool:
        return self.name.lower().endswith(_BOARD_FILES)


def uploaded(interaction: discord.Interaction) -> File:
    """The file that came with a form."""
    data: Any = interaction.data
    (file,) = data["resolved"]["attachments"].values()
    return File.attached(discord.Attachment(data=file, state=interaction.client._connection))


async def pieces_of(file: File) -> AsyncGenerator[bytes, None]:
    """Download a file piece by piece. Raises `UserError` if that fails or stalls."""
    now = asyncio.get_running_loop().time
    small = file.attachment if file.attachment and file.attachment.size <= _HELD_WHOLE else None
    try:
        async with contextlib.AsyncExitStack() as opened:
            async with asyncio.timeout(_SECONDS_FOR_THE_FIRST):
                if small:
                    piece = await small.read()
                else:
                    request = aiohttp.request(
                        "GET", file.url, raise_for_status=True, allow_redirects=False
                    )
                    body = (await opened.enter_async_context(request)).content
                    piece = await _next_piece(body)
            yield piece
            end = now() + _SECONDS_FOR_THE_REST
            while not small and piece:
                async with asyncio.timeout_at(min(end, now() + _SECONDS_FOR_A_PIECE)):
                    piece = await _next_piece(body)
                yield piece
    except REQUEST_ERRORS:
        raise UserError(_NOT_FETCHED) from None


async def text_of(file: File) -> str:
    data = b""
    async with contextlib.aclosing(pieces_of(file)) as pieces:
        while len(data) <= MOST_BYTES and (piece := await anext(pieces, b"")):
            data += piece
    return board_text(file.name, data)


async def _next_piece(body: aiohttp.StreamReader) -> bytes:
    try:
        return await body.readexactly(_PIECE)
    except asyncio.IncompleteReadError as end:
        return end.partial
