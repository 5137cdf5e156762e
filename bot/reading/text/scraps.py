"""Tells a board from a few signs that happen to line up in a longer text."""

from collections.abc import Sequence

from bot.reading.text.cells import NUMBERS, Token
from bot.reading.text.lines import Line

_NARROW = 3
# Lines of words that may stand above a board, or beside it as a legend.
_A_LITTLE_PROSE = 3


def is_scrap(rows: Sequence[Line], width: int, everything: Sequence[Line]) -> bool:
    pieces = [piece for row in rows for piece in row.pieces]
    drawn = sum(
        piece.kind is Token.SYMBOL or (piece.kind is Token.SPOILER and not piece.symbol.isalpha())
        for piece in pieces
    )
    has_numbers = any(NUMBERS & {piece.symbol, *piece.run} for piece in pieces)
    is_drawn = 2 * drawn > len(pieces) and width > 1
    if not rows or (is_drawn and (has_numbers or not rows[0].has_words)):
        return False
    wordy = sum(row.letters > len(row.pieces) for row in rows)
    among = rows[-1].prose_above - rows[0].prose_above
    is_narrow = min(width, len(rows)) < _NARROW
    return (
        2 * wordy > len(rows)
        or among > wordy
        or (is_narrow and (wordy > 0 or everything[-1].prose_above > _A_LITTLE_PROSE))
    )
