"""How to play."""

import discord

from bot.handlers import Handler
from bot.text import phrase

HELP = phrase("""\
**How to play**
Tap a hidden cell to open it. A number counts the mines in the eight cells around it, and ⬜ has \
none. Open every safe cell without opening a 💣. Logic alone is enough, unless the header \
says *luck*.

**Commands**
`/minesweeper` a board; try `size`, `logic` or `private`
`/daily` today's puzzle, the same for everyone
`/play` a live game with flags, for the whole channel
`/schedule` the daily puzzle in this channel, every day
`/bubblewrap` a sheet to pop
**Check board**, in a message's Apps menu, grades anyone's board

Stuck? **Hint** under a board explains the next move, to you alone.

**Is everything already open?**
In Discord's settings, change **Show spoiler content** from Always to On click.""")


class Manual(Handler):
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.answering(interaction) as reply:
            await reply.whisper(HELP)
