"""Daily races over time: the leaderboard, a player's figures and the morning's recap."""

from collections.abc import Sequence

from bot.chat.markdown import as_name, dotted, small_print
from bot.chat.message import Message
from bot.store.races.duels import Record
from bot.store.races.standings import Figures, Period, Placing, Recap
from bot.text import lines, phrase, plural, sentences, tenths
from cogs.race.cards import as_points, placed, result_lines

_IN_A_RECAP = 3


_TITLES = {
    Period.TODAY: phrase("**Leaderboard** · today"),
    Period.WEEK: phrase("**Leaderboard** · the last 7 days"),
    Period.MONTH: phrase("**Leaderboard** · the last 30 days"),
    Period.ALL: phrase("**Leaderboard** · all time"),
}
_STREAK_KEY = phrase("🔥 is a streak of daily races cleared.")
_WINS_KEY = phrase("🏆 counts the daily races won.")
_WEEK_RULE = phrase("Your best five days count.")


def leaderboard(period: Period, standings: Sequence[Placing], user_id: int) -> Message:
    if not standings:
        return Message(
            lines(_TITLES[period], phrase("Nobody is on it yet. Be the first with `/race`."))
        )
    rows = [
        dotted(
            placed(each.place, as_name(each.name), has_points=each.points > 0),
            as_points(each.points),
            _time(each) if period is Period.WEEK else "",
            f"🏆 {each.wins}" if each.wins else "",
            plural("🔥 {count} day", "🔥 {count} days", each.streak) if each.streak else "",
        )
        for each in standings
    ]
    is_on_it = any(each.user_id == user_id for each in standings)
    notes = sentences(
        "" if is_on_it else phrase("Get on it with `/race`."),
        _WINS_KEY if any(each.wins for each in standings) else "",
        _STREAK_KEY if any(each.streak for each in standings) else "",
        _WEEK_RULE if period is Period.WEEK else "",
    )
    return Message(lines(_TITLES[period], *rows, small_print(notes) if notes else ""))


def _time(placing: Placing) -> str:
    return tenths(placing.seconds) if placing.points and placing.seconds is not None else ""


def stats(figures: Figures, wins: int, duels: Record) -> Message:
    races = phrase("You have none yet. Start with `/race`.")
    if figures.races:
        races = lines(
            dotted(
                phrase("Races: {races}", races=figures.races),
                # Translators: how many races the player finished, with every safe cell opened.
                phrase("Clears: {clears}", clears=figures.clears),
                phrase("Wins: {wins}", wins=wins),
            ),
            dotted(
                # Translators: days in a row with a race cleared.
                plural("Streak: {count} day", "Streak: {count} days", figures.streak),
                plural(
                    "Best streak: {count} day", "Best streak: {count} days", figures.best_streak
                ),
            ),
        )
    record = lines(
        phrase("**Your duels here**"),
        phrase("Won: {won} · Lost: {lost} · Drawn: {drawn}", **duels._asdict()),
    )
    return Message(lines(phrase("**Your daily races here**"), races, record if any(duels) else ""))


def recap_text(recap: Recap, *, is_closed: bool) -> str:
    clears = [result for result in recap.results if result.points]
    playing = 0 if is_closed else sum(result.points is None for result in recap.results)
    streak = plural(
        "🔥 This server's streak is {count} day.",
        "🔥 This server's streak is {count} days.",
        recap.streak,
    )
    still_on = plural(
        "⏳ {count} try is still under way.", "⏳ {count} tries are still under way.", playing
    )
    return lines(
        dotted(
            phrase("**Yesterday's race**"),
            plural("{count} player", "{count} players", len(recap.results)),
        ),
        *result_lines(clears[:_IN_A_RECAP], is_closed=is_closed),
        still_on if playing else "" if clears else phrase("Nobody cleared it."),
        streak if recap.streak else "",
    )
