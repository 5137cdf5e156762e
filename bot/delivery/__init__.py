"""The one way that messages reach Discord in answer to an interaction."""

from bot.delivery.reply import Reply, is_user_install
from bot.delivery.retry import Undelivered
from bot.delivery.turns import Turns

__all__ = ["Reply", "Turns", "Undelivered", "is_user_install"]
