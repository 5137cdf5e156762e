"""A hint as a message: its words and its picture."""

from bot.advice.explain import explain
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Message
from bot.draw.hints import hint_picture
from bot.game import Position
from bot.game.teaching.hints import Hint
from bot.text import lines, phrase

NOTHING_TO_HINT = phrase("Every safe cell is open from the start, so there is nothing to hint at.")
_SUPPOSITION = phrase(
    "Small marks show what would follow. The number that would fail is struck out."
)


def hint_message(title: str, position: Position, hint: Hint, total: int) -> Message:
    text = lines(title, explain(position, hint, total), picture_key(hint))
    return Message(text, picture=hint_picture(position, hint))


def picture_key(*hints: Hint) -> str:
    """A line that explains a supposition's marks, if any of the hints is one."""
    cases = (hint.lesson.case for hint in hints if hint.lesson and hint.lesson.case)
    return small_print(_SUPPOSITION) if any(case.broken is not None for case in cases) else ""


def stop_title(number: int) -> str:
    place = (
        phrase("further on; flags are mines found on the way")
        if number
        # Translators: the hints follow the board from its first cells, not from the player's taps.
        else phrase("from the start")
    )
    return dotted(phrase("**Hint {number}**", number=number + 1), place)
