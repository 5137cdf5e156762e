"""Tells the player, and the log, why an answer failed."""

import contextlib
import logging

from bot.game import UserError
from bot.runtime.delivery import Reply, Undelivered
from bot.runtime.delivery.retry import ALREADY_ACKNOWLEDGED, UPLOADS_LIMITED
from bot.runtime.delivery.series import CUT_SHORT
from bot.text import phrase

log = logging.getLogger(__name__)

APOLOGY = phrase("Sorry, something went wrong on my side. Please try again.")
BLOCKED = phrase("This server's AutoMod blocked my answer, so I stopped.")
_NO_UPLOADS = phrase(
    "Discord is limiting uploads in this server, so I can't show pictures here for now. "
    "`/minesweeper` needs none."
)
# By Discord's error code.
_REFUSALS = {200000: BLOCKED, UPLOADS_LIMITED: _NO_UPLOADS}


async def report_failure(error: Exception, reply: Reply, channel_id: int | None) -> None:
    if isinstance(error, Undelivered) and error.code == ALREADY_ACKNOWLEDGED:
        log.warning("Another copy of the bot answered first. Run only one with this token.")
        return
    if isinstance(error, UserError):
        text = error.text
    elif isinstance(error, Undelivered):
        log.warning("An answer in channel %s was cut short: %s", channel_id, error)
        text = _REFUSALS.get(error.code, CUT_SHORT)
    else:
        log.error("Unexpected error", exc_info=error)
        text = APOLOGY
    if not isinstance(error, Undelivered):
        with contextlib.suppress(Undelivered):
            await reply.untick()
    try:
        await reply.whisper(text)
    except Undelivered as failure:
        if not isinstance(error, Undelivered):
            log.warning("A notice in channel %s was not delivered: %s", channel_id, failure)
