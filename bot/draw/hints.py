"""Draws a hint: its marks, and its groups of cells, two to a picture."""

from collections.abc import Mapping, Sequence

from bot.chat.message import Picture
from bot.draw.alt_text import described
from bot.draw.groups import inks_for, pairs_of
from bot.draw.maps import with_map
from bot.draw.outlines import outline
from bot.draw.picture import LEGIBLE_COLUMNS, Own, as_png, corners, drawn, seen_faces
from bot.draw.tiles import Face, Mark
from bot.game import Cell, Position
from bot.game.areas import LONGEST_SIDE, Area
from bot.game.grid import Grid
from bot.game.teaching.counts import Sum
from bot.game.teaching.hints import Hint
from bot.game.teaching.steps import settled_by
from bot.text import phrase


def hint_picture(
    position: Position,
    hint: Hint,
    dug: Cell | None = None,
    then: Hint | None = None,
    area: Area | None = None,
    *,
    has_map: bool = False,
    own: Own | None = None,
    faces: Mapping[Cell, Face | int] | None = None,
) -> Picture:
    """Draw a hint on an `area`, or else on the cells that it speaks of. `dug` was opened instead.

    A second hint may follow `then`.
    Cells with no mark are shown as in a player's `own` screenshot, if it has them.
    """
    grid, hints = position.grid, [hint, then] if then else [hint]
    marks = {cell: mark for each in reversed(hints) for cell, mark in _marks(grid, each).items()}
    concerned = [cell for each in hints for cell in _concerned(grid, each)]
    if dug:
        marks[dug] = Mark.DUG
        both = concerned + grid.cells(grid.around(dug))
        concerned = both if len(Area.around(grid, both).columns) <= LEGIBLE_COLUMNS else concerned
    area = area or (Area.around(grid, concerned) if concerned else Area.whole(grid))
    if has_map and grid.width <= LONGEST_SIDE and concerned:
        # With both sides in view, a player need only find the row.
        area = Area(range(grid.width), Area.around(grid, concerned, grid.width - 2).rows)
    heading = phrase("The board from {first} to {last}, with a hint marked.", **corners(area))
    faces = faces or seen_faces(position)
    inks, pairs = inks_for(*hints), pairs_of(*hints)
    pictures: list[Picture] = []
    in_some_pair = {grid.cell(step.at) for pair in pairs for step in pair}
    for pair in pairs:
        # A picture rings the numbers of its own groups, and the last those that conclude.
        rings = {grid.cell(step.at) for step in pair}
        if pair is pairs[-1]:
            rings |= marks.keys() - in_some_pair
        shown = {c: mark for c, mark in marks.items() if mark is not Mark.RING or c in rings}
        image, size = drawn(faces, shown, {}, area, own)
        outline(image, [(area.places(grid.cells(s.cells)), inks[s.cells]) for s in pair], size)
        if has_map and not pictures:
            image = with_map(image, size, position, area, [*hint.safe, *hint.guess])
        pictures.append(
            Picture(as_png(image), heading if pictures else described(heading, faces, area))
        )
    return pictures[0].followed_by(*pictures[1:])


def located_hint_picture(
    position: Position,
    hint: Hint,
    own: Own | None = None,
    faces: Mapping[Cell, Face | int] | None = None,
) -> Picture:
    """Draw a hint on the whole of a small board, or on a part of a large one with a map."""
    if max(position.width, position.height) <= LONGEST_SIDE:
        return hint_picture(position, hint, area=Area.whole(position.grid), own=own, faces=faces)
    return hint_picture(position, hint, has_map=True, own=own, faces=faces)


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
