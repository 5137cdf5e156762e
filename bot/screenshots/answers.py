"""The answer to a screenshot of any game: what was read, the next move, and the safe cells."""

from dataclasses import replace

from bot.advice.hints import picture_key
from bot.chat.message import Message
from bot.draw.picture import LEGIBLE_COLUMNS, hint_picture, position_picture
from bot.game.areas import Area
from bot.reading.pictures import Sighting
from bot.reading.text import Verdict
from bot.reading.text.advice import NEXT_MOVE, ONE_MESSAGE, safe_cells
from bot.screenshots.glimpse import glimpse_of
from bot.screenshots.help import help_with
from bot.text import lines


def answer_to_picture(sighting: Sighting, mines_left: int | None = None) -> list[Message]:
    glimpse = glimpse_of(sighting)
    found = help_with(glimpse, None if mines_left is None else mines_left + len(glimpse.seen.flags))
    advice, own = found.advice, sighting.tiles()
    shown, listings = glimpse.seen, [*safe_cells(advice.safe)]
    read = Message(advice.finding, picture=position_picture(shown, advice.safe, glimpse.unclear))
    if advice.hint:
        is_legible = max(shown.width, shown.height) <= LEGIBLE_COLUMNS
        area = Area.whole(shown.grid) if is_legible else None
        text = lines(NEXT_MOVE, found.move, picture_key(advice.hint))
        move = Message(text, picture=hint_picture(shown, advice.hint, area=area, own=own))
        if is_legible and len(whole := lines(text, *listings)) <= ONE_MESSAGE:
            return [read, replace(move, text=whole)]
    marked = position_picture(shown, advice.safe, own=own) if listings else None
    safe = [Message(text, picture=None if n else marked) for n, text in enumerate(listings)]
    return [read, *safe, *([move] if advice.hint else [])]


def check_picture(sighting: Sighting, mines: int | None = None) -> Verdict:
    """Give the verdict on a screenshot's game. `mines` is the board's total."""
    glimpse = glimpse_of(sighting)
    found = help_with(glimpse, mines)
    advice, grid = found.advice, glimpse.seen.grid
    return Verdict(
        grid.width,
        grid.height,
        sorted(advice.analysis.mines, key=grid.index),
        advice.analysis.consistent,
        lines(advice.finding, found.move, *safe_cells(advice.safe)),
        unfinished=True,
        safe=advice.safe,
        rows=sighting.rows,
        box=sighting.parts[0].box if len(sighting.parts) == 1 else None,
        cut=[*glimpse.cut],
    )
