"""Starting, losing the connection, and stopping."""

import asyncio
import signal
import ssl
from types import SimpleNamespace

import pytest
import trustme

from bot.host import VERSION
from bot.host.health import is_connected
from tests.shell import spoilsweeper
from tests.standin import TOKEN, Fault, eventually, running_bot
from tests.standin.gateway import AUTHENTICATION_FAILED
from tests.standin.payloads import APPLICATION_ID

NORMAL_CLOSURE = 1000


async def assert_answers(discord):
    exchange = await discord.slash("minesweeper")
    assert "||💣||" in (await eventually(lambda: exchange.texts))[0]


async def test_the_log_names_the_tokens_source_and_both_install_links(discord, tmp_path):
    (tmp_path / ".env").write_text(f'discord_token = "Bot {TOKEN}"\r\n', encoding="utf-16")
    async with running_bot(discord, tmp_path, DISCORD_TOKEN=None, LOG_LEVEL="debug") as bot:
        await assert_answers(discord)
        assert f"Spoilsweeper {VERSION} is starting" in bot.log.splitlines()[0]
        assert "token from the .env file" in bot.log
        assert f"client_id={APPLICATION_ID}&scope=bot+applications.commands" in bot.log
        assert "integration_type=1&scope=applications.commands" in bot.log


async def assert_ends_as_refused(bot):
    assert await bot.exit_code() == 2
    assert "from the environment, was refused by Discord" in bot.log
    assert "Traceback" not in bot.log


async def test_a_refused_token_exits_2(discord, tmp_path):
    async with running_bot(discord, tmp_path, wait=False, DISCORD_TOKEN="no.such.token") as bot:
        await assert_ends_as_refused(bot)
        assert "no.such.token" not in bot.log


@pytest.mark.parametrize("code", [AUTHENTICATION_FAILED, 4000], ids=["told", "not told"])
async def test_a_token_reset_while_running_exits_2(discord, tmp_path, code):
    async with running_bot(discord, tmp_path) as bot:
        await assert_answers(discord)
        discord.gateway.token_is_reset = True
        await discord.gateway.drop(code)
        await assert_ends_as_refused(bot)


async def test_a_token_reset_just_after_the_login_exits_2(discord, tmp_path):
    discord.faults.append(Fault("GET /api/gateway/bot", 401))
    async with running_bot(discord, tmp_path, wait=False) as bot:
        await assert_ends_as_refused(bot)


async def test_a_token_reset_just_before_the_gateway_opens_exits_2(discord, tmp_path):
    discord.gateway.unblocked.clear()
    async with running_bot(discord, tmp_path, wait=False) as bot:
        await eventually(lambda: "GET /gateway" in discord.requests)
        discord.gateway.token_is_reset = True
        discord.gateway.unblocked.set()
        await assert_ends_as_refused(bot)


async def test_it_resumes_and_health_follows_the_gateway(discord, tmp_path):
    data = tmp_path / "data"
    assert spoilsweeper("health").returncode == 1
    async with running_bot(discord, tmp_path):
        await eventually(lambda: is_connected(data))
        assert spoilsweeper("health").returncode == 0

        discord.gateway.unblocked.clear()
        await discord.gateway.drop()
        await eventually(lambda: not is_connected(data))
        assert spoilsweeper("health").returncode == 1

        discord.gateway.unblocked.set()
        await eventually(lambda: is_connected(data))
        assert (discord.gateway.resumes, len(discord.gateway.identifies)) == (1, 1)
        await assert_answers(discord)
    assert not is_connected(data)  # killed, with its heartbeat file still fresh


