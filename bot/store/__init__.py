"""The project's only storage: one SQLite file."""

from bot.store.backups import back_up, back_up_to_stream, restore
from bot.store.cards import Cards
from bot.store.copies import ASIDE_FOR, tidy_copies
from bot.store.database import Database
from bot.store.dates import mend_future_dates
from bot.store.duels import Duels
from bot.store.faults import StoreUnavailable
from bot.store.files import make_folder, shut_others_out
from bot.store.games import Games
from bot.store.learners import Learners
from bot.store.locks import running_lock
from bot.store.personal import PersonalData
from bot.store.races import Races
from bot.store.schedules import Schedules
from bot.store.servers import Servers
from bot.store.standings import Standings

__all__ = [
    "ASIDE_FOR",
    "Cards",
    "Database",
    "Duels",
    "Games",
    "Learners",
    "PersonalData",
    "Races",
    "Schedules",
    "Servers",
    "Standings",
    "StoreUnavailable",
    "back_up",
    "back_up_to_stream",
    "make_folder",
    "mend_future_dates",
    "restore",
    "running_lock",
    "shut_others_out",
    "tidy_copies",
]
