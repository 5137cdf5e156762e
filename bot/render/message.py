"""A message as plain data, for `bot.delivery` to send."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Button:
    label: str | None
    custom_id: str
    emoji: str | None = None
    colour: Literal["grey", "blurple", "green", "red"] = "grey"
    disabled: bool = False


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt_text: str


@dataclass(frozen=True)
class Message:
    text: str
    button_rows: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    revision: int | None = None  # tells, when the message is clicked, whether it is out of date


@dataclass(frozen=True)
class Form:
    """A pop-up with one box."""

    title: str
    custom_id: str
    label: str
    placeholder: str
    max_length: int


def as_messages(texts: Sequence[str], buttons: Sequence[Button] = ()) -> list[Message]:
    """One message for each text, with the buttons under the last."""
    return [*map(Message, texts[:-1]), Message(texts[-1], [buttons] if buttons else ())]
