"""Times of day as people type them."""

import re
import unicodedata
from datetime import time

from bot.game import UserError
from bot.text import phrase

_TIME = re.compile(r"([0-9]{1,2}?)(?:[:.h]?([0-9]{2}))?h?(?:([ap])\.?(?:m\.?)?)?")
_NAMED_TIMES = {"noon": "12:00", "midnight": "0:00"}


def read_time(typed: str) -> time:
    text = "".join(unicodedata.normalize("NFKC", typed).lower().split())
    if match := _TIME.fullmatch(_NAMED_TIMES.get(text, text)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise UserError(
        phrase("`time` must be a time of day from 0:00 to 23:59, such as 9:00, 9am or 21.30.")
    )
