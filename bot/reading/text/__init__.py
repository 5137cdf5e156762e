"""Reads a board that anyone made, and judges it. No message here echoes the input."""

from bot.reading.text.choice import UnfinishedGame, read_text
from bot.reading.text.verdict import (
    Verdict,
    answer_for,
    board_in,
    check_board,
    check_code,
    check_text,
)

__all__ = [
    "UnfinishedGame",
    "Verdict",
    "answer_for",
    "board_in",
    "check_board",
    "check_code",
    "check_text",
    "read_text",
]
