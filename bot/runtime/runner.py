"""The life of the process: connect, keep trying, report health, and stop cleanly."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import discord

from bot.game import UserError
from bot.host import VERSION
from bot.host.credentials import token_error, usable_token
from bot.host.failure import Failure
from bot.host.health import BEAT_SECONDS, Heartbeat
from bot.host.logs import start_logging
from bot.host.settings import Settings
from bot.runtime.client import Spoilsweeper, cog_modules
from bot.runtime.delivery.retry import asked_wait, describe, is_passing
from bot.runtime.logins import LoginsLow
from bot.store import make_folder, running_lock, shut_others_out
from bot.store.faults import old_sqlite
from bot.store.panels import restore_if_asked
from bot.store.stale_logs import drop_stale_log

log = logging.getLogger(__name__)

# Together under the 5 s that a stop may take.
_FINISH_SECONDS = 3.8
_CLOSE_SECONDS = 0.4
_LONGEST_PAUSE = 300
# Time for a restore to finish, or for the process that this one replaces to stop.
_LOCK_SECONDS = 6
_AUTHENTICATION_FAILED = 4004
# OpenSSL's "not yet valid" and "expired", which pass once the host's clock is set.
_WRONG_DATE = 9, 10
_NO_CERTIFICATES = (
    "Discord's certificate can't be verified, so this Python lacks the certificates to trust. On "
    "macOS, run Install Certificates.command in Python's folder in Applications. Elsewhere, "
    "install the system's ca-certificates, or set SSL_CERT_FILE to those of your proxy."
)

# There is no voice here, so its missing libraries are not worth a warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def check(settings: Settings) -> list[str]:
    """Validate the token and load every cog, offline. Returns the commands' names."""
    usable_token(settings)
    if complaint := old_sqlite():
        raise UserError(complaint)

    async def load() -> list[str]:
        async with Spoilsweeper(settings) as bot:
            await bot.load_cogs()
            return [command.name for command in bot.tree.get_commands()]

    return asyncio.run(load())


def run(settings: Settings) -> int:
    token = usable_token(settings)
    start_logging(settings.log_level, token)
    log.info("Spoilsweeper %s is starting.", VERSION)
    log.info("Using the token from %s.", settings.token_source)
    if complaint := old_sqlite():
        log.error("%s", complaint)
    # After each socket call the event loop waits this long for a busy worker to give way.
    sys.setswitchinterval(0.0005)
    cog_modules()
    # With the modules set aside, a burst's garbage is collected sooner and more cheaply.
    gc.freeze()
    gc.collect()
    try:
        with _only_copy(settings.data_dir):
            asyncio.run(_serve(settings, token))
    except (UserError, Failure):
        raise
    except Exception:
        log.exception("Stopped by an unexpected error")
        return 1
    log.info("Stopped.")
    return 0


def _only_copy(data_dir: Path) -> AbstractContextManager[object]:
    """Claim DATA_DIR for as long as the bot runs. Raises `Failure` if another copy keeps it."""
    try:
        make_folder(data_dir)
        held = running_lock(data_dir).acquire(_LOCK_SECONDS)
    except TimeoutError:
        raise Failure(
            f"Another copy of the bot is already running on DATA_DIR {data_dir}, or a restore is. "
            "Stop that one first."
        ) from None
    except OSError:
        return contextlib.nullcontext()  # spoiler boards need no DATA_DIR
    drop_stale_log(data_dir)
    restore_if_asked(data_dir, datetime.now(UTC))
    shut_others_out(data_dir)
    return held


async def _serve(settings: Settings, token: str) -> None:
    stop = _stop_signal()
    pause = 1.0
    while not stop.is_set():
        try:
            # A client that failed to start can't be reused.
            await _run_until(stop, Spoilsweeper(settings), token)
            return
        except LoginsLow:
            continue
        except Exception as error:
            if _is_refused_token(error):
                raise token_error(settings, "was refused by Discord") from None
            if _is_untrusted(error):
                raise Failure(_NO_CERTIFICATES) from None
            if not (is_passing(error) or isinstance(error, discord.GatewayNotFound)):
                raise
            wait = max(pause, asked_wait(error))
            log.warning("Can't reach Discord (%s). Trying again in %d s.", describe(error), wait)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
        pause = min(pause * 2, _LONGEST_PAUSE)


async def _run_until(stop: asyncio.Event, bot: Spoilsweeper, token: str) -> None:
    connection = asyncio.create_task(bot.start(token))
    stopped = asyncio.create_task(stop.wait())
    health = asyncio.create_task(_report_health(bot))
    try:
        await asyncio.wait([connection, stopped], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
        await bot.finish_answers(_FINISH_SECONDS)
    finally:
        for task in connection, stopped, health:
            task.cancel()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _CLOSE_SECONDS)


async def _report_health(bot: Spoilsweeper) -> None:
    heartbeat = Heartbeat(bot.settings.data_dir)
    shards_up: set[int] = set()

    def beat() -> None:
        heartbeat.record(connected=len(shards_up) == bot.shard_count)

    async def came_up(shard_id: int) -> None:
        shards_up.add(shard_id)
        beat()

    async def went_down(shard_id: int) -> None:
        shards_up.discard(shard_id)
        beat()

    bot.add_listener(came_up, "on_shard_connect")
    bot.add_listener(came_up, "on_shard_resumed")
    bot.add_listener(went_down, "on_shard_disconnect")
    try:
        while True:
            beat()
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        heartbeat.record(connected=False)


def _stop_signal() -> asyncio.Event:
    """Return an event that SIGINT or SIGTERM sets.

    discord.py handles no signal, and as PID 1 a process ignores those it does not handle.
    """
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _is_untrusted(error: Exception) -> bool:
    return (
        isinstance(error, aiohttp.ClientConnectorCertificateError)
        and getattr(error.certificate_error, "verify_code", None) not in _WRONG_DATE
    )


def _is_refused_token(error: Exception) -> bool:
    closed_by_it = (
        isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED
    )
    return closed_by_it or isinstance(error, discord.LoginFailure)
