"""The project's only storage: one SQLite file."""

from bot.store.backups import back_up, back_up_to_stream, restore
from bot.store.copies import ASIDE_FOR, tidy_copies
from bot.store.database import Database
from bot.store.dates import mend_future_dates
from bot.store.faults import StoreUnavailable
from bot.store.files import make_folder, shut_others_out
from bot.store.games import Games
from bot.store.locks import running_lock
from bot.store.personal import PersonalData
from bot.store.races.cards import Cards
from bot.store.races.duels import Duels
from bot.store.races.races import Races
from bot.store.races.standings import Standings
from bot.store.races.tries import Tries
from bot.store.schedules import Schedules
from bot.store.servers import Servers
from bot.store.table import Table

__all__ = [
    "ASIDE_FOR",
    "Cards",
    "Database",
    "Duels",
    "Games",
    "PersonalData",
    "Races",
    "Schedules",
    "Servers",
    "Standings",
    "StoreUnavailable",
    "Table",
    "Tries",
    "back_up",
    "back_up_to_stream",
    "make_folder",
    "mend_future_dates",
    "restore",
    "running_lock",
    "shut_others_out",
    "tidy_copies",
]
