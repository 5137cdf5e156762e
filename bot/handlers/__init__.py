"""What the bot does for each command and click. The cogs only declare them to Discord."""

from bot.app.client import Spoilsweeper


class Handler:
    def __init__(self, bot: Spoilsweeper) -> None:
        self.bot = bot
