"""Reads a `.po` file, and keeps only the entries that are safe to use."""

import io
import re
from collections.abc import Iterator
from copy import copy
from gettext import NullTranslations, c2py
from string import Formatter

from babel.messages.catalog import Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from bot.game.wording import Untranslated

# Discord's limits, in characters.
LONGEST = {"button": 80, "command": 100, "form": 45, "menu": 100}
_LONGEST_VALUE = 4
_BLANK = "is not translated"
_PLURAL_FORMS = re.compile(r"Plural-Forms: *nplurals *= *([1-9]) *; *plural *= *([^;\\]+)")
_CODE = re.compile("`[^`]*`")


class Catalogue(NullTranslations):
    """`faults` has a line for each entry that was left out, and so stays English."""

    def __init__(self, code: str, po: str) -> None:
        super().__init__()
        self._locale = code.replace("-", "_")
        self._is_strict = False
        self._forms, formula = _plural_rule(po, self._locale)
        self._form_for = c2py(formula)
        self.entries: dict[tuple[str | None, str], tuple[str, ...]] = {}
        self.faults: list[str] = []
        for entry in self._read(po, formula):
            sources, texts = _forms(entry.id), _forms(entry.string or "")
            fault = (
                "is marked fuzzy" if entry.fuzzy else self._fault_of(entry.context, sources, texts)
            )
            if fault:
                self.faults.append(f"{sources[0]!r} {fault}")
            else:
                self.entries[entry.context, sources[0]] = texts

    @property
    def mistakes(self) -> list[str]:
        """The faults, less those of entries that nobody has translated yet."""
        return [fault for fault in self.faults if not fault.endswith(_BLANK)]

    def strict(self) -> "Catalogue":
        """One that raises `Untranslated` in place of giving English."""
        twin = copy(self)
        twin._is_strict = True
        return twin

    def gettext(self, message: str) -> str:
        return self._texts(None, message)[0] or message

    def pgettext(self, context: str, message: str) -> str:
        return self._texts(context, message)[0] or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        texts = self._texts(None, msgid1)
        form = self._form_for(n)
        if len(texts) == self._forms and form < self._forms and texts[form]:
            return texts[form]
        return super().ngettext(msgid1, msgid2, n)

    def _texts(self, context: str | None, message: str) -> tuple[str, ...]:
        texts = self.entries.get((context, message))
        if texts is None and self._is_strict:
            raise Untranslated(message)
        return texts or ("",)

    def _read(self, po: str, formula: str) -> Iterator[Message]:
        """An entry at a time, so that a slip in one costs no other."""
        count = self._forms
        is_usual = count == get_plural(self._locale).num_plurals
        header = f'msgid ""\nmsgstr "Plural-Forms: nplurals={count}; plural={formula};\\n"\n\n'
        for block in re.split(r"\n\s*\n", po):
            text = block if is_usual else header + block
            try:
                parsed = read_po(io.StringIO(text), self._locale, abort_invalid=True)
            except Exception as error:  # Babel raises several kinds
                self.faults.append(f"An entry can't be read: {error}")
            else:
                yield from (entry for entry in parsed if entry.id)

    def _fault_of(
        self, place: str | None, sources: tuple[str, ...], texts: tuple[str, ...]
    ) -> str | None:
        if not any(texts):
            return _BLANK
        if len(texts) != (self._forms if len(sources) > 1 else 1) or not all(map(str.strip, texts)):
            return "has the wrong number of plural forms"
        # A form for just one may spell out its count, and a language with one form may need it.
        optional = {"count"} if len(sources) > 1 else set()
        return next(
            filter(None, (_flaw(place, sources[-1], text, optional) for text in texts)), None
        )


def _plural_rule(po: str, locale: str) -> tuple[int, str]:
    """The count of forms and the formula: the file's own, or else gettext's usual one."""
    if stated := _PLURAL_FORMS.search(re.sub(r'"\s*\n"', "", po)):
        return int(stated[1]), stated[2]
    usual = get_plural(locale)
    return usual.num_plurals, usual.plural_expr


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
