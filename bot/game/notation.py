"""Reads moves as players type them: `B3 c4, 5d flag E6 E7 dig F1`."""

import re
import unicodedata

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid, cell_name, column_name
from bot.game.live import Action, Move
from bot.game.wording import phrase

MAX_LENGTH = 400

_WORDS = {
    **dict.fromkeys(["dig", "d", "open", "o"], Action.DIG),
    **dict.fromkeys(["flag", "f", "🚩"], Action.FLAG),
    **dict.fromkeys(["unflag", "u"], Action.UNFLAG),
}
_CELL = re.compile(r"([a-z]{1,2})([0-9]{1,3})|([0-9]{1,3})([a-z]{1,2})")
_SPACED_CELL = re.compile(r"\b([a-z]{1,2})[ -]([0-9]+)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;:.\u200b\ufeff]+")


def read_moves(text: str, grid: Grid) -> list[Move]:
    """Cells are dug until a word says otherwise. Raises `UserError` at the first bad move."""
    if len(text) > MAX_LENGTH:
        raise UserError(phrase("That is over {most} characters of moves.", most=MAX_LENGTH))
    words = _WORD.findall(_SPACED_CELL.sub(r"\1\2", unicodedata.normalize("NFKC", text)))
    if not words:
        raise UserError(phrase("Name at least one cell, such as B3."))
    # "B3 flag" must not dig B3.
    if words[-1].lower() in _WORDS:
        raise UserError(
            phrase("{word} goes before its cells, as in `flag B3`.", word=_quoted(words[-1]))
        )

    moves, action = [], Action.DIG
    for word in words:
        if word.lower() in _WORDS:
            action = _WORDS[word.lower()]
        else:
            moves.append(Move(action, _read_cell(word, grid)))
    return moves


def _read_cell(word: str, grid: Grid) -> Cell:
    match = _CELL.fullmatch(word.lower())
    if not match:
        raise UserError(
            phrase(
                "I can't read {word}. Use cells like B3, and dig, flag or unflag.",
                word=_quoted(word),
            )
        )
    letters, row = (match[1] or match[4]).upper(), int(match[2] or match[3])
    columns = [column_name(x) for x in range(grid.width)]
    if letters not in columns or not 1 <= row <= grid.height:
        last = cell_name((grid.width - 1, grid.height - 1))
        raise UserError(
            phrase(
                "{word} is off the board, which runs from A1 to {last}.",
                word=_quoted(word),
                last=last,
            )
        )
    return columns.index(letters), row - 1


def _quoted(word: str) -> str:
    shown = "".join(char if char.isprintable() and char != "`" else "?" for char in word[:20])
    return f"`{shown}`"
