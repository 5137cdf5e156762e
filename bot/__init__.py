"""Spoilsweeper: minesweeper for Discord."""

from bot.released import keep_old_imports_working

keep_old_imports_working()
