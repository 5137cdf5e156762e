"""A player's progress, for /stats: wins, best times and a chart of the last 30 days."""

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
_CHART_KEY = phrase(
    "The chart has your last 30 days, by the day of the month: 🟦 your time, 🟡 the winner's, "
    "❌ a mistake, ⬜ a try with no clear. Lower is quicker."
)


def with_history(stats: Message, history: History, last_line: str = "") -> Message:
    has_chart = any(day.has_tried for day in history.days)
    text = lines(
        stats.text,
        phrase("**Your best times**, with one-off races") if history.best_seconds else "",
        *_bests(history.best_seconds),
        last_line,
        small_print(_CHART_KEY) if has_chart else "",
    )
    picture = Picture(chart(history.days), _in_words(history.days)) if has_chart else None
    return replace(stats, text=text, picture=picture)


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
