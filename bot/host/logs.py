"""A log that a host can read, and can share: it never holds the token, or who said what."""

import logging
import re

import aiohttp
import discord

_NETWORK_TROUBLE = (OSError, aiohttp.ClientError, discord.ConnectionClosed, discord.HTTPException)
_OUR_LOGGERS = "bot", "cogs"
# A library's warning or an error's text may have a person's ID, or a link with a secret in it.
_ID_OR_LINK = re.compile(r"https?://\S+|\d{15,}")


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
        line = super().format(record).replace(self._token, "[token]")
        is_ours = record.name.partition(".")[0] in _OUR_LOGGERS and not record.exc_info
        return line if is_ours else _ID_OR_LINK.sub("[hidden]", line)


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    # At DEBUG, discord.py logs whole payloads, with people's IDs, names and text.
    for_libraries = "INFO" if level == "DEBUG" else level
    logging.basicConfig(level=for_libraries, handlers=[handler], force=True)
    for name in _OUR_LOGGERS:
        logging.getLogger(name).setLevel(level)
    logging.captureWarnings(True)
