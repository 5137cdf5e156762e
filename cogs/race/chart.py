"""Draws a player's time on each day beside the winner's.

It has digits alone, as Pillow's typeface lacks most scripts. The message gives the key.
"""

import io
import math
from collections.abc import Sequence
from statistics import median

from PIL import Image, ImageDraw, ImageFont

from bot.store.races.history import Day

# It is three times as wide as a phone shows it, and opaque, so that it reads in any theme.
_SIZE = 900, 540
_LEFT, _RIGHT, _TOP, _BOTTOM = 125, 875, 100, 475
_BACK, _RULE, _INK = "#30343b", "#565c66", "#f2f3f5"
_YOURS, _WINNERS, _MISTAKE = "#55acee", "#fdcb58", "#ff5a4d"
_STEPS = 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600
_MOST_STEPS = 4
_MOST_LABELS = 10
_REACH = 9  # half the width of a mark, and of the thinnest bar
_WIDEST_BAR = 90
# One try that was left open for hours must not flatten all the others.
_MOST_TIMES_THE_MEDIAN = 3


def chart(days: Sequence[Day]) -> bytes:
    image = Image.new("RGB", _SIZE, _BACK)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(36)
    ticks, room = _ticks(days), (_RIGHT - _LEFT) / len(days)
    half_a_bar = max(_REACH, min(_WIDEST_BAR, 0.6 * room) / 2)

    def height_of(seconds: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * min(1, seconds / ticks[-1])

    for tick in ticks:
        pen.line((_LEFT, y := height_of(tick), _RIGHT, y), _RULE, 3)
        pen.text((_LEFT - 12, y), f"{tick // 60}:{tick % 60:02}", _INK, font, anchor="rm")
    for number, day in enumerate(days):
        x = _LEFT + (number + 0.5) * room
        if (len(days) - 1 - number) % math.ceil(len(days) / _MOST_LABELS) == 0:
            pen.line((x, _BOTTOM, x, _BOTTOM + 12), _INK, 3)
            pen.text((x, _BOTTOM + 20), str(day.date.day), _INK, font, anchor="mt")
        top = _draw_try(pen, x, half_a_bar, day, height_of(day.seconds or 0), ticks[-1])
        for mistake in range(1, day.mistakes + 1):
            _draw_cross(pen, x, top + _REACH - mistake * (2 * _REACH + 7))
        if day.winners_seconds is not None:
            pen.ellipse(_around(x, height_of(day.winners_seconds), _REACH + 2), _WINNERS, _BACK, 2)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _ticks(days: Sequence[Day]) -> range:
    """The seconds that get a line, from 0 to the top of the chart."""
    own = [day.seconds for day in days if day.seconds] or [1]
    winners = [day.winners_seconds for day in days if day.winners_seconds] or [1]
    most = max(min(max(times), _MOST_TIMES_THE_MEDIAN * median(times)) for times in (own, winners))
    step = next((each for each in _STEPS if each * _MOST_STEPS >= most), _STEPS[-1])
    return range(0, min(int(most) // step + 1, _MOST_STEPS) * step + 1, step)


def _draw_try(
    pen: ImageDraw.ImageDraw, x: float, half: float, day: Day, top: float, most: int
) -> float:
    """Draw one day's try, and return how high it reaches. A bar off the chart ends in an arrow."""
    if day.seconds is None:
        if day.has_tried:
            pen.rectangle(_around(x, _BOTTOM - _REACH, _REACH), _INK)
        return _BOTTOM - 2 * _REACH
    pen.rectangle((x - half, min(top, _BOTTOM - 3), x + half, _BOTTOM), _YOURS)
    if day.seconds <= most:
        return top - _REACH / 2
    pen.polygon([(x - half - 5, top), (x, top - 3 * _REACH), (x + half + 5, top)], _YOURS)
    return top - 3 * _REACH


def _draw_cross(pen: ImageDraw.ImageDraw, x: float, y: float) -> None:
    left, top, right, bottom = _around(x, y, _REACH)
    pen.line((left, top, right, bottom), _MISTAKE, 6)
    pen.line((left, bottom, right, top), _MISTAKE, 6)


def _around(x: float, y: float, reach: float) -> tuple[float, float, float, float]:
    return x - reach, y - reach, x + reach, y + reach
