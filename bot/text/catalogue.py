"""Reads a `.po` file, and keeps only the entries that are safe to use."""

import io
import re
from copy import copy
from gettext import GNUTranslations, NullTranslations
from string import Formatter
from typing import NoReturn

from babel.messages.catalog import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.game.wording import Untranslated

# Discord's limits, in characters.
LONGEST = {"button": 80, "command": 100, "form": 45, "menu": 100}
_LONGEST_VALUE = 4
_HEADER = re.compile(r'^msgid ""\s+msgstr.*(\s+".*)*', re.MULTILINE)
_CODE = re.compile("`[^`]*`")


class Catalogue(GNUTranslations):
    """A language's sound entries. `faults` has a line for each broken one, which stays English."""

    def __init__(self, code: str, po: str) -> None:
        self._locale, self.faults = code.replace("-", "_"), list[str]()
        header = found[0] if (found := _HEADER.search(po)) else ""
        sound = read_po(io.StringIO(header), self._locale)
        for entry in self._entries(header, _HEADER.sub("", po)):
            if fault := _fault_of(entry):
                self.faults.append(f"{_forms(entry.id)[0]!r} {fault}")
            elif any(_forms(entry.string)):
                sound[entry.id] = entry
        write_mo(compiled := io.BytesIO(), sound)
        super().__init__(io.BytesIO(compiled.getvalue()))

    def strict(self) -> "Catalogue":
        """Return a copy that raises `Untranslated` where this one would give English."""
        twin = copy(self)
        twin.add_fallback(_Refusal())
        return twin

    def _entries(self, header: str, text: str) -> list[Message]:
        """Parse the text. If that fails, parse each entry alone, so that a slip costs no other."""
        try:
            parsed = read_po(io.StringIO(f"{header}\n\n{text}"), self._locale, abort_invalid=True)
        except Exception as error:  # Babel raises several kinds
            if len(blocks := re.split(r"\n\s*\n", text.strip())) > 1:
                return [entry for block in blocks for entry in self._entries(header, block)]
            self.faults.append(f"An entry can't be read: {error}")
            return []
        return [entry for entry in parsed if entry.id]


class _Refusal(NullTranslations):
    def _refuse(self, *message: object) -> NoReturn:
        raise Untranslated(*message)

    gettext = ngettext = pgettext = _refuse  # type: ignore[assignment]


def _fault_of(entry: Message) -> str | None:
    sources, texts = _forms(entry.id), _forms(entry.string)
    if not any(texts):
        return None
    if entry.fuzzy:
        return "is marked fuzzy"
    if not all(map(str.strip, texts)):
        return "has too few plural forms"
    # A form for just one may spell out its count, and a language with one form may need it.
    optional = {"count"} if entry.pluralizable else set()
    return next(filter(None, (_flaw(entry.context, sources[-1], t, optional) for t in texts)), None)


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


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())
