"""A log that a host can read, and can share: it never holds the token."""

import logging

import aiohttp
import discord

_NETWORK_TROUBLE = (OSError, aiohttp.ClientError, discord.ConnectionClosed, discord.HTTPException)


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "discord.shard" and isinstance(error, _NETWORK_TROUBLE):
            # discord.py is about to reconnect, so its traceback would only alarm.
            record.msg, record.args = f"{record.getMessage()} ({type(error).__name__})", None
            record.exc_info = record.exc_text = None
        return super().format(record).replace(self._token, "[token]")


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
