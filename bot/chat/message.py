"""A message as plain data, for `bot.runtime.delivery` to send."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.text import Language

MAX_ITEMS = 25


@dataclass(frozen=True)
class Button:
    label: str | None
    custom_id: str
    emoji: str | None = None
    colour: Literal["grey", "blurple", "green", "red"] = "grey"
    disabled: bool = False


@dataclass(frozen=True)
class Item:
    label: str
    value: str
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class Menu:
    """A menu, which takes a whole row and has up to `MAX_ITEMS` items."""

    placeholder: str
    custom_id: str
    items: Sequence[Item]
    pick_many: bool = False


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt_text: str
    more: Sequence["Picture"] = ()  # which are shown under it

    def followed_by(self, *others: "Picture") -> "Picture":
        return replace(self, more=[*self.more, *others])

    def __iter__(self) -> Iterator["Picture"]:
        yield self
        for each in self.more:
            yield from each


class Ping(NamedTuple):
    id: int
    is_role: bool = False

    @property
    def mention(self) -> str:
        return f"<@{'&' * self.is_role}{self.id}>"


@dataclass(frozen=True)
class Message:
    text: str
    button_rows: Sequence[Sequence[Button | Menu]] = ()
    picture: Picture | None = None
    revision: int | None = None  # tells, when the message is clicked, whether it is out of date
    language: Language | None = None  # for one that keeps its language, whoever clicks
    is_layout: bool = False  # Components V2, which a message can never leave
    ping: Ping | None = None  # whom it notifies when it is first sent
    if_cut_short: str = ""  # of the last of several: what to say if Discord won't take them all


@dataclass(frozen=True)
class Box:
    """A place to type in a form."""

    label: str
    custom_id: str
    placeholder: str
    max_length: int
    is_required: bool = True


@dataclass(frozen=True)
class Form:
    """A pop-up. A menu in it has its placeholder as its label, and may be left alone."""

    title: str
    custom_id: str
    fields: Sequence[Box | Menu]
    footer: str = ""


@dataclass(frozen=True)
class Upload:
    """A pop-up that takes one file."""

    title: str
    custom_id: str
    label: str


def as_messages(texts: Sequence[str], buttons: Sequence[Button] = ()) -> list[Message]:
    """One message for each text, with the buttons under the last."""
    return [*map(Message, texts[:-1]), Message(texts[-1], [buttons] if buttons else ())]