async def test_a_gateway_outage_logs_no_traceback_and_can_be_stopped(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        discord.gateway.accepting = False
        await discord.gateway.drop()
        await eventually(lambda: "Attempting a reconnect" in bot.log)
        bot.process.terminate()
        assert await bot.exit_code() == 0
        assert "Traceback" not in bot.log


async def test_it_backs_off_until_discord_is_reachable(discord, tmp_path):
    await discord.stop()
    async with running_bot(discord, tmp_path, wait=False) as bot:
        await eventually(lambda: "again in 1 s" in bot.log and "again in 2 s" in bot.log)
        await discord.start()
        await eventually(lambda: discord.gateway.identifies)
        await assert_answers(discord)
        assert "Traceback" not in bot.log
        assert "Unclosed" not in bot.log


async def test_it_backs_off_when_only_the_gateway_is_down_at_start(discord, tmp_path):
    discord.gateway.accepting = False
    async with running_bot(discord, tmp_path, wait=False) as bot:
        await eventually(lambda: "Can't reach Discord" in bot.log)
        discord.gateway.accepting = True
        await eventually(lambda: discord.gateway.identifies)
        await assert_answers(discord)
        assert "Traceback" not in bot.log


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_finishes_the_board_and_closes_the_gateway(discord, tmp_path, stop):
    async with running_bot(discord, tmp_path) as bot:
        discord.latency = 0.2
        board = await discord.slash("minesweeper", {"size": "expert", "covered": True})
        await eventually(lambda: board.texts)
        bot.process.send_signal(stop)
        await eventually(lambda: len(board.texts) > 1)
        late = await discord.slash("minesweeper", user=2)
        assert await bot.exit_code() == 0
        assert len(board.texts) == 6
        assert late.texts == ["I'm restarting. Try again in a minute."]
        assert discord.gateway.close_codes == [NORMAL_CLOSURE]
        assert "Traceback" not in bot.log


async def test_a_stop_does_not_wait_for_a_request_that_hangs(discord, tmp_path):
    discord.faults.append(hang := Fault("POST /api/webhooks/", stall=60))
    async with running_bot(discord, tmp_path) as bot:
        await discord.slash("minesweeper", {"size": "expert"})
        await eventually(lambda: not hang.times)
        bot.process.terminate()
        assert await bot.exit_code() == 0
        assert "Traceback" not in bot.log


async def test_a_stop_turns_queued_searches_away_with_a_word(discord, tmp_path):
    impossible = {"width": 4, "mines": 1, "logic": "hard"}
    async with running_bot(discord, tmp_path) as bot:
        asked = [await discord.slash("minesweeper", impossible, user=user) for user in range(1, 41)]
        await eventually(lambda: asked[0].texts)
        bot.process.terminate()
        assert await bot.exit_code() == 0
        assert asked[-1].texts == ["I'm restarting. Try again in a minute."]
        assert "Traceback" not in bot.log


@pytest.mark.parametrize(("left", "seconds"), [(0, 3600), (11, 3600), (100, 40)])
async def test_with_few_logins_left_it_waits_and_says_why(discord, tmp_path, left, seconds):
    discord.logins_left = left
    async with running_bot(discord, tmp_path, wait=False) as bot:
        await eventually(lambda: f"Waiting {seconds} s" in bot.log)
        bot.process.terminate()
        assert await bot.exit_code() == 0
        assert f"Only {left} logins are left" in bot.log
        assert not discord.gateway.identifies


async def test_a_lost_session_does_not_spend_the_last_logins(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        await assert_answers(discord)
        discord.logins_left = 5
        await discord.gateway.end_session()
        await eventually(lambda: "Only 5 logins are left" in bot.log)
        assert len(discord.gateway.identifies) == 1
        assert "Traceback" not in bot.log


async def test_a_certificate_that_is_not_trusted_is_named_with_its_remedy(discord, tmp_path):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        secure = SimpleNamespace(port=server.sockets[0].getsockname()[1], gateway=discord.gateway)
        async with running_bot(secure, tmp_path, wait=False, STAND_IN_SCHEME="https") as bot:
            assert await bot.exit_code() == 1
            assert "Install Certificates.command" in bot.log
            assert "Traceback" not in bot.log
