"""A hint as a message: its words and its picture."""

from bot.game import Position
from bot.game.hints import Hint
from bot.render.explain import explain
from bot.render.message import Message
from bot.render.picture import hint_picture
from bot.text import lines


def hint_message(title: str, position: Position, hint: Hint, total: int) -> Message:
    why = explain(position, hint, total)
    return Message(lines(title, why), picture=hint_picture(position, hint, why))
