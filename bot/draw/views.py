"""Pictures of somebody's game: as it is, and with each cell's chance of a mine."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.chat.message import Picture
from bot.draw.alt_text import described
from bot.draw.hints import is_legible
from bot.draw.maps import with_map
from bot.draw.outlines import circle
from bot.draw.picture import Own, as_png, drawn, seen_faces
from bot.draw.tiles import Face, Mark
from bot.game import Cell, cell_name
from bot.game.areas import Area, areas_of
from bot.game.view import View
from bot.text import phrase, sentences

# A chance has three characters, so it needs larger tiles than a number does.
_LONGEST_SIDE = 9
_MOST_PARTS = 10  # as a message takes no more files


def faces_of(view: View) -> dict[Cell, Face | int]:
    shown = {Face.FLAG: view.flags, Face.UNCLEAR: view.unclear, Face.OPENED: view.opened}
    return seen_faces(view.position) | {c: face for face, cells in shown.items() for c in cells}


def view_picture(view: View, own: Own | None = None) -> Picture:
    area, faces = Area.whole(view.grid), faces_of(view)
    heading = phrase(
        "A {width}×{height} minesweeper game.", width=view.grid.width, height=view.grid.height
    )
    image, size = drawn(faces, {}, {}, area, own)
    if not is_legible(view.grid, has_groups=False):
        circle(image, area.places(view.unclear), size)
    return Picture(as_png(image), described(heading, faces, area))


def odds_picture(
    view: View, chances: Mapping[Cell, Fraction], named: Sequence[Cell], own: Own | None = None
) -> Picture:
    """Draw the chances, a picture for each part of the board in which they matter.

    The `named` cells come first, with the move at their head. Only a proof gets a tick or a cross.
    """
    grid, proven = view.grid, view.proven
    faces = {cell: face for cell, face in faces_of(view).items() if face is not Face.FLAG}
    marks = dict.fromkeys(proven.safe - view.opened, Mark.TICK)
    marks |= dict.fromkeys(proven.mines | view.mines, Mark.CROSS)
    open_to_doubt = chances.keys() - marks.keys() - faces.keys()
    safest_first = sorted(open_to_doubt, key=lambda cell: (chances[cell], grid.index(cell)))
    figures = {cell: f"{min(99, max(1, round(100 * chances[cell])))}%" for cell in safest_first}
    marks.setdefault(named[0], Mark.CHOSEN)

    # The cells that touch no number all have one chance, so a part with only those is left out.
    beside_numbers = grid.grow(grid.layer(view.numbers))
    telling = [*named, *sorted(proven.safe - view.opened)]
    telling += (cell for cell in figures if grid.bit(cell) & beside_numbers)
    parts = areas_of(grid, _LONGEST_SIDE)
    wanted = [*dict.fromkeys(part for cell in telling for part in parts if part.holds(cell))]
    pictures = []
    for part in wanted[:_MOST_PARTS]:
        image, size = drawn(faces, marks, figures, part, own)
        if len(parts) > 1:
            image = with_map(image, size, view.position, part, named[:1])
        pictures.append(
            Picture(as_png(image), described(_in_words(marks, figures, part), faces, part))
        )
    return pictures[0].followed_by(*pictures[1:])


def _in_words(marks: Mapping[Cell, Mark], figures: Mapping[Cell, str], area: Area) -> str:
    listed = ", ".join(f"{cell_name(cell)} {figures[cell]}" for cell in filter(area.holds, figures))
    in_order = sorted(filter(area.holds, marks), key=lambda cell: cell[::-1])
    safe, mines = (
        ", ".join(cell_name(cell) for cell in in_order if marks[cell] is mark)
        for mark in (Mark.TICK, Mark.CROSS)
    )
    return sentences(
        safe and phrase("Safe: {cells}.", cells=safe),
        mines and phrase("Mines: {cells}.", cells=mines),
        listed and phrase("The chances of a mine: {cells}.", cells=listed),
    )
