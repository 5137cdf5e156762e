"""Turns what was seen in a picture into a view of its game."""

from dataclasses import replace

from bot.game import Cell
from bot.game.grid import grid_for
from bot.game.teaching.claims import with_a_true_count
from bot.game.view import SIDES, Count, View
from bot.reading.pictures import Problem, Sighting, Unreadable, around, signs_of
from bot.reading.pictures.sighting import Tally

# Of the numbers beside a lost game's mines, the share that those must account for.
_ACCOUNTED_FOR = 0.8
# The standard boards that are a part of no other.
_LARGEST = [16, 30], [20, 24]


def view_of(sighting: Sighting) -> View:
    """Make a view of a picture's game, as it was before any loss. Raises `Unreadable`."""
    signs = signs_of(rows := sighting.rows)
    numbers = {cell: int(sign) for cell, sign in signs.items() if sign.isdigit()}
    flags, unclear, mines, fatal, crossed = (
        frozenset(cell for cell, sign in signs.items() if sign in kind)
        for kind in ("FW", "?", "*X", "X", "W")
    )
    if any(part.is_other for part in sighting.parts):
        raise _refusal(sighting, Problem.OTHER_PUZZLE)
    if len(rows) < 2 or not any(numbers.values()) or len(numbers) == len(signs):
        raise Unreadable(Problem.NO_GAME)
    # Where many cells are unclear, the others can't be trusted either.
    if len(unclear) > 4 + (len(numbers) + len(mines)) // 8:
        raise _refusal(sighting, Problem.UNCLEAR)
    grid = grid_for(len(rows[0]), len(rows))
    view = _fitted(View(grid, numbers, flags, unclear=unclear, is_pictured=True), sighting)
    tally = sighting.tally
    if sighting.is_chat:
        # On a spoiler board, a mine that shows is one that was tapped.
        view, fatal = replace(view, is_spoiler=True), mines
    elif mines and not {*"#W?"} & {*signs.values()}:
        raise Unreadable(Problem.ALL_OPEN)
    elif not _is_lost(view, mines, fatal):
        # The tally was checked against the flags alone, and not against those that look like mines.
        return replace(view, flags=flags | mines) if mines else _counted(view, tally)
    # After a loss a counter may mean anything, unless it adds up.
    lost = view.after_a_loss(mines, fatal, crossed)
    return _counted(lost, tally) if tally and tally.is_whole else lost


def _counted(view: View, tally: Tally | None) -> View:
    """Add the count that was read, unless the numbers show that it was misread."""
    if not tally:
        return view
    counted = view.with_count(tally.number, Count.TOTAL if tally.is_total else Count.COUNTER)
    return counted if with_a_true_count(counted) is counted else view


def _fitted(seen: View, sighting: Sighting) -> View:
    size = sorted([seen.grid.width, seen.grid.height])
    is_whole = size in _LARGEST and not sighting.goes_on
    is_whole |= bool(sighting.tally and sighting.tally.is_whole)
    # Numbers that need cells past a side show that it was no edge.
    for cut in () if is_whole else tuple(sighting.cut), SIDES:
        view = replace(seen, cut=cut, goes_on=tuple(sighting.goes_on) if cut else ())
        if view.by_numbers.consistent is not False:
            return view
    raise _refusal(sighting, Problem.NO_FIT)


def _refusal(sighting: Sighting, problem: Problem) -> Unreadable:
    is_covered = any(part.is_covered for part in sighting.parts)
    return Unreadable(Problem.COVERED if is_covered else problem)


def _is_lost(view: View, mines: frozenset[Cell], fatal: frozenset[Cell]) -> bool:
    """Whether these are really mines. Some games' flags look like them.

    A lost game marks the mine that went off, or shows mines that its player can't have known.
    """
    if not mines or mines & view.by_numbers.safe:
        return False
    marked = mines | view.flags
    fits = [
        sum(near in marked for near in around(cell)) >= number
        for cell, number in view.numbers.items()
        if number and view.sees_all_round(cell)
    ]
    is_accounted_for = sum(fits) >= _ACCOUNTED_FOR * len(fits)
    return bool(fatal) or (is_accounted_for and len(mines - view.by_numbers.mines) > 1)
