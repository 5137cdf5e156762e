"""Declares the commands to Discord. `bot.handlers` does the work."""

import bot  # noqa: F401  (it keeps the names that have left these modules importable)
