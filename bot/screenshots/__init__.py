"""Help with a game of which a player has sent a picture."""

from bot.screenshots.answers import answer_to_picture, check_picture
from bot.screenshots.spoilers import hint_from_picture

__all__ = ["answer_to_picture", "check_picture", "hint_from_picture"]
