"""Reads the moves that players type."""

from bot.game.typed._notation import MAX_LENGTH, Words, as_typed, read_moves

__all__ = ["MAX_LENGTH", "Words", "as_typed", "read_moves"]
