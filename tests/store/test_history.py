import io
from dataclasses import replace

from PIL import Image

from bot.chat.message import Message
from bot.store.races.history import BoardType, Day, History
from bot.text.languages import codes, language_for
from cogs.race.chart import chart
from cogs.race.history import with_history
from tests.game.test_live import BOARD
from tests.store.world import ALICE, AWAY, BOB, CAROL, DAY, HOME

BLUE, YELLOW, RED = (0x55, 0xAC, 0xEE), (0xFD, 0xCB, 0x58), (0xFF, 0x5A, 0x4D)


async def history(world, person=ALICE, place=HOME):
    return await world.standings.history(place, person.id, world.now)


async def test_the_days_are_ones_own_beside_the_winners_in_this_place(world):
    await world.race(ALICE, seconds=1)
    world.now += 26 * DAY
    await world.race(ALICE, seconds=20, mistakes=1)
    await world.race(BOB, seconds=50)
    await world.race(CAROL, AWAY, seconds=2)
    for step in lambda: world.race(BOB, seconds=9), lambda: world.race(ALICE, gives_up=True):
        world.now += DAY
        await step()
    for _ in range(2):
        world.now += DAY
        await world.enter(ALICE)
    days = (await history(world)).days
    assert (len(days), days[-1].date) == (30, world.now.date())
    assert [day[1:] for day in days[-5:]] == [
        (True, 20, 1, 50),
        (False, None, 0, 9),
        (True, None, 0, None),
        (True, None, 0, None),
        (False, None, 0, None),
    ]
    assert not any(day.has_tried for day in days[:-5])
    assert [(await history(world, each)).wins for each in (ALICE, BOB)] == [0, 1]


async def test_best_times_are_by_size_and_level_with_one_offs(world):
    evil = replace(await world.one_off(), id=1, logic="evil")
    for race, seconds in (await world.one_off(), 7), (await world.races.add(evil, world.now), 90):
        await world.finish(await world.enter(ALICE, race), seconds=seconds)
    await world.race(ALICE, seconds=30)
    await world.race(BOB, seconds=2)
    await world.race(ALICE, AWAY, seconds=1)
    await world.finish(await world.enter(ALICE, await world.one_off()), seconds=1, gives_up=True)
    found = await history(world)
    assert found.best_seconds == {(6, 4, BOARD.logic): 7, (6, 4, "evil"): 90}
    assert f"6×4 · {BOARD.logic} 7.0 s · evil 1 min 30.0 s" in with_history(Message(""), found).text


def heights(png, colour):
    """For each day that has the colour, the top row of it."""
    image, tops = Image.open(io.BytesIO(png)), {}
    for day in range(30):
        column = [image.getpixel((137 + 25 * day, y)) for y in range(image.height)]
        if colour in column:
            tops[day] = column.index(colour)
    return tops


def month(world, *last):
    facts = [()] * (30 - len(last)) + [*last]
    return [Day(world.now.date() + number * DAY, *each) for number, each in enumerate(facts)]


def test_the_chart_draws_each_fact_on_its_day_and_survives_a_slow_try(world):
    png = chart(
        month(world, (True, 9000, 0, 10), (True, 30, 2, 20), (False, None, 0, 10), (True, 60))
    )
    own, winners = heights(png, BLUE), heights(png, YELLOW)
    assert ([*own], [*winners], [*heights(png, RED)]) == ([26, 27, 29], [26, 27, 28], [27])
    assert own[26] < own[29] < own[27] - 40
    assert own[27] < winners[27] < winners[26] == winners[28]


def test_the_chart_spans_only_the_days_played_and_explains_only_its_own_marks(world):
    days = month(world, (True, 30), (), (True, 60, 1), (), ())
    shown = with_history(Message(""), History(0, {}, days))
    assert shown.picture.png == chart(days[25:28])
    assert {*heights(shown.picture.png, BLUE)} == {3, 4, 5, 6, 23, 24, 25, 26}
    assert shown.text.endswith("🟦 your time, ❌ a mistake.")


def test_one_day_gets_no_chart(world):
    shown = with_history(Message(""), History(0, {}, month(world, (True, 30), ())))
    assert (shown.picture, "chart" in shown.text) == (None, False)


def test_the_longest_history_fits_in_every_language(world):
    levels = "easy", "medium", "hard", "evil", "count", "luck"
    bests = {BoardType(side, 30, level): 5999 for side in range(4, 31) for level in levels}
    shown = with_history(Message(""), History(9, bests, month(world, *[(True, 5999, 2, 999)] * 30)))
    for language in map(language_for, codes()):
        assert len(language(shown.text)) < 1700
        assert len(language(shown.picture.alt_text)) <= 1024
    assert (
        "2027-02-02: 99 min 59.0 s, 2 mistakes, the winner 16 min 39.0 s." in shown.picture.alt_text
    )
