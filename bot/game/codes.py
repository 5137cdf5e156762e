"""Board codes: a layout and its start, as letters and digits. docs/formats.md has the format."""

import zlib
from dataclasses import replace
from functools import lru_cache
from string import digits

from bot.game.board import MAX_SIDE, MIN_SIDE, Board, Level
from bot.game.dealing import grade
from bot.game.errors import UserError
from bot.game.grid import grid_for
from bot.game.wording import option, phrase

MAX_TYPED_LENGTH = 400

_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011", "`\u200b\ufeff\"'")
_DIGIT_BITS = 5
_CHECK_DIGITS = 6
_START_BITS = 10
_CODE = option("code")


def write_code(board: Board) -> str:
    width, height = board.width, board.height
    bits = sum(1 << y * width + x for x, y in board.mines)
    bits = bits << _START_BITS | board.start[1] * width + board.start[0]
    bits = bits << 1 | (board.logic == Level.LUCK and not board.needs_guess)
    body = _VERSION + _DIGITS[width] + _DIGITS[height] + _spell(bits, _length(width, height))
    return body + _checksum(body)


@lru_cache(maxsize=256)  # each press of a board's buttons reads its code
def read_code(typed: str) -> Board:
    """The board of a code. Its level is worked out afresh, so a code can't lie about it."""
    board, dealt_by_luck = _decode(typed)
    level = None if dealt_by_luck else grade(board)
    return replace(board, logic=level or Level.LUCK, needs_guess=level is Level.LUCK)


@lru_cache(maxsize=256)  # and so does each move of a live game
def read_layout(code: str) -> Board:
    """Like `read_code` with no grading, so the level is given as `luck`."""
    return _decode(code)[0]


def code_as_number(code: str) -> int:
    return _value(code)


def code_of_number(number: int) -> str:
    return _spell(number, -(-number.bit_length() // _DIGIT_BITS))


def is_code(typed: str) -> bool:
    """Whether the text is a board code whose checksum is right."""
    return len(typed) <= MAX_TYPED_LENGTH and _is_intact(_without_label(typed))


def _decode(typed: str) -> tuple[Board, bool]:
    body = _verified_body(typed)
    width, height = _value(body[1]), _value(body[2])
    sides_fit = MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE
    if not sides_fit or len(body) != 3 + _length(width, height):
        raise _not_a_board()

    bits, dealt_by_luck = divmod(_value(body[3:]), 2)
    bits, start = divmod(bits, 1 << _START_BITS)
    if start >= width * height or not 0 < bits < 1 << width * height:
        raise _not_a_board()
    grid = grid_for(width, height)
    layout = grid.layer((n % width, n // width) for n in range(width * height) if bits >> n & 1)
    board = Board(
        width, height, layout, (start % width, start // width), Level.LUCK, not dealt_by_luck
    )
    if layout & grid.around(board.start):
        raise _not_a_board()
    return board, bool(dealt_by_luck)


def _verified_body(typed: str) -> str:
    if len(typed) > MAX_TYPED_LENGTH:
        raise UserError(
            phrase(
                "That {code} is too long: the limit is {most} characters. Copy only the one "
                "under a board.",
                code=_CODE,
                most=MAX_TYPED_LENGTH,
            )
        )
    code = _without_label(typed)
    if not code or not set(code) <= set(_DIGITS):
        raise _not_a_board()
    body = code[:-_CHECK_DIGITS]
    if not _is_intact(code):
        raise UserError(
            phrase(
                "That {code} is mistyped or cut short. Copy it again from under the board.",
                code=_CODE,
            )
        )
    if body[0] != _VERSION:
        raise UserError(
            phrase(
                "That {code} is from a newer Spoilsweeper. Ask this bot's host to upgrade.",
                code=_CODE,
            )
        )
    return body


def _without_label(typed: str) -> str:
    """Take the word "Code" off a pasted code.

    People copy the whole line of small print, whose label may be in any language.
    """
    typed = "".join(typed.upper().split())
    label = next((at for at, char in enumerate(typed) if char in digits), 0)
    # A code's first digits may be typed as letters, so the checksum says where the label ends.
    readings = [typed[at:].translate(_LOOK_ALIKES) for at in (0, *range(2, label + 1))]
    return next(filter(_is_intact, readings), readings[-1])


def _is_intact(code: str) -> bool:
    body, check = code[:-_CHECK_DIGITS], code[-_CHECK_DIGITS:]
    return len(body) >= 3 and body.isascii() and check == _checksum(body)


def _not_a_board() -> UserError:
    return UserError(
        phrase("That {code} is not a board code. Copy the one under a board.", code=_CODE)
    )


def _length(width: int, height: int) -> int:
    return -(-(width * height + _START_BITS + 1) // _DIGIT_BITS)


def _checksum(body: str) -> str:
    return _spell(zlib.crc32(body.encode()), _CHECK_DIGITS)


def _spell(value: int, length: int) -> str:
    """The last `length` digits of a number."""
    return "".join(_DIGITS[value >> place * _DIGIT_BITS & 31] for place in reversed(range(length)))


def _value(digits: str) -> int:
    return sum(_DIGITS.index(d) << place * _DIGIT_BITS for place, d in enumerate(reversed(digits)))
