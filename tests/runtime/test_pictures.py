"""The reader's process, beside the real bot."""

import asyncio
import re
import sys
from pathlib import Path

import psutil
import pytest
from PIL import Image

from bot.reading.pictures import MAX_BYTES, Problem, Reader, Unreadable
from bot.runtime.workers import BUSY
from cogs.solve.attachments import File
from cogs.solve.queue import Pictures
from tests.screenshots.skins import half_played, saved, screenshot
from tests.standin import bot_in_process, eventually, running_bot
from tests.standin.server import TOKEN, Fault

pytest.importorskip("pillow_heif").register_heif_opener()

_, ROWS = half_played(1)
GAME = saved(screenshot(ROWS))


async def first_text(asking):
    exchange = await asking
    await eventually(lambda: exchange.texts)
    return exchange.texts[0]


def downloads(discord):
    return [line.rpartition("/")[2] for line in discord.requests if "/attachments/" in line]


async def test_the_child_starts_on_demand_without_the_token_and_ends_with_the_bot(
    discord, tmp_path
):
    async with running_bot(discord, tmp_path) as bot:
        await eventually(lambda: discord.commands)
        process = psutil.Process(bot.process.pid)
        assert not process.children()
        files = set(tmp_path.rglob("*"))
        for picture in GAME, GAME.ljust(5 * 2**20):  # the second comes in pieces
            assert (await first_text(discord.solve(picture))).startswith("**Open ")
        (child,) = process.children()
        assert TOKEN in process.environ().values()
        assert TOKEN not in str([child.environ(), child.cmdline()])
        assert not any("numpy" in each.path for each in process.memory_maps())
        assert all("spoilsweeper.db" in path.name for path in set(tmp_path.rglob("*")) - files)
        bot.process.terminate()
        assert await bot.exit_code() == 0
        assert not child.is_running()
        assert "Traceback" not in bot.log


async def test_each_fault_fails_one_request_alone(discord, tmp_path):
    async with running_bot(discord, tmp_path, COOLDOWN_SECONDS="0") as bot:
        await eventually(lambda: discord.commands)
        assert "too large" in await first_text(discord.solve(GAME, size=MAX_BYTES + 1))
        assert not downloads(discord)
        for size in len(GAME), MAX_BYTES:
            discord.faults = [Fault("/attachments/", 404)]
            assert "couldn't get that file" in await first_text(discord.solve(GAME, size=size))
        held = await discord.solve(GAME)
        await eventually(psutil.Process(bot.process.pid).children)
        psutil.Process(bot.process.pid).children()[0].kill()
        await eventually(lambda: held.texts)
        assert "couldn't finish reading" in held.texts[0]
        assert (await first_text(discord.solve(GAME))).startswith("**Open ")
        assert "Traceback" not in bot.log


async def test_users_take_turns_and_one_may_not_fill_the_queue(discord, tmp_path):
    async with running_bot(discord, tmp_path, COOLDOWN_SECONDS="0"):
        await eventually(lambda: discord.commands)
        discord.serves_files.clear()
        many = [await discord.solve(GAME) for _ in range(7)]
        other = await discord.solve(GAME, user=8)
        others_file = [*discord.files][-1]
        await eventually(lambda: sum(bool(each.texts) for each in many) == 2)
        await eventually(lambda: others_file in downloads(discord))
        assert all("your other boards" in each.texts[0] for each in many if each.texts)
        discord.serves_files.set()
        await eventually(lambda: all(each.texts for each in [*many, other]))
        assert downloads(discord).index(others_file) <= 1
        assert sum(each.texts[0].startswith("**Open ") for each in [*many, other]) == 6


async def whole(data):
    yield data


@pytest.fixture
async def reader():
    yield (reader := Reader())
    await reader.stop()


async def test_an_idle_child_ends_and_the_next_picture_starts_another(reader, monkeypatch):
    monkeypatch.setattr("bot.reading.pictures.process._IDLE_SECONDS", 0.5)
    for _ in range(2):
        assert (await reader.read(whole(GAME))).rows == ROWS
        child = the_child()
        await eventually(lambda child=child: not child.is_running())


async def test_a_picture_that_takes_too_long_is_given_up(reader, monkeypatch):
    async def stalled():
        yield GAME[:100]
        await asyncio.sleep(30)

    with monkeypatch.context() as patch:
        patch.setattr("bot.reading.pictures.process._MOST_SECONDS", 0.2)
        with pytest.raises(Unreadable, match="couldn't finish"):
            await reader.read(stalled())
    assert (await reader.read(whole(GAME))).rows == ROWS


async def test_a_file_that_is_larger_than_it_was_said_to_be_is_refused(reader):
    with pytest.raises(Unreadable, match="too large"):
        await reader.read(whole(GAME.ljust(MAX_BYTES + 1)))


only_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")


def the_child():
    (child,) = (
        each for each in psutil.Process().children() if "bot.reading.pictures" in each.cmdline()
    )
    return child


def on_a_screen(size, kind, **options):
    screen = Image.new("RGB", size, "#203040")
    screen.paste(screenshot(ROWS, pitch=48), (500, 400))
    return saved(screen, kind, **options)


