"""Pictures of somebody's game: as it was read, and with each cell's chance of a mine."""

from collections.abc import Mapping
from fractions import Fraction

from bot.chat.message import Picture
from bot.draw.picture import draw, seen_faces
from bot.draw.tiles import Face, Mark
from bot.game import Cell, cell_name
from bot.game.areas import Area
from bot.game.view import View
from bot.text import phrase, sentences

# A chance has three characters, so it needs larger tiles than a number does.
_WHOLE_UP_TO, _SIDE_OF_A_PART = 9, 7


def faces_of(view: View) -> dict[Cell, Face | int]:
    shown = {Face.FLAG: view.flags, Face.UNCLEAR: view.unclear, Face.OPENED: view.opened}
    return seen_faces(view.position) | {c: face for face, cells in shown.items() for c in cells}


def view_picture(view: View) -> Picture:
    width, height = view.grid.width, view.grid.height
    heading = phrase("A {width}×{height} minesweeper game.", width=width, height=height)
    return draw(width, height, faces_of(view), {}, heading)


def odds_picture(view: View, chances: Mapping[Cell, Fraction], move: Cell) -> Picture:
    """Draw the chances round a move. Only what is proved gets a tick or a cross."""
    grid, proven = view.grid, view.proven
    is_small = max(grid.width, grid.height) <= _WHOLE_UP_TO
    area = Area.whole(grid) if is_small else Area.around(grid, [move], _SIDE_OF_A_PART)
    faces = {cell: face for cell, face in faces_of(view).items() if face is not Face.FLAG}
    marks = dict.fromkeys(proven.safe - view.opened, Mark.TICK)
    marks |= dict.fromkeys(proven.mines | view.mines, Mark.CROSS)
    named = {
        cell: f"{min(99, max(1, round(100 * chances[cell])))}%"
        for cell in sorted(chances, key=lambda cell: (chances[cell], grid.index(cell)))
        if area.holds(cell) and cell not in marks and cell not in faces
    }
    marks.setdefault(move, Mark.CHOSEN)
    listed = ", ".join(f"{cell_name(cell)} {chance}" for cell, chance in named.items())
    safe, mines = (
        ", ".join(
            cell_name(cell)
            for cell in sorted(marks, key=grid.index)
            if marks[cell] is mark and area.holds(cell)
        )
        for mark in (Mark.TICK, Mark.CROSS)
    )
    heading = sentences(
        safe and phrase("Safe: {cells}.", cells=safe),
        mines and phrase("Mines: {cells}.", cells=mines),
        listed and phrase("The chances of a mine: {cells}.", cells=listed),
    )
    return draw(grid.width, grid.height, faces, marks, heading, named, area)
