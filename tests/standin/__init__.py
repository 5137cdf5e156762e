"""A Discord stand-in on 127.0.0.1, and the real bot process connected to it."""

from tests.standin.in_process import bot_in_process
from tests.standin.process import BotProcess, eventually, running_bot
from tests.standin.server import TOKEN, Fault, StandIn

__all__ = ["TOKEN", "BotProcess", "Fault", "StandIn", "bot_in_process", "eventually", "running_bot"]
