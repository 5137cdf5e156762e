"""A board, or a sheet of bubble wrap, as cells behind spoiler tags."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, lru_cache

import emoji

from bot.chat.markdown import (
    MAX_CHARACTERS,
    as_text,
    code_block,
    dotted,
    is_custom_emoji,
    small_print,
    spoiler,
)
from bot.chat.split import Sheet
from bot.game import Board, Level, Logic, cell_name
from bot.game.codes import write_code
from bot.game.daily import daily_number
from bot.game.dealing import is_evil
from bot.text import (
    Text,
    lines,
    options,
    phrase,
    plural,
)


class Style(StrEnum):
    EMOJI = "emoji"
    TEXT = "text"


DEFAULT_MINE = "💣"
TEXT_MINE = "＊"
# By neighbour count. Within a style all are equally wide, or width would give the mines away.
NUMBERS: dict[str, tuple[str, ...]] = {
    Style.EMOJI: ("⬜", *(f"{count}\ufe0f\u20e3" for count in range(1, 9))),
    Style.TEXT: tuple("－１２３４５６７８"),
}
PHONE_COLUMNS = 10
_LETTERS_AN_EMOJI = 3
TITLE = phrase("**Minesweeper**")
_HOW_TO_PLAY = small_print(
    phrase(
        "Tap every cell but the mines. A number counts the mines around it. Hit one? Ask `/solve` "
        "why. See `/help`."
    )
)

_PROMISES: dict[str, str] = {
    Level.EASY: phrase("easy, no guessing"),
    Level.MEDIUM: phrase("medium, no guessing"),
    Level.HARD: phrase("hard, no guessing"),
    Logic.EVIL: phrase("evil, no guessing"),
    Level.COUNT: phrase("needs the mine total, no guessing"),
    Level.LUCK: phrase("luck, may need guesses"),
}


@dataclass(frozen=True)
class Look:
    """How a board is shown, as opposed to what is on it."""

    style: str = Style.EMOJI
    mine: str = DEFAULT_MINE
    covered: bool = False
    day: date | None = None  # of a daily puzzle

    @property
    def mine_symbol(self) -> str:
        return TEXT_MINE if self.style == Style.TEXT else self.mine


def board_sheet(board: Board, look: Look) -> Sheet:
    grid, mines, shown = board.grid, board.layout, 0 if look.covered else board.opening
    symbols = *NUMBERS[look.style], look.mine_symbol
    faces = [*map(spoiler, symbols)], symbols

    def show(at: int) -> str:
        return faces[shown >> at & 1][
            -1 if mines >> at & 1 else (grid.near[at] & mines).bit_count()
        ]

    firsts = range(0, grid.stride * grid.height, grid.stride)
    rows = [[*map(show, range(first, first + grid.width))] for first in firsts]
    room = MAX_CHARACTERS - len(code_block(""))  # so that Copy can fence each message
    return Sheet(_header(board, look), rows, code_line(write_code(board)), room, _HOW_TO_PLAY)


def bubble_sheet(width: int, height: int, word: str) -> Sheet:
    bubble = spoiler(word if is_custom_emoji(word) else as_text(word))
    fitting = max(1, PHONE_COLUMNS * _LETTERS_AN_EMOJI // _in_letters(word))
    warning = _may_wrap(options(width=fitting)) if width > fitting else ""
    return Sheet(phrase("**Bubble wrap** · tap to pop"), [[bubble] * width] * height, tip=warning)


def _in_letters(word: str) -> int:
    """Guess how many Latin letters a word is as wide as."""
    if is_custom_emoji(word):
        return _LETTERS_AN_EMOJI
    plain = emoji.replace_emoji(word, "x" * _LETTERS_AN_EMOJI)
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in plain)


def _may_wrap(fitting: str) -> str:
    return phrase("Rows may wrap on phones, but {options} would fit.", options=fitting)


def summary(board: Board, logic: str | None = None) -> str:
    """Size, mines and level, in a few words. `logic` is needed only to say `evil`."""
    promise = _PROMISES[Logic.EVIL if logic == Logic.EVIL else board.logic]
    if board.logic is Level.LUCK and board.needs_guess:
        promise = phrase("luck, needs a guess")
    return _summary(board.width, board.height, board.mine_count, promise)


@lru_cache(maxsize=32)
def _summary(width: int, height: int, mines: int, promise: str) -> str:
    """Most boards are of a few kinds, so each kind is worded once for each language."""
    text = dotted(f"{width}×{height}", plural("{count} mine", "{count} mines", mines), promise)
    return Text(cache(lambda language: language(text)))


def code_line(code: str) -> str:
    return small_print(phrase("Code `{code}`", code=code))


def _title(day: date | None) -> str:
    if day is None:
        return TITLE
    if (number := daily_number(day)) > 0:
        return dotted(phrase("**Daily minesweeper #{number}**", number=number), day.isoformat())
    return dotted(phrase("**Daily minesweeper**"), day.isoformat())


def _header(board: Board, look: Look) -> str:
    notes = []
    if look.covered:
        x, y = board.start
        place = {"cell": cell_name(board.start), "column": x + 1, "row": y + 1}
        notes.append(phrase("Start at {cell}: column {column}, row {row}.", **place))
    if board.width > PHONE_COLUMNS:
        notes.append(_may_wrap(options(size="phone")))
    # A daily puzzle's level is that of its weekday.
    logic = Logic.EVIL if look.day is None and is_evil(board) else None
    return lines(dotted(_title(look.day), summary(board, logic)), *notes)
