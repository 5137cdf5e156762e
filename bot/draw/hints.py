"""Draws a hint: its marks, and its groups of cells, two to a picture."""

from collections.abc import Mapping, Sequence

from bot.chat.message import Picture
from bot.draw.alt_text import described
from bot.draw.groups import inks_for, pairs_of
from bot.draw.maps import with_map
from bot.draw.outlines import circle, outline
from bot.draw.picture import LEGIBLE_COLUMNS, Own, as_png, corners, drawn, seen_faces
from bot.draw.tiles import Face, Mark
from bot.game import Cell, Position
from bot.game.areas import LONGEST_SIDE, Area
from bot.game.grid import Grid
from bot.game.teaching.counts import Sum
from bot.game.teaching.hints import Hint
from bot.game.teaching.steps import Step, settled_by
from bot.text import phrase


def hint_picture(
    position: Position,
    hint: Hint,
    dug: Cell | None = None,
    then: Hint | None = None,
    area: Area | None = None,
    *,
    has_map: bool = False,
    shows_all: bool = False,
    own: Own | None = None,
    faces: Mapping[Cell, Face | int] | None = None,
) -> Picture:
    """Draw a hint on an `area`, or else on the cells that it speaks of. `dug` was opened instead.

    A second hint may follow `then`. With `shows_all`, the first picture is of the whole board.
    Cells with no mark are shown as in a player's `own` screenshot, if it has them.
    """
    grid, hints = position.grid, [hint, then] if then else [hint]
    marks = {cell: mark for each in reversed(hints) for cell, mark in _marks(grid, each).items()}
    marks |= {dug: Mark.DUG} if dug else {}
    moves = {cell: Mark.TICK for each in hints for cell in each.safe}
    moves |= {cell: mark for cell, mark in marks.items() if mark in (Mark.STAR, Mark.DUG)}
    faces, inks, pairs = faces or seen_faces(position), inks_for(*hints), pairs_of(*hints)
    area = area or area_of(grid, hints, dug, has_map=has_map, shows_all=shows_all)
    is_a_close_up = shows_all and area != Area.whole(grid)
    pictures = [_overview(grid, faces, moves, own)] if is_a_close_up else []
    heading = phrase("The board from {first} to {last}, with a hint marked.", **corners(area))
    for pair in pairs:
        shown = _with_rings_of(pair, pairs, marks, grid)
        image, size = drawn(faces, shown, {}, area, own)
        outline(image, [(area.places(grid.cells(s.cells)), inks[s.cells]) for s in pair], size)
        if has_map and not pictures:
            image = with_map(image, size, position, area, [*hint.safe, *hint.guess])
        elif shows_all and not pictures and not is_legible(grid, has_groups=True):
            circle(image, area.places(moves), size, area.places(marks))
        alt_text = described(heading, faces, area) if pair is pairs[0] else heading
        pictures.append(Picture(as_png(image), alt_text))
    return pictures[0].followed_by(*pictures[1:])


def area_of(
    grid: Grid,
    hints: Sequence[Hint],
    dug: Cell | None = None,
    *,
    has_map: bool = False,
    shows_all: bool = False,
) -> Area:
    """The part of a board on which hints are drawn large enough to read."""
    concerned = [cell for each in hints for cell in _concerned(grid, each)]
    if dug:
        both = concerned + grid.cells(grid.around(dug))
        concerned = both if len(Area.around(grid, both).columns) <= LEGIBLE_COLUMNS else concerned
    if not concerned or (shows_all and is_legible(grid, has_groups=bool(inks_for(*hints)))):
        return Area.whole(grid)
    if shows_all:  # the player matches the shape that is round the move
        concerned += grid.cells(grid.grow(grid.layer(c for each in hints for c in each.safe)))
    if has_map and grid.width <= LONGEST_SIDE:
        # With both sides in view, a player need only find the row.
        return Area(range(grid.width), Area.around(grid, concerned, grid.width - 2).rows)
    return Area.around(grid, concerned)


def _with_rings_of(
    pair: list[Step], pairs: list[list[Step]], marks: Mapping[Cell, Mark], grid: Grid
) -> dict[Cell, Mark]:
    """A picture rings the numbers of its own groups, and the last also those that conclude."""
    rings = {grid.cell(step.at) for step in pair}
    if pair is pairs[-1]:
        rings |= marks.keys() - {grid.cell(step.at) for each in pairs for step in each}
    return {cell: mark for cell, mark in marks.items() if mark is not Mark.RING or cell in rings}


def located_hint_picture(position: Position, hint: Hint, own: Own | None = None) -> Picture:
    """Draw a hint on a spoiler board, and show where it is by a map or the player's picture."""
    shows_all = bool(own) or max(position.width, position.height) <= LONGEST_SIDE
    return hint_picture(position, hint, has_map=not shows_all, shows_all=shows_all, own=own)


def is_legible(grid: Grid, *, has_groups: bool) -> bool:
    """Whether a hint on the whole of a board can be read on a phone."""
    return max(grid.width, grid.height) <= (LONGEST_SIDE if has_groups else LEGIBLE_COLUMNS)


def _overview(
    grid: Grid, faces: Mapping[Cell, Face | int], moves: Mapping[Cell, Mark], own: Own | None
) -> Picture:
    """The whole of a large board, on which the player finds the move."""
    area = Area.whole(grid)
    image, size = drawn(faces, moves, {}, area, own)
    circle(image, area.places(moves), size)
    return Picture(as_png(image), phrase("The whole board, with the move circled."))


def _marks(grid: Grid, hint: Hint) -> dict[Cell, Mark]:
    marked: dict[Mark, Sequence[Cell]] = {
        Mark.RING: _ringed(grid, hint),
        Mark.TICK: hint.safe,
        Mark.CROSS: hint.mines,
        Mark.STAR: hint.guess,
    }
    if case := hint.lesson and hint.lesson.case:
        follows = settled_by(case.would_follow)
        marked |= {
            Mark.SUPPOSED_MINE: hint.safe,
            Mark.SUPPOSED_SAFE: hint.mines,
            Mark.WOULD_BE_MINE: grid.cells(follows.mines),
            Mark.WOULD_BE_SAFE: grid.cells(follows.safe),
            Mark.FAILS: [] if case.broken is None else [grid.cell(case.broken)],
        }
    return {cell: mark for mark, cells in marked.items() for cell in cells}


def _ringed(grid: Grid, hint: Hint) -> list[Cell]:
    summed = hint.count.groups if isinstance(hint.count, Sum) else ()
    return [*hint.numbers, *(grid.cell(clue.at) for clue in summed)]


def _concerned(grid: Grid, hint: Hint) -> list[Cell]:
    toss_up = hint.choice.toss_up if hint.choice else ()
    looked_at = grid.layer([*_ringed(grid, hint), *hint.guess, *toss_up])
    proven = hint.safe if isinstance(hint.count, Sum) else (*hint.safe, *hint.mines)
    return grid.cells(grid.grow(looked_at or grid.layer(proven)) | grid.layer(proven))
