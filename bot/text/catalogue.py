"""Reads a `.po` file, and keeps only the entries that are safe to use."""

import io
import re
from collections.abc import Iterator
from gettext import NullTranslations, c2py
from string import Formatter

from babel.messages.catalog import Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

# Discord's limits, in characters.
LONGEST = {"button": 80, "command": 100, "form": 45, "menu": 100}
_LONGEST_VALUE = 4
_CODE = re.compile("`[^`]*`")


class Catalogue(NullTranslations):
    """`faults` has a line for each entry that was left out, and so stays English."""

    def __init__(self, code: str, po: str) -> None:
        super().__init__()
        self._locale = code.replace("-", "_")
        rule = get_plural(self._locale)
        self._form_for, self._forms = c2py(rule.plural_expr), rule.num_plurals
        self.entries: dict[tuple[str | None, str], tuple[str, ...]] = {}
        self.faults: list[str] = []
        for entry in self._read(po):
            sources, texts = _forms(entry.id), _forms(entry.string or "")
            fault = (
                "is marked fuzzy" if entry.fuzzy else self._fault_of(entry.context, sources, texts)
            )
            if fault:
                self.faults.append(f"{sources[0]!r} {fault}")
            else:
                self.entries[entry.context, sources[0]] = texts

    def gettext(self, message: str) -> str:
        return self.entries.get((None, message), (message,))[0]

    def pgettext(self, context: str, message: str) -> str:
        return self.entries.get((context, message), (message,))[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        texts = self.entries.get((None, msgid1), ())
        return (
            texts[self._form_for(n)]
            if len(texts) == self._forms
            else super().ngettext(msgid1, msgid2, n)
        )

    def _read(self, po: str) -> Iterator[Message]:
        """An entry at a time, so that a slip in one costs no other."""
        for block in re.split(r"\n\s*\n", po):
            try:
                parsed = read_po(io.StringIO(block), self._locale, abort_invalid=True)
            except Exception as error:  # Babel raises several kinds
                self.faults.append(f"An entry can't be read: {error}")
            else:
                yield from (entry for entry in parsed if entry.id)

    def _fault_of(
        self, place: str | None, sources: tuple[str, ...], texts: tuple[str, ...]
    ) -> str | None:
        if len(texts) != (self._forms if len(sources) > 1 else 1) or not all(map(str.strip, texts)):
            return "is missing, or lacks a plural form"
        # A form for just one may spell out its count, and a language with one form may need it.
        optional = {"count"} if len(sources) > 1 else set()
        return next(
            filter(None, (_flaw(place, sources[-1], text, optional) for text in texts)), None
        )


def _flaw(place: str | None, source: str, text: str, optional: set[str]) -> str | None:
    wanted = _placeholders(source)
    try:
        if _placeholders(text) - optional != wanted - optional:
            return "has other placeholders"
        length = len(text.format_map(dict.fromkeys(wanted | optional, "0" * _LONGEST_VALUE)))
    except ValueError:
        return "has a stray brace"
    if length > LONGEST.get(place or "", 3 * len(source) + 40):
        return "is too long"
    # Commands stay as they are, and markup counts toward a message's nodes.
    if _markup(text) != _markup(source):
        return "has other `code`, **bold**, dots or line breaks"
    return None


def _placeholders(template: str) -> set[str]:
    fields = Formatter().parse(template)
    return {
        f"{name}{spec}{conversion or ''}"
        for _, name, spec, conversion in fields
        if name is not None
    }


def _markup(text: str) -> tuple[list[str], list[int]]:
    return sorted(_CODE.findall(text)), [text.count(mark) for mark in ("`", "**", "||", "·", "\n")]


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
