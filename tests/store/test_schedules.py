from dataclasses import replace
from datetime import time

from bot.store.schedules import Schedule
from tests.store.world import AWAY, DAY, HOME, HOUR


async def test_a_schedule_keeps_its_record_when_set_again_and_leaves_others_alone(world):
    schedules, now = world.schedules, world.now
    assert (await schedules.all(), await schedules.remove(1)) == ([], False)
    first, other = await world.schedule(1), await world.schedule(2)
    await schedules.record_refusal(1, now - DAY)
    await schedules.record_post(1, now, None)
    await schedules.record_attempt(1, now + HOUR)
    await schedules.record_recap(1, 51)
    for later in 2 * HOUR, 3 * HOUR:
        await schedules.record_refusal(1, now + later)
    record = {"attempted_at": now + HOUR, "posted_for": now, "recapped_race": 51}
    assert await schedules.get(1) == replace(first, **record, refused_since=now + 2 * HOUR)

    wanted = Schedule(1, HOME, time(21, 30), "Asia/Tokyo", now + DAY, language="ja")
    assert await schedules.set(wanted) == replace(wanted, **record)
    assert (await schedules.remove(1), await schedules.remove(1)) == (True, False)
    assert (await schedules.get(1), await schedules.all()) == (None, [other])


async def test_only_a_servers_first_schedule_sets_its_zone(world):
    async def zone_after(channel_id, zone, place=HOME):
        world.now += HOUR
        await world.schedules.set(Schedule(channel_id, place, time(9), zone, world.now))
        return await world.servers.zone(HOME)

    await world.servers.change(HOME, language="de")
    assert await zone_after(9, "Asia/Seoul", AWAY) == "UTC"
    assert await zone_after(1, "Asia/Tokyo") == "Asia/Tokyo"
    assert await zone_after(2, "Europe/Paris") == "Asia/Tokyo"
    assert await zone_after(1, "Asia/Dubai") == "Asia/Dubai"
    await world.schedules.remove(1)
    assert await zone_after(3, "Europe/Rome") == "Asia/Dubai"
    for channel_id in 2, 3:
        await world.schedules.remove(channel_id)
    for channel_id, zone in (4, "Asia/Baku"), (1, "Europe/Oslo"), (1, "Europe/Riga"):
        assert await zone_after(channel_id, zone) == "Asia/Dubai"
    assert await zone_after(9, "Asia/Manila", AWAY) == "Asia/Dubai"
    await world.servers.change(HOME, zone="UTC")
    assert [await world.servers.zone(place) for place in (HOME, AWAY)] == ["UTC", "Asia/Manila"]
