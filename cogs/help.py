"""/help. Each of its pages is one screen on a phone."""

from typing import ClassVar

import discord
from discord import app_commands
from pydantic.dataclasses import dataclass

from bot.chat.ids import ComponentId
from bot.chat.markdown import code_block
from bot.chat.message import Item, Menu, Message
from bot.runtime.client import Spoilsweeper
from bot.runtime.cog import Cog
from bot.runtime.delivery.parts import picked
from bot.text import label, lines, phrase

HELP = lines(
    phrase("**How to play**"),
    phrase(
        "Tap a hidden cell to open it. A number counts the mines in the eight cells around it, "
        "and ⬜ has none. Open every safe cell without opening a 💣. Stuck? **Hint** explains the "
        "next move, to you alone."
    ),
    phrase("**New to this?** `/learn` teaches you in eight short lessons."),
    phrase("**Commands**"),
    phrase("`/minesweeper` posts a board. For a longer game, add `size: phone`."),
    phrase("`/daily` posts the daily minesweeper, and `/schedule` does so every day."),
    phrase("`/play` starts a live game with flags, for the whole channel."),
    phrase(
        "`/race` gives you one timed try at the daily race, on a secret board. See also "
        "`/leaderboard` and `/stats`."
    ),
    phrase("`/privacy` shows or deletes your data. `/settings` is for server managers."),
    phrase("`/bubblewrap` posts a sheet to pop."),
    phrase(
        "Stuck or beaten in a game with the ordinary rules? Send `/solve` a screenshot, or use "
        "Apps → **Check board** on it."
    ),
    phrase(
        "**Is everything already open?** In Discord's settings, make spoilers show only when "
        "you click them: change **Show spoiler content** from Always to On click."
    ),
)
_RULES = lines(
    phrase("**Rules and flags**"),
    phrase("A cell's name is its column's letter and its row's number, so A1 is the top left."),
    phrase(
        "If a number touches only as many hidden cells as it says, they are all mines. If it "
        "already touches all its mines, its other cells are safe."
    ),
    phrase(
        "In a live game, a flag marks a cell that you take for a mine, and keeps it from being "
        "opened."
    ),
    phrase(
        "A **chord** opens several cells at once: choose a number that has all its flags, and the "
        "other cells around it open. If one of those flags is wrong, a mine goes off."
    ),
)
_LEVELS = lines(
    phrase("**The levels**"),
    phrase("Choose one with `logic`. Only `luck` ever needs a guess."),
    phrase("`easy` needs one number at a time."),
    phrase("`medium` sometimes needs two numbers together."),
    phrase("`fair`, the default, is easy or medium."),
    phrase("`hard` needs three numbers or more at some point."),
    phrase("`evil` needs that at least three times."),
    phrase("`luck` has random mines, like the classic game."),
)
_LIVE = lines(
    phrase("**Live games**"),
    phrase(
        "`/play` starts a small board of buttons. Tap a cell to open it. To place flags, press "
        "**Open / Flag** first; that changes only your own taps."
    ),
    phrase(
        "With a `size`, the board is a picture. Pick cells from the menus under it, or press "
        "**Type moves** and write them, as in `open B3 C4, flag E6`."
    ),
    phrase(
        "A `solo` game of up to 9×9, like a race, has buttons for one part of the board at a time. "
        "**Right**, **Left**, **Down** and **Up** move them."
    ),
    phrase(
        "After a mine, **Continue** plays on. Whoever set it off sits out the rest, unless they "
        "started the game."
    ),
    phrase("At the end, **Review** shows each guess and what would have been better."),
)
_RACES = lines(
    phrase("**Races**"),
    phrase(
        "`/race` posts the daily race. **Play** gives you one private try, and the clock never "
        "stops. A mine is a mistake and play goes on, but the third ends your try."
    ),
    phrase(
        "A clear earns {full} points, less {penalty} for each mine or hint, less {luck} for each "
        "lucky guess, and at least 1. A lucky guess is a safe cell that nothing proved before that "
        "turn, not even the mine total. A move that is too tangled to judge costs nothing. Ties go "
        "to the shorter time.",
        full=10,
        penalty=2,
        luck=1,
    ),
    phrase("Each player's board is turned or mirrored, so a friend's moves won't fit yours."),
    phrase(
        "Each day that you clear it adds to your streak, which survives one missed day in any "
        "seven. With `size`, `logic` or `code`, a race is a one-off that counts toward no "
        "leaderboard."
    ),
    phrase("With `opponent`, it is a duel for you two alone."),
)
_PATTERNS = lines(
    phrase("**Patterns**"),
    phrase(
        "First take known mines off each number: a 3 next to two of them counts as a 1. In the "
        "diagrams, `*` is a mine, `o` is safe and `?` is unknown."
    ),
    phrase("**1-1** at the board's edge: the third cell is safe."),
    code_block("| ? ? o\n| 1 1"),
    phrase(
        "**1-2**: the outer cell on the 2's side is a mine, and the one on the 1's side is safe."
    ),
    code_block("o ? ? *\n  1 2"),
    phrase("**1-2-1**: the mines face the 1s."),
    code_block("o * o * o\n  1 2 1"),
    phrase("**1-2-2-1**: the mines face the 2s."),
    code_block("o o * * o o\n  1 2 2 1"),
)
_TOPICS = {
    "start": (label("menu", "How to play"), HELP),
    "rules": (label("menu", "Rules and flags"), _RULES),
    "levels": (label("menu", "The levels"), _LEVELS),
    "live": (label("menu", "Live games"), _LIVE),
    "patterns": (label("menu", "Patterns"), _PATTERNS),
    "races": (label("menu", "Races"), _RACES),
}


@dataclass(frozen=True)
class TopicMenu(ComponentId):
    prefix: ClassVar[str] = "help1"


def manual_page(topic: str = "start") -> Message:
    items = [Item(name, key) for key, (name, _) in _TOPICS.items()]
    menu = Menu(label("menu", "More help: pick a topic"), TopicMenu().custom_id, items)
    return Message(_TOPICS.get(topic, _TOPICS["start"])[1], [[menu]])


class Help(Cog):
    async def cog_load(self) -> None:
        self.bot.route(self._turn_to, TopicMenu, has_cooldown=False)

    @app_commands.command(description=label("command", "How to play, and what I can do"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            await reply.whisper(manual_page())

    async def _turn_to(
        self, interaction: discord.Interaction, _: discord.Message, __: TopicMenu
    ) -> None:
        async with self.bot.answering(interaction, in_place=True) as reply:
            await reply.send([manual_page(*picked(interaction)[:1])])


async def setup(bot: Spoilsweeper) -> None:
    await bot.add_cog(Help(bot))
