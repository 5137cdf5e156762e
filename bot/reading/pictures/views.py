"""Turns what was seen in a picture into a view of its game."""

from dataclasses import replace

from bot.game import UserError
from bot.game.grid import grid_for
from bot.game.view import SIDES, View
from bot.reading.pictures import Problem, Sighting, Unreadable, signs_of
from bot.text import phrase

_OVER = phrase("I can see a mine, so that game is over. Send one that you are still playing.")


def view_of(sighting: Sighting) -> View:
    """Make a view of a picture's game. Raises `UserError` unless it is plainly one in play."""
    signs = signs_of(rows := sighting.rows)
    numbers = {cell: int(sign) for cell, sign in signs.items() if sign.isdigit()}
    flags, unclear, mines = (
        frozenset(cell for cell, sign in signs.items() if sign == kind) for kind in "F?*"
    )
    # On a spoiler board, a mine that shows is one that was tapped.
    is_tapped = all(part.is_chat for part in sighting.parts)
    if mines and not is_tapped and len(unclear) * 4 < len(signs):
        raise UserError(_OVER)
    if len(rows) < 2 or not any(numbers.values()) or len(numbers) == len(signs):
        raise Unreadable(Problem.NO_GAME)
    if len(unclear) > 3 + len(signs) // 12:
        raise Unreadable(Problem.UNCLEAR)
    seen = View(
        grid_for(len(rows[0]), len(rows)), numbers, flags, unclear=unclear, is_pictured=True
    )
    if mines and is_tapped:
        seen = replace(seen, shown_mines=mines, fatal=min(mines) if len(mines) == 1 else None)
    # Numbers that need cells past a side show that it was no edge.
    for cut in tuple(sighting.cut), SIDES:
        view = replace(seen, cut=cut, goes_on=tuple(sighting.goes_on))
        if view.by_numbers.consistent is not False:
            return view
    raise Unreadable(Problem.UNCLEAR)