@only_linux
async def test_large_pictures_are_read_in_any_order_within_200_mib(reader):
    large = on_a_screen((6000, 4000), "PNG", compress_level=1)
    phone = on_a_screen((4032, 3024), "AVIF", speed=10)
    camera = on_a_screen((8192, 6144), "JPEG")
    iphone = on_a_screen((5712, 4284), "HEIF", tile_size=512, enc_params={"preset": "ultrafast"})
    for picture in large, phone, GAME, camera, iphone, large:
        assert (await reader.read(whole(picture))).rows == ROWS
    status = Path(f"/proc/{the_child().pid}/status").read_text()
    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) <= 200 * 1024


@only_linux
async def test_a_hosts_lower_limit_refuses_only_the_pictures_that_need_more(reader):
    await reader.read(whole(GAME))
    child = the_child()
    child.rlimit(psutil.RLIMIT_DATA, [child.memory_info().data + 40 * 2**20] * 2)
    assert (await reader.read(whole(GAME))).rows == ROWS
    assert the_child() == child
    with pytest.raises(Unreadable) as caught:
        await reader.read(whole(on_a_screen((6000, 4000), "PNG", compress_level=1)))
    assert caught.value.problem is Problem.TOO_MUCH_WORK
    assert (await reader.read(whole(GAME))).rows == ROWS


async def test_a_picture_too_large_for_its_format_is_told_what_to_send(reader):
    hungry = saved(Image.new("RGB", (4000, 3000)), "WEBP", lossless=True, method=0)
    with pytest.raises(Unreadable, match=r"WebP up to 8.*send it as a JPEG"):
        await reader.read(whole(hungry))


@pytest.mark.parametrize(("size", "sent"), [(0, 100), (5 * 2**20, 100), (5 * 2**20, 2**20)])
async def test_a_stalled_download_holds_up_nobody_and_is_not_blamed_on_the_picture(
    discord, monkeypatch, size, sent
):
    monkeypatch.setattr("cogs.solve.attachments._SECONDS_FOR_A_PIECE", 0.1)
    discord.stalls_after = sent
    async with bot_in_process(discord):
        stalled = await discord.solve(GAME.ljust(size))
        await eventually(lambda: not discord.stalls_after)
        assert (await first_text(discord.solve(GAME, user=8))).startswith("**Open ")
        if sent > 100:
            assert "send it again" in (await eventually(lambda: stalled.texts))[0]
        else:
            assert not stalled.texts


async def test_a_stop_tells_those_whose_pictures_are_waiting(discord):
    discord.stalls_after = 100
    async with bot_in_process(discord) as bot:
        waiting = [await discord.solve(GAME) for _ in range(3)]
        await eventually(lambda: all(each.acknowledged.is_set() for each in waiting))
        await bot.finish_answers(1)
        await eventually(lambda: all(each.texts for each in waiting))
    assert [each.texts for each in waiting] == [["I'm restarting. Try again in a minute."]] * 3


@pytest.mark.parametrize("place", ["image", "thumbnail", "gallery"])
async def test_a_picture_in_an_embed_or_a_gallery_is_fetched_from_discord_alone(discord, place):
    discord.files |= {"copy": GAME, "original": GAME}
    folder = f"http://127.0.0.1:{discord.port}/attachments"
    media = {"url": f"{folder}/original", "proxy_url": f"{folder}/copy"}
    gallery = {"components": [{"type": 12, "id": 1, "items": [{"media": media}]}]}
    parts = gallery if place == "gallery" else {"embeds": [{place: media}]}
    async with bot_in_process(discord):
        assert (await first_text(discord.check("stuck", parts))).startswith("**Open ")
    assert downloads(discord) == ["copy"]


async def test_only_a_few_of_a_messages_pictures_are_fetched(discord):
    discord.files |= {str(n): b"no picture" for n in range(9)}
    urls = [f"http://127.0.0.1:{discord.port}/attachments/{n}" for n in range(9)]
    embeds = [{"image": {"url": url, "proxy_url": url}} for url in urls]
    async with bot_in_process(discord):
        assert "can't open" in await first_text(discord.check("stuck", {"embeds": embeds}))
    assert downloads(discord) == ["0", "1", "2", "3"]


async def test_correct_can_turn_an_answer_into_one_with_two_pictures(discord):
    async with bot_in_process(discord):
        asked = await discord.check("? " * 12 + "\n1 7" + " ?" * 10)
        await eventually(lambda: asked.texts)
        assert asked.texts[0].startswith("No layout fits")
        (correct,) = asked.original["components"][0]["components"]
        await discord.submit(asked.original, correct["custom_id"], "B2=1", field="cells")
        await eventually(lambda: asked.texts[0].startswith("**Open C1 and C2.**"))


async def test_the_queue_has_a_cap_for_all_users_together(monkeypatch):
    async def stalled(file):
        yield await asyncio.Future()

    monkeypatch.setattr("cogs.solve.queue.pieces_of", stalled)
    queue = Pictures()
    waiting = [asyncio.create_task(queue.read(File("url"), user)) for user in range(31)]
    done, _ = await asyncio.wait(waiting, timeout=10, return_when=asyncio.FIRST_COMPLETED)
    assert [(waiting.index(each), each.exception().text) for each in done] == [(30, BUSY)]
    for each in waiting:
        each.cancel()
