"""A made-up language with no Latin letters, so that English which is left over stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

from bot.text import Language

_CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


def _disguised(template):
    """Placeholders and inline code stay as they are."""
    pieces = re.split(r"(\{\w+\}|`[^`]*`)", template)
    return "".join(piece if n % 2 else piece.translate(_CYRILLIC) for n, piece in enumerate(pieces))


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return _disguised(message)

    def ngettext(self, one, many, count):
        return _disguised(one if count == 1 else many)

    def pgettext(self, place, message):
        return _disguised(message)


PSEUDO = Language("ru", _Catalogue())
