"""Spoilsweeper: minesweeper for Discord."""
