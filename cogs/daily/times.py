"""Times of day as people type them."""

import re
import unicodedata
from datetime import time

from bot.game import UserError
from bot.text import phrase
from bot.text.zones import find_zone

_AT = "at|um|à|às|as|alas?|в"
_HOURS = "h|hs|uhr|時|heures?|horas?|ч|час|часа|часов|o'?clock"
_MINUTES = "分|min|мин|минут"
_AM = r"a\.?(?:m\.?)?|午前"
_MORNING = "朝|morgens|dumatin|delamañana|damanhã|утра"
_PM = r"p\.?(?:m\.?)?|午後|nachmittags|delatarde|datarde|дня"
_EVENING = "abends|dusoir|вечера"
_NIGHT = "夜|atnight|nachts|delanuit|delanoche|danoite|ночи"
_TIME = re.compile(
    rf"(?:{_AT})?(?P<before>午前|午後|朝|夜)?(?P<hour>[0-9]{{1,2}}?)"
    rf"(?:(?:[:.]|{_HOURS})?(?P<minute>[0-9]{{2}})(?:{_MINUTES})?"
    r"|時(?:(?P<few>[0-9])分|(?P<half>半)))?"
    rf"(?:{_HOURS})?(?P<after>{_AM}|{_MORNING}|{_PM}|{_EVENING}|{_NIGHT})?"
)
_FIRST_HOUR_OF_NIGHT = 6
_NAMED_TIMES = {"noon": "12:00", "midnight": "0:00"}
# Where a zone may begin: at a word, after a space or a digit.
_BEFORE_A_WORD = re.compile(r"(?<=[\s0-9時分半])(?=[(]?[^\W\d])")
_LONGEST_TIME = 30
_NO_TIME = phrase("`time` must be a time of day from 0:00 to 23:59, such as 9:00, 9am or 21.30.")


def read_time_and_zone(typed: str) -> tuple[time, str | None]:
    """Read a time of day, and any zone that was typed with it, as in `9am EST`."""
    if (alone := _find_time(typed)) is not None:
        return alone, None
    text = unicodedata.normalize("NFKC", typed).strip()
    for cut in reversed([gap.start() for gap in _BEFORE_A_WORD.finditer(text[:_LONGEST_TIME])]):
        found = _find_time(text[:cut].rstrip(", "))
        if found is not None and (zone := find_zone(text[cut:].strip("()"))):
            return found, zone
    raise UserError(_NO_TIME)


def _find_time(typed: str) -> time | None:
    text = "".join(unicodedata.normalize("NFKC", typed).lower().split())
    match = _TIME.fullmatch(_NAMED_TIMES.get(text, text))
    if not match:
        return None
    hour, minute = int(match["hour"]), int(match["minute"] or match["few"] or 0)
    minute += 30 * bool(match["half"])
    part = match["before"] or match["after"]
    # Japanese counts the hours of each half from 0.
    least = 0 if match["before"] else 1
    if minute >= 60 or not (least <= hour <= 12 if part else hour < 24):
        return None
    return time(_hour_of_day(hour, part) if part else hour, minute)


def _hour_of_day(hour: int, part: str) -> int:
    """The hour from 0 to 23, for one up to 12 that came with a word for the part of the day."""
    if hour == 12 and re.fullmatch(_MORNING, part):
        raise UserError(phrase("That `time` could be noon or midnight. Write 12:00 or 0:00."))
    is_late = (
        re.fullmatch(_PM, part)
        or (re.fullmatch(_EVENING, part) and hour < 12)
        or (re.fullmatch(_NIGHT, part) and _FIRST_HOUR_OF_NIGHT <= hour < 12)
    )
    return hour % 12 + 12 * bool(is_late)
