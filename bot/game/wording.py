"""Text as a value: made anywhere, and worded at the edge in the reader's language.

`.ci/catalogues` collects the templates that are passed to `phrase`, `plural` and `label`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Literal, Self, TypeVar, cast

T = TypeVar("T")


class Untranslated(Exception):
    """A strict catalogue lacks an entry."""


@dataclass(frozen=True)
class Language:
    code: str = "en-US"
    catalogue: NullTranslations = field(default_factory=NullTranslations, repr=False)
    in_terminal: bool = False
    # The same language, but raising `Untranslated` where this one would use English.
    strict: "Language | None" = field(default=None, repr=False, compare=False)

    def __call__(self, value: T) -> T:
        """A `Text` as a plain string in this language. Anything else stays as it is."""
        if not isinstance(value, Text):
            return value
        return cast(T, self.wholly(value.word) if self.strict else value.word(self))

    def wholly(self, word: Callable[["Language"], T]) -> T:
        """Call `word` with this language, or with English if it lacks an entry that is needed."""
        if self.strict is None:
            return word(self)
        try:
            return word(self.strict)
        except Untranslated:
            return word(ENGLISH)


ENGLISH = Language()


class Text(str):
    """An English string that can word itself again. String operations give plain English."""

    word: Callable[[Language], str]

    def __new__(cls, word: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, word(ENGLISH))
        text.word = word
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


# By their English, as discord.py keeps only that of a description.
COMMAND_LABELS: dict[str, Text] = {}


def phrase(template: str, /, **values: object) -> str:
    """A whole sentence or heading, with `{named}` placeholders."""
    return Text(lambda language: _fill(language.catalogue.gettext(template), values, language))


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `phrase`, in the form that suits `{count}`."""
    values = {"count": count, **values}
    return Text(
        lambda language: _fill(language.catalogue.ngettext(one, many, count), values, language)
    )


def label(
    place: Literal["button", "command", "form", "menu", "moves"], template: str, /, **values: object
) -> str:
    """Like `phrase`, for a place where Discord limits the length."""
    text = Text(
        lambda language: _fill(language.catalogue.pgettext(place, template), values, language)
    )
    if place == "command":
        COMMAND_LABELS[str(text)] = text
    return text


def joined(separator: str, parts: Iterable[str]) -> str:
    """Join texts with a separator, and leave out the empty ones."""
    kept = [part for part in parts if part]
    return Text(lambda language: separator.join(map(language, kept)))


def lines(*parts: str) -> str:
    return joined("\n", parts)


def sentences(*parts: str) -> str:
    """Join sentences into a paragraph. A full-width stop brings its own space."""
    paragraph = joined(" ", parts)
    return Text(lambda language: re.sub("(?<=[。！？]) ", "", language(paragraph)))


def option(name: str) -> str:
    """An option's name: `width` on Discord, and --width in a terminal."""
    return Text(lambda language: f"--{name}" if language.in_terminal else f"`{name}`")


def options(**values: object) -> str:
    """Options with their values, as one would type them."""

    def word(language: Language) -> str:
        if language.in_terminal:
            return " ".join(f"--{name} {value}" for name, value in values.items())
        return "`" + " ".join(f"{name}: {value}" for name, value in values.items()) + "`"

    return Text(word)


def _fill(template: str, values: Mapping[str, object], language: Language) -> str:
    return template.format_map({name: language(value) for name, value in values.items()})
