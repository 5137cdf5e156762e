"""Reads a board that anyone made, and judges it. No message here echoes the input."""

from bot.checker.verdict import Verdict, answer_to, board_in, check_board, check_code, check_text

__all__ = ["Verdict", "answer_to", "board_in", "check_board", "check_code", "check_text"]
