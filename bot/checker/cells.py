"""Picks the cells out of one line of text, however a bot or script spelled them."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.render.markdown import CUSTOM_EMOJI, from_shortcode

# Discord's spaces, and the backticks, quote marks and commas that wrap or separate cells.
_PADDING = " \t\u00a0\u2002\u2003\u2009\u200a\u200b\u200c\u200d\u200e\u2060\u2800\u3000`>,"
_PICTURE = "[\u00a9\u00ae\u203c-\u27ff\u2900-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_TRIMMINGS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_SYMBOL = "|".join(
    [
        CUSTOM_EMOJI,
        r":[\w+-]{1,64}:(?::skin-tone-\d:)?",
        "[0-9#*]\ufe0f?\u20e3",
        "[\U0001f1e6-\U0001f1ff]{2}",
        f"{_PICTURE}{_TRIMMINGS}(?:\u200d{_PICTURE}{_TRIMMINGS})*",
        "[０-９－＊]",
    ]
)
_PAD = f"[{_PADDING}]{{0,20}}+"
_PIECE = re.compile(
    rf"\|\|{_PAD}(?P<hidden>{_SYMBOL}|[^|\s]|){_PAD}\|\||(?P<shown>{_SYMBOL})"
    rf"|(?P<digit>[0-8])|[{_PADDING}]+|(?P<junk>\|\|[^|]{{1,100}}\|\||[^\W\d]+|.)"
)


class Written(NamedTuple):
    symbol: str
    hidden: bool


@dataclass
class Line:
    cells: list[Written] = field(default_factory=list)
    hidden_count: int = 0
    text_before: bool = False
    text_after: bool = False


def read_line(text: str, *, plain_digits: bool) -> Line:
    """`plain_digits` says whether a bare 1 is a cell, or just part of a title."""
    line = Line()
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup
        if kind in ("hidden", "shown") or (kind == "digit" and plain_digits):
            line.cells.append(Written(_canonical(piece[kind]), kind == "hidden"))
            line.hidden_count += kind == "hidden"
        elif kind and line.hidden_count:
            line.text_after = True
        elif kind:
            line = Line(text_before=True)
    return line


@lru_cache(maxsize=256)
def _canonical(symbol: str) -> str:
    """One spelling for each symbol. Every kind of number becomes its ASCII digit."""
    if symbol.startswith(":"):
        symbol = "".join(map(from_shortcode, re.findall(":[^:]+:", symbol.lower())))
    symbol = re.sub("[\ufe0e\ufe0f\u20e3]", "", symbol)
    return unicodedata.normalize("NFKC", symbol) if "０" <= symbol <= "９" else symbol or "0"
