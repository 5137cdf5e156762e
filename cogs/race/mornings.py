"""The morning's card, which has yesterday's race and today's, and yesterday's board."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.chat.markdown import as_name, relative_time
from bot.chat.message import Button, Message
from bot.chat.spoilers import code_line
from bot.draw.picture import solution_picture
from bot.game.codes import write_code
from bot.store.races.records import Race, Result
from bot.store.races.standings import News
from bot.text import Language, joined, label, lines, phrase
from cogs.race import cards
from cogs.race.ids import MorningButton, YesterdayButton
from cogs.race.tables import recap_text


def morning_card(
    news: News, race: Race, results: Sequence[Result], now: datetime, language: Language
) -> Message:
    card, (recap, champion) = cards.card(race, results, now, language, MorningButton), news
    buttons = [*card.button_rows[0]]
    told = []
    if recap:
        told.append(recap_text(recap, is_closed=now >= recap.race.closes_at))
        board = YesterdayButton(recap.race.id).custom_id
        buttons.append(Button(label("button", "Yesterday's board"), board))
    if champion:
        told.append(
            phrase(
                "🏆 {name} is last week's champion, with {points}.",
                name=as_name(champion.name),
                points=cards.as_points(champion.points),
            )
        )
    return replace(card, text=joined("\n\n", [lines(*told), card.text]), button_rows=[buttons])


def past_board(race: Race, results: Sequence[Result], user_id: int, now: datetime) -> Message:
    """A past race's standings, with its mines once nobody can still be playing."""
    standings = cards.standings(race, results, user_id, now).text
    if now < race.closes_at:
        wait = phrase(
            "Tries may still be under way, so I will show the board {when}.",
            when=relative_time(race.closes_at),
        )
        return Message(lines(standings, wait))
    text = lines(standings, code_line(write_code(race.board)))
    return Message(text, picture=solution_picture(race.board))
