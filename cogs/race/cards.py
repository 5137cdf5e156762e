"""What everyone may see of a race: its card, its standings and a shared result."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from bot.chat.markdown import as_name, dotted, relative_time, small_print
from bot.chat.message import Button, Message
from bot.chat.spoilers import code_line, summary
from bot.game import UserError
from bot.game.codes import write_code
from bot.store.races.records import Race, Result
from bot.store.races.standings import LONGEST_TABLE
from bot.text import Language, duration, label, lines, phrase, plural, sentences
from cogs.play.endings import tallies
from cogs.race.ids import CardAction, CardButton, TodayButton
from cogs.race.scores import FULL_POINTS

# Translators: the noun. It leads to today's race.
RACE_BUTTON = Button(label("button", "Race"), TodayButton().custom_id, colour="green")
SCORING = phrase(
    "A clear earns up to {full} points. Mines, hints and guesses cost some: see `/help`.",
    full=FULL_POINTS,
)

_ON_A_CARD = 5
_SYMBOLS_A_LINE = 10
_MOST_SYMBOLS = 60
_KEY = phrase("One symbol a turn: 🟩 proved safe, 🟨 lucky guess, 💡 hint, 💥 mine.")
_MEDALS = ("🥇", "🥈", "🥉")


def card(
    race: Race,
    results: Sequence[Result],
    now: datetime,
    language: Language,
    kind: type[CardButton] = CardButton,
) -> Message:
    is_closed = now >= race.closes_at
    if is_closed:
        state = phrase("This race has closed.")
    elif now >= race.ends_at:
        state = phrase("Tries that are under way may still finish, but no new one can begin.")
    else:
        state = sentences(
            phrase("This secret board counts for the leaderboard.") if race.day else "",
            phrase(
                "Press **Play** for your one private try, against the clock. Entry ends {when}.",
                when=relative_time(race.ends_at),
            ),
        )
    buttons = [
        Button(
            # Translators: begins the player's one try at a race.
            label("button", "Play"),
            kind(race.id, CardAction.PLAY, language.code).custom_id,
            colour="green",
        ),
        Button(
            label("button", "Standings"),
            kind(race.id, CardAction.STANDINGS, language.code).custom_id,
        ),
    ]
    rest = len(results) - _ON_A_CARD
    text = lines(
        heading(race),
        state,
        *result_lines(results[:_ON_A_CARD], is_closed=is_closed),
        plural("And {count} more player.", "And {count} more players.", rest) if rest > 0 else "",
        code_line(write_code(race.board)) if is_closed else small_print(SCORING),
    )
    return Message(text, [buttons], language=language)


def standings(race: Race, results: Sequence[Result], user_id: int, now: datetime) -> Message:
    rows = result_lines(results, is_closed=now >= race.closes_at, own=user_id)
    return Message(lines(heading(race), *rows, "" if results else phrase("Nobody has played yet.")))


def shared(
    race: Race, results: Sequence[Result], user_id: int, story: Sequence[str] = ()
) -> Message:
    result = next((each for each in results if each.user_id == user_id), None)
    if result is None:
        raise UserError(phrase("You have no result in that race."))
    name = as_name(result.name)
    if result.points:
        score = dotted(as_points(result.points), *tallies(result.mistakes, result.hints))
        outcome = lines(
            phrase("🏁 {name} cleared it in {time}.", name=name, time=_time(result)), score
        )
    else:
        outcome = phrase("💥 {name} didn't clear it this time.", name=name)
    text = lines(heading(race), outcome, _wrapped(story))
    return Message(text, [[RACE_BUTTON]] if race.day else ())


def _wrapped(story: Sequence[str]) -> str:
    if len(story) > _MOST_SYMBOLS:
        story = [*story[: _MOST_SYMBOLS - 2], "…", story[-1]]
    starts = range(0, len(story), _SYMBOLS_A_LINE)
    rows = ("".join(story[first : first + _SYMBOLS_A_LINE]) for first in starts)
    return lines(*rows, small_print(_KEY) if story else "")


def result_lines(
    results: Sequence[Result], *, is_closed: bool, own: int | None = None
) -> Iterator[str]:
    """Write a line for each of the first ten results, and for that of the player `own`."""
    for place, result in enumerate(results, 1):
        if place > LONGEST_TABLE and result.user_id != own:
            continue
        name = as_name(result.name)
        if result.points:
            yield dotted(placed(place, name), as_points(result.points), _time(result))
        elif result.points is None and not is_closed:
            yield phrase("⏳ {name} is still playing.", name=name)
        else:
            yield phrase("💥 {name} didn't clear it.", name=name)


def placed(place: int, name: str, *, has_points: bool = True) -> str:
    has_medal = has_points and place <= len(_MEDALS)
    return f"{_MEDALS[place - 1] if has_medal else f'**{place}.**'} {name}"


def as_points(points: int) -> str:
    return plural("{count} point", "{count} points", points)


def heading(race: Race) -> str:
    title = (
        dotted(phrase("**Daily race**"), race.day.isoformat()) if race.day else phrase("**Race**")
    )
    return dotted(title, summary(race.board, race.logic))


def _time(result: Result) -> str:
    return duration(timedelta(seconds=result.seconds))
