"""The project's only storage: one SQLite file, for live games and schedules."""

from bot.store.database import Database, StoreUnavailable
from bot.store.games import Games
from bot.store.schedules import Schedules

__all__ = ["Database", "Games", "Schedules", "StoreUnavailable"]
