"""The one way that messages reach Discord in answer to an interaction."""

from bot.runtime.delivery.floor import Floor
from bot.runtime.delivery.reply import Reply, is_user_install
from bot.runtime.delivery.retry import Undelivered

__all__ = ["Floor", "Reply", "Undelivered", "is_user_install"]
