"""A duel's card and its result, as messages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.chat.markdown import as_name, dotted, relative_time, small_print
from bot.chat.message import Button, Message
from bot.chat.spoilers import summary
from bot.store.races.duels import Duel, Duellist
from bot.text import label, lines, phrase, tenths
from bot.text.languages import language_for
from cogs.race.cards import SCORING, as_points
from cogs.race.ids import DuelButton

NO_CONTEST = phrase("This duel was never accepted or was called off, so it counts for nobody.")


def challenge(duel: Duel) -> Message:
    """Make a duel's card. It stays the same until the end, and gives nothing away."""
    challenger, opponent = (as_name(side.name) for side in duel.sides)
    text = lines(
        phrase("{challenger} challenges {opponent}.", challenger=challenger, opponent=opponent),
        phrase(
            "Each of you, press **Play** for one private try at the same board, against the "
            "clock. Entry ends {when}.",
            when=relative_time(duel.race.ends_at),
        ),
        small_print(SCORING),
    )
    play = DuelButton(duel.race.id, "play").custom_id
    return _message(duel, text, Button(label("button", "Play"), play, colour="green"))


def result(duel: Duel, rivalry: Sequence[Duel], now: datetime) -> Message:
    """The message with a duel's result. `rivalry` is all those two's duels, this one included."""
    winner = duel.winner
    winners = [each.winner for each in rivalry if each.has_a_result(now)]
    first, second = duel.sides[::-1] if winner == duel.opponent else duel.sides
    first_wins, second_wins = (
        sum(each.id == side.id for each in winners if each) for side in (first, second)
    )
    text = lines(
        phrase("🏆 **{name} wins.**", name=as_name(winner.name))
        if winner
        else phrase("🤝 **It is a draw.**"),
        *map(_score, (first, second)),
        phrase(
            "Duels won so far: {first} {first_wins}, {second} {second_wins}.",
            first=as_name(first.name),
            first_wins=first_wins,
            second=as_name(second.name),
            second_wins=second_wins,
        ),
    )
    again = DuelButton(duel.race.id, "rematch").custom_id
    return _message(duel, text, Button(label("button", "Rematch"), again, colour="green"))


def as_card(told: Message, race_id: int) -> Message:
    """The message as a duel's card, which keeps a way back to one's own try."""
    buttons = [button for row in told.button_rows for button in row]
    # Translators: the noun: a player's one attempt at a race.
    own = Button(label("button", "My try"), DuelButton(race_id, "play").custom_id)
    return replace(told, button_rows=[[*buttons, own]])


def _score(side: Duellist) -> str:
    name = as_name(side.name)
    if side.points:
        return dotted(name, as_points(side.points), tenths(side.seconds))
    if side.has_begun:
        return phrase("💥 {name} didn't clear it.", name=name)
    return phrase("{name} didn't play.", name=name)


def _message(duel: Duel, text: str, button: Button) -> Message:
    heading = dotted(phrase("⚔️ **Duel**"), summary(duel.race.board, duel.race.logic))
    return Message(lines(heading, text), [[button]], language=language_for(duel.language))
