"""What differs, beyond its rules, from one kind of live game to another."""

from dataclasses import replace

import discord

from bot.chat.message import Message
from bot.game import Cell
from bot.game.matches.match import Match
from bot.game.matches.modes import Mode
from bot.runtime.client import Spoilsweeper
from bot.runtime.delivery import Reply
from bot.runtime.workers import Lane
from bot.store import Games
from bot.text.languages import language_for
from cogs.play.display import game_screen


class Referee:
    """Draws and stores the games of /play. A feature with its own `Mode` registers a subclass."""

    def __init__(self, bot: Spoilsweeper, games: Games) -> None:
        self.bot, self.games = bot, games

    async def draw(self, match: Match, page: Cell | None) -> Message:
        message = await self.lane_to_draw(match).run_anyway(game_screen, match, page)
        return replace(message, language=language_for(match.language))

    def lane_to_draw(self, match: Match) -> Lane:
        # After a mine the message has a verdict, which takes the solver.
        return self.bot.workers.solver if match.game.hit else self.bot.workers.quick

    def give_up_question(self, match: Match, *, window: bool) -> Message | None:
        """What to ask before a player gives up, if anything."""
        return None

    async def save(self, before: Match, after: Match) -> bool:
        """Store a move. Returns False if something else has changed the game meanwhile."""
        return await self.games.save(before, after)

    async def after_the_end(
        self, interaction: discord.Interaction, reply: Reply, match: Match
    ) -> None:
        """Called once the move that ended a game has been shown."""


Referees = dict[type[Mode], Referee]
