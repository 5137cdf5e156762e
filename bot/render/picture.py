"""Draws a whole board, with its column letters and row numbers."""

import io
from collections.abc import Collection, Mapping

from bot.game import Board, Cell, Position, cell_name
from bot.game.grid import column_name
from bot.game.hints import Hint
from bot.game.live import Game
from bot.render.markdown import counted
from bot.render.message import Picture
from bot.render.tiles import Face, Mark, label, named_tile, tile

_MAX_ALT_TEXT = 1024


def solution_picture(board: Board) -> Picture:
    mines = board.grid.cells(board.layout)
    places = ", ".join(map(cell_name, mines))
    alt_text = (
        f"A solved {board.width}×{board.height} board. {counted(len(mines), 'mine')}: {places}."
    )
    return draw(board.width, board.height, uncovered_faces(board), {}, alt_text)


def hint_picture(position: Position, hint: Hint, explanation: str) -> Picture:
    marked = {
        Mark.RING: hint.numbers,
        Mark.TICK: hint.safe,
        Mark.CROSS: hint.mines,
        Mark.QUERY: hint.guess,
    }
    marks = {cell: mark for mark, cells in marked.items() for cell in cells}
    alt_text = f"A {position.width}×{position.height} board with a hint marked. {explanation}"
    return draw(position.width, position.height, seen_faces(position), marks, alt_text)


def game_picture(game: Game) -> Picture:
    """While it goes on, the cells next to the opened ones carry their names, ready to type."""
    board, grid = game.board, game.board.grid
    progress = f"{game.safe_cells_open} cells open and {counted(game.flagged.bit_count(), 'flag')}"
    state = "every mine shown" if game.outcome else progress
    alt_text = f"A {board.width}×{board.height} minesweeper game, with {state}."
    named = 0 if game.outcome else grid.grow(game.opened) & ~game.opened & ~game.flagged
    return draw(board.width, board.height, game_faces(game), {}, alt_text, set(grid.cells(named)))


def game_faces(game: Game) -> dict[Cell, Face | int]:
    board, cells = game.board, game.board.grid.cells
    if game.outcome is None:
        return seen_faces(Position.seen(board.grid, board.layout, game.opened, game.flagged))
    return {
        **uncovered_faces(board),
        **dict.fromkeys(cells(game.flagged & board.safe), Face.WRONG_FLAG),
        **dict.fromkeys(cells(game.opened & board.layout), Face.EXPLODED),
    }


def seen_faces(position: Position) -> dict[Cell, Face | int]:
    return {**position.numbers, **dict.fromkeys(position.flags, Face.FLAG)}


def uncovered_faces(board: Board) -> dict[Cell, Face | int]:
    numbers = Position.seen(board.grid, board.layout, board.safe).numbers
    return {**numbers, **dict.fromkeys(board.mines, Face.MINE)}


def draw(
    width: int,
    height: int,
    faces: Mapping[Cell, Face | int],
    marks: Mapping[Cell, Mark],
    alt_text: str,
    named: Collection[Cell] = (),
) -> Picture:
    """Cells that are not in `faces` are drawn hidden."""
    size = 64 if max(width, height) <= 12 else 40
    image = label("", size).resize(((width + 2) * size, (height + 2) * size))
    for x in range(width):
        for edge in 0, height + 1:
            image.paste(label(column_name(x), size), ((x + 1) * size, edge * size))
    for y in range(height):
        for edge in 0, width + 1:
            image.paste(label(str(y + 1), size), (edge * size, (y + 1) * size))
        for x in range(width):
            if (x, y) in named:
                shown = named_tile(cell_name((x, y)), size)
            else:
                shown = tile(faces.get((x, y), Face.HIDDEN), marks.get((x, y)), size)
            image.paste(shown, ((x + 1) * size, (y + 1) * size))

    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    if len(alt_text) > _MAX_ALT_TEXT:
        alt_text = alt_text[: _MAX_ALT_TEXT - 1].rpartition(" ")[0] + "…"
    return Picture(png.getvalue(), alt_text)
