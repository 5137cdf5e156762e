"""A player's private try. Until its race closes it shows only what that player has opened."""

from datetime import datetime
from functools import partial

from bot.advice.explain import names
from bot.chat.markdown import bold, dotted, relative_time, small_print
from bot.chat.message import Button, Message
from bot.chat.spoilers import code_line, summary
from bot.game import Cell
from bot.game.codes import write_code
from bot.game.live import Outcome
from bot.game.matches.match import Match
from bot.game.matches.modes import MISTAKES_IN_A_RACE, Try
from bot.game.matches.record import Deed, Mishap
from bot.store.races.duels import Duel
from bot.store.races.records import TIME_TO_FINISH
from bot.store.races.standings import Finish
from bot.text import joined, label, lines, phrase, plural, sentences
from bot.text.languages import codes, language_for
from cogs.play.controls import review_button
from cogs.play.display import may_be_new, stopped, under_way
from cogs.play.endings import boom, figures, progress
from cogs.play.ids import Control, ControlButton
from cogs.play.review import why_a_chord_failed
from cogs.race.cards import RACE_BUTTON, as_points
from cogs.race.ids import ShareButton
from cogs.race.luck import lucky_guesses
from cogs.race.scores import FULL_POINTS, LUCK_PENALTY, PENALTY, left_after_penalties, points


def try_screen(
    match: Match,
    mode: Try,
    now: datetime,
    page: Cell | None = None,
    finish: Finish | None = None,
    duel: Duel | None = None,
) -> Message:
    if not match.game.is_over:
        return under_way(match, _status(match), partial(_notes, match), page)

    game, is_closed = match.game, now >= mode.closes_at
    is_cleared = game.outcome is Outcome.CLEARED
    text = lines(
        _headline(match),
        dotted(summary(game.board, match.logic), "" if is_cleared else progress(game)),
        figures(match),
        _sum(match, finish) if is_cleared else as_points(0),
        _what_next(duel, now) if duel else _standing(finish) if finish else "",
        code_line(write_code(game.board)) if is_closed else "",
    )
    # Translators: the verb. It posts the player's result in the channel.
    share = Button(label("button", "Share"), ShareButton(mode.race_id).custom_id, colour="green")
    buttons = [review_button(match)] if duel else [review_button(match), share]
    if now >= mode.closes_at - TIME_TO_FINISH:  # the next race has begun
        buttons.append(RACE_BUTTON)
    return stopped(match, text, buttons, covered=not is_closed)


def give_up_question(match: Match, *, window: bool) -> Message:
    yes, no = (ControlButton(match.id, each) for each in (Control.GIVE_UP_FOR_SURE, Control.CANCEL))
    buttons = [
        Button(label("button", "Yes, give up"), yes.custom_id, colour="red"),
        Button(label("button", "Cancel"), no.custom_id),
    ]
    text = phrase(
        "If you give up, you get no points and no second try. The clock is still running."
    )
    return Message(text, [buttons], is_layout=window)


def _headline(match: Match) -> str:
    if match.game.outcome is Outcome.CLEARED:
        return phrase("🎉 **Cleared!**")
    if match.game.outcome is Outcome.BOOM:
        return lines(boom(match), phrase("That was your third mistake, so your try is over."))
    if any(turn.deed is Deed.END for turn in match.turns):
        return phrase("🏳️ You **gave up**.")
    return phrase("⌛ The race closed before you finished.")


def _sum(match: Match, finish: Finish | None) -> str:
    earned, lucky = finish[:2] if finish else (points(match), lucky_guesses(match))
    costs = (
        (PENALTY * match.mistakes, plural("{count} mine", "{count} mines", match.mistakes)),
        (PENALTY * match.hints, plural("{count} hint", "{count} hints", match.hints)),
        (LUCK_PENALTY * lucky, plural("{count} lucky guess", "{count} lucky guesses", lucky)),
    )
    terms = [joined("", [f"− {cost} (", why, ")"]) for cost, why in costs if cost]
    if (left := left_after_penalties(match, lucky)) < earned:
        total = joined(" ", [str(FULL_POINTS), *terms, "=", str(left).replace("-", "−")])
        return phrase("{sum}, but a clear always earns **1 point**.", sum=total)
    result = bold(as_points(earned))
    return joined(" ", [str(FULL_POINTS), *terms, "=", result]) if terms else result


def _standing(finish: Finish) -> str:
    place = phrase(
        "You are in place {place} of {players}.", place=finish.place, players=finish.players
    )
    streak = plural(
        "🔥 Your streak is {count} day.", "🔥 Your streak is {count} days.", finish.streak
    )
    return sentences(
        place if finish.points and finish.players > 1 else "", streak if finish.streak else ""
    )


def _what_next(duel: Duel, now: datetime) -> str:
    if duel.is_over(now):
        return ""
    return phrase(
        "The duel's result comes when you have both finished, or else {when}.",
        when=relative_time(duel.race.closes_at),
    )


def shows_a_try(text: str) -> bool:
    """Whether it was copied from a try that is under way, in any language."""
    counters = [*map(_mistakes, range(MISTAKES_IN_A_RACE))]
    plain = " ".join(text.split())
    return any(
        " ".join(language_for(code)(counter).split()) in plain
        for code in codes()
        for counter in counters
    )


def _mistakes(made: int) -> str:
    return phrase("Mistakes: {made} of {most}", made=made, most=MISTAKES_IN_A_RACE)


def _status(match: Match) -> str:
    game = match.game
    mishap = match.mishap if match.turns and match.turns[-1].deed is Deed.CONTINUE else None
    return lines(
        # Translators: the noun: a player's one attempt at a race.
        dotted(phrase("**Your try**"), summary(game.board, match.logic)),
        dotted(
            phrase("Mines left: {mines}", mines=game.mines_left),
            _mistakes(match.mistakes),
            # Translators: {when} becomes a relative time, such as "2 minutes ago".
            phrase("Started {when}", when=relative_time(match.started_at)),
        ),
        _mistake(match, mishap) if mishap else "",
    )


def _notes(match: Match, how_to_play: str) -> str:
    way_back = phrase("If this message vanishes, press Play again.")
    return small_print(sentences(how_to_play, way_back)) if may_be_new(match) else ""


def _mistake(match: Match, mishap: Mishap) -> str:
    cells = names(match.game.board.grid.cells(mishap.mines))
    return lines(
        phrase("💥 You opened {cells}, and hit a mine. Play goes on.", cells=cells),
        why_a_chord_failed(mishap.chord),
    )
