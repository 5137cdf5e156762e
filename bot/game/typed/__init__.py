"""Reads the moves that players type."""

from bot.game.typed.notation import MAX_LENGTH, Vocabulary, as_typed, moves_in

__all__ = ["MAX_LENGTH", "Vocabulary", "as_typed", "moves_in"]
