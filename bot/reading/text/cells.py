"""Cuts text into pieces that may be cells, however a bot or script spelled them."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from bot.chat.markdown import CUSTOM_EMOJI, from_shortcode

BLANKS = frozenset("0⬜⬛🟦◻◼◽◾▫▪🔲🔳－")
NUMBERS = frozenset("12345678")

_CUSTOM_EMOJI = f"(?i:{CUSTOM_EMOJI})"
_SPACES = " \t\u00a0\u2002\u2003\u2009\u200a\u200b\u200c\u200d\u200e\u2060\u2800\u3000"
_OPENERS, _CLOSERS = "([{<（［【〔", ")]}>）］】〕"
# What wraps or separates cells.
_PADDING = re.escape(f"{_SPACES}`\"',;|{_OPENERS}{_CLOSERS}")
_PICTURE = (
    "[\u00a9\u00ae\u203c-\u24ff\u2580-\u27ff\u2900-\u2bff"
    "\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
_TRIMMINGS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*+"
_SYMBOL = "|".join(
    [
        _CUSTOM_EMOJI,
        r":[\w+-]{1,64}:(?::skin-tone-\d:)?",
        "[0-9#*]\ufe0f?\u20e3",
        "[\U0001f1e6-\U0001f1ff]{2}",
        f"{_PICTURE}{_TRIMMINGS}(?:\u200d{_PICTURE}{_TRIMMINGS})*",
        "[０-９－＊\U0001d7ce-\U0001d7ff]",
    ]
)
_LETTER = "[^\\W\\d_\u2460-\u24ff\u2776-\u2793]"
_PIECE = re.compile(
    rf"(?P<symbol>{_SYMBOL})|(?P<same>([A-Za-z])\3*+(?!{_LETTER}))"
    rf"|(?P<word>{_LETTER}++(?:[.!?]|(?!{_SYMBOL}):)*+|=)|[{_PADDING}]|(?P<sign>.)"
)
_EMPHASIS = re.compile(r"(\*\*|__|~~)((?:(?!\1)\S){1,80})\1")
_WRAPPERS = [
    *zip(_OPENERS, _CLOSERS, strict=True),
    *((mark, mark) for mark in ("**", "__", "~~", *"`*_")),
]
_LONGEST_WRAPPING = 8
_PRIVATE_USE = 0xF0000


class Written(NamedTuple):
    symbol: str
    hidden: bool


class Token(Enum):
    SPOILER = auto()
    SYMBOL = auto()  # an emoji in the open
    SIGN = auto()  # a character that is a cell on some boards, and punctuation or a label on others
    WORD = auto()


class Piece(NamedTuple):
    kind: Token
    symbol: str
    run: tuple[str, ...] = ()  # the cells of a spoiler, if it may hide several


def pieces_of(line: str, *, is_hidden: bool = False, bold: bool = True) -> list[Piece]:
    """Cut a line into spoilers, symbols, signs and words.

    Give `is_hidden` if it begins inside a spoiler. Without `bold`, `**` is two cells.
    """
    pieces: list[Piece] = []
    for part in line.split("||"):
        if not is_hidden:
            pieces += _in_the_open(_EMPHASIS.sub(r" \2 ", part) if bold else part)
        elif part:
            pieces.append(_spoiler(part))
        is_hidden = not is_hidden
    return pieces


def one_sign_each(text: str) -> str:
    """The text with one character for each symbol, however many it was written with."""
    stand_ins: dict[str, str] = {}

    def sign(found: re.Match[str]) -> str:
        symbol = canonical(found[0])
        if len(symbol) == 1 or symbol == "10":
            return symbol
        if re.fullmatch("[\U0001f1e6-\U0001f1ff]{2}", symbol):
            return "".join(map(canonical, symbol))
        return stand_ins.setdefault(symbol, chr(_PRIVATE_USE + len(stand_ins)))

    return re.sub(f"{_SYMBOL}|[\U0001f1e6-\U0001f1ff]", sign, text)


def _in_the_open(text: str) -> Iterator[Piece]:
    for found in _PIECE.finditer(text):
        if found["symbol"]:
            yield Piece(Token.SYMBOL, canonical(found[0]))
        elif found["word"]:
            yield Piece(Token.WORD, found[0])
        elif found["same"] or found["sign"]:
            yield from (Piece(Token.SIGN, canonical(char)) for char in found[0])


@lru_cache(maxsize=256)
def _spoiler(text: str) -> Piece:
    text = _EMPHASIS.sub(r" \2 ", text).strip(_SPACES)
    for _ in range(_LONGEST_WRAPPING):
        inner = (
            text[len(left) : -len(right)]
            for left, right in _WRAPPERS
            if text.startswith(left) and text.endswith(right) and len(text) > 2 * len(left)
        )
        if re.match(_CUSTOM_EMOJI, text) or (unwrapped := next(inner, None)) is None:
            break
        text = unwrapped.strip(_SPACES)
    inside = [*_in_the_open(text)]
    symbols = tuple(piece.symbol for piece in inside)
    is_run = len(inside) > 1 and all(piece.kind is not Token.WORD for piece in inside)
    return Piece(Token.SPOILER, "".join(symbols).upper() or text or "0", symbols if is_run else ())


@lru_cache(maxsize=256)
def canonical(symbol: str) -> str:
    """One spelling for each symbol. Every kind of number becomes its ASCII digits."""
    if symbol.startswith(":") and len(symbol) > 1:
        symbol = "".join(map(from_shortcode, re.findall(":[^:]+:", symbol.lower())))
    symbol = re.sub("[\ufe0e\ufe0f\u20e3]", "", symbol)
    if letter := re.fullmatch(":regional_indicator_([a-z]):", symbol):
        return letter[1].upper()
    if len(symbol) != 1:
        return symbol.upper() or "0"
    if "\U0001f1e6" <= symbol <= "\U0001f1ff":
        return chr(ord(symbol) - 0x1F1E6 + ord("A"))
    if (
        unicodedata.category(symbol) in ("Nd", "No")
        and (value := unicodedata.numeric(symbol, 0.5)).is_integer()
    ):
        return str(int(value))
    return "10" if symbol == "🔟" else symbol.upper()
