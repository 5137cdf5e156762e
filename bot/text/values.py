"""Lists, numbers and durations, as each language writes them."""

import re
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from bot.game.wording import ENGLISH, Language, Text, phrase, plural

_MOST_LISTED = 8
# Spanish changes "y" before an i sound and "o" before an o sound, which Babel leaves out.
_SPANISH_JOINERS = {
    "standard": ("y", "e", re.compile(r"i|hi(?![ae])", re.IGNORECASE)),
    "or": ("o", "u", re.compile(r"h?o|8|11\b", re.IGNORECASE)),
}


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """The items with "and" or "or". A long list ends in a count of those not shown."""
    if len(items) > _MOST_LISTED:
        named = items[: _MOST_LISTED - 2]
        # Translators: ends a list that is cut short, as in "A1, B2 and 5 more".
        items = [*named, plural("{count} more", "{count} more", len(items) - len(named))]
    style: Literal["or", "standard"] = "or" if joiner == "or" else "standard"

    def word(language: Language) -> str:
        locale, words = _locale(language.code), [*map(language, items)]
        usual, other, sound = _SPANISH_JOINERS[style]
        text = format_list(words, style, locale)
        if locale.language == "es" and len(words) > 1 and sound.match(words[-1]):
            return text.removesuffix(f"{usual} {words[-1]}") + f"{other} {words[-1]}"
        return text

    return Text(word)


def per_cent(share: float, decimals: int = 0) -> str:
    def word(language: Language) -> str:
        locale = _locale(language.code)
        pattern = locale.percent_formats[None].pattern.replace("0", "0." + "#" * decimals)
        return format_percent(share, pattern if decimals else None, locale)

    return Text(word)


def grouped(number: float) -> str:
    """A number, with the language's marks for thousands and decimals."""
    return Text(lambda language: format_decimal(number, locale=_locale(language.code)))


def duration(time: timedelta) -> str:
    """The two largest units, such as "3 min 12 s"."""
    minutes, seconds = divmod(max(0, int(time.total_seconds())), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return phrase("{days} d {hours} h", days=days, hours=hours)
    if hours:
        return phrase("{hours} h {minutes} min", hours=hours, minutes=minutes)
    if minutes:
        return phrase("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)
    return phrase("{seconds} s", seconds=seconds)


def tenths(seconds: float) -> str:
    """Like `duration`, to a tenth of a second."""
    minutes, rest = divmod(int(seconds * 10), 600)
    exact = Text(lambda language: format_decimal(rest / 10, "0.0", _locale(language.code)))
    if minutes:
        return phrase("{minutes} min {seconds} s", minutes=minutes, seconds=exact)
    return phrase("{seconds} s", seconds=exact)


def shortened(text: str, most: int) -> str:
    """At most `most` characters, cut between words where there are spaces."""

    def word(language: Language) -> str:
        whole = language(text)
        return whole if len(whole) <= most else whole[: most - 1].rsplit(" ", 1)[0] + "…"

    return Text(word)


def own_name(code: str) -> str:
    """What a language calls itself."""
    name = _locale(code).get_language_name() or code
    return name[0].upper() + name[1:]


def names_of(code: str) -> tuple[str, ...]:
    """List a language's names: its own, and those that it has in English."""
    locale, english = _locale(code), _locale(ENGLISH.code)
    known_as = english.languages.get(locale.language), english.languages.get(code.replace("-", "_"))
    return own_name(code), *filter(None, known_as)


@cache
def _locale(code: str) -> Locale:
    # The source is in British English, which has no comma before "and".
    return Locale.parse("en-GB" if code == ENGLISH.code else code, sep="-")
