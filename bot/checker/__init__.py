"""Reads a spoiler board that anyone made, and judges it. No message here echoes the input."""

from bot.checker.verdict import Verdict, check_board, check_text

__all__ = ["Verdict", "check_board", "check_text"]
