"""A player's progress, for /stats: wins, best times and a chart of the days played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bot.chat.markdown import dotted, small_print
from bot.chat.message import Message, Picture
from bot.game import Level, Logic
from bot.store.races.history import BoardType, Day, History
from bot.text import joined, lines, phrase, plural, sentences, shortened, tenths
from cogs.race.chart import chart

_LONGEST_ALT_TEXT = 1024
_MOST_SIZES = 8
# Translators: this and the next five are a board's level, as in "9×9 · easy 12.5 s".
_LEVELS: dict[str, str] = {
    Level.EASY: phrase("easy"),
    Level.MEDIUM: phrase("medium"),
    Level.HARD: phrase("hard"),
    Logic.EVIL: phrase("evil"),
    Level.COUNT: phrase("needs the mine total"),
    Level.LUCK: phrase("luck"),
}


def with_history(stats: Message, history: History, last_line: str = "") -> Message:
    tried = [number for number, day in enumerate(history.days) if day.has_tried]
    # One bar compares nothing, so the chart begins on the second day.
    days = history.days[tried[0] : tried[-1] + 1] if len(tried) > 1 else ()
    text = lines(
        stats.text,
        phrase("**Your best times**, with one-off races") if history.best_seconds else "",
        *_bests(history.best_seconds),
        last_line,
        small_print(_key(days)) if days else "",
    )
    picture = Picture(chart(days), _in_words(days)) if days else None
    return replace(stats, text=text, picture=picture)


def _key(days: Sequence[Day]) -> str:
    """Explain only the marks that the chart has."""
    marks: dict[str, list[float | None]] = {
        phrase("🟦 your time"): [day.seconds for day in days],
        phrase("🟡 the winner's time"): [day.winners_seconds for day in days],
        phrase("❌ a mistake"): [day.mistakes for day in days],
        phrase("⬜ a try with no clear"): [day.has_tried and day.seconds is None for day in days],
    }
    shown = joined(", ", [mark for mark, by_day in marks.items() if any(by_day)])
    return phrase("The chart goes by the day of the month: {marks}.", marks=shown)


def _bests(seconds: Mapping[BoardType, float]) -> list[str]:
    in_order = sorted(
        seconds, key=lambda kind: (kind.width, kind.height, [*_LEVELS].index(kind.level))
    )
    rows = [
        dotted(f"{width}×{height}", *(_best(kind, seconds[kind]) for kind in kinds))
        for (width, height), kinds in groupby(in_order, lambda kind: kind[:2])
    ]
    rest = len(rows) - _MOST_SIZES
    more = plural("And {count} more size.", "And {count} more sizes.", rest) if rest > 0 else ""
    return [*rows[:_MOST_SIZES], more]


def _best(kind: BoardType, seconds: float) -> str:
    return joined(" ", [_LEVELS[kind.level], tenths(seconds)])


def _in_words(days: Sequence[Day]) -> str:
    title = phrase("A chart of your time in each daily race, from the latest back.")
    return shortened(sentences(title, *_told(days)), _LONGEST_ALT_TEXT)


def _told(days: Sequence[Day]) -> Iterator[str]:
    for day in reversed(days):
        if day.has_tried:
            own = phrase("no clear") if day.seconds is None else tenths(day.seconds)
            winner = day.winners_seconds
            facts = [
                own,
                plural("{count} mistake", "{count} mistakes", day.mistakes) if day.mistakes else "",
                "" if winner is None else phrase("the winner {time}", time=tenths(winner)),
            ]
            yield joined("", [f"{day.date.isoformat()}: ", joined(", ", facts), "."])
