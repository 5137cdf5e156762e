"""Draws a whole board, with its column letters and row numbers."""

import io
from collections.abc import Collection, Mapping

from bot.game import Board, Cell, Position, cell_name
from bot.game.grid import column_name
from bot.game.hints import Hint
from bot.game.live import Game
from bot.render.message import Picture
from bot.render.tiles import Face, Mark, label, named_tile, tile
from bot.text import phrase, plural, sentences, shortened

_MAX_ALT_TEXT = 1024


def solution_picture(board: Board) -> Picture:
    mines = board.grid.cells(board.layout)
    places = ", ".join(map(cell_name, mines))
    alt_text = sentences(
        phrase("A solved {width}×{height} board.", width=board.width, height=board.height),
        plural("{count} mine: {cells}.", "{count} mines: {cells}.", len(mines), cells=places),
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
    size = {"width": position.width, "height": position.height}
    alt_text = sentences(
        phrase("A {width}×{height} board with a hint marked.", **size), explanation
    )
    return draw(position.width, position.height, seen_faces(position), marks, alt_text)


def game_picture(game: Game) -> Picture:
    """While it goes on, the cells next to the opened ones carry their names, ready to type."""
    board, grid = game.board, game.board.grid
    size = {"width": board.width, "height": board.height}
    if game.outcome:
        alt_text = phrase("A {width}×{height} minesweeper game, with every mine shown.", **size)
    else:
        alt_text = phrase(
            "A {width}×{height} minesweeper game, with {cells} open and {flags}.",
            **size,
            cells=plural("{count} cell", "{count} cells", game.safe_cells_open),
            flags=plural("{count} flag", "{count} flags", game.flagged.bit_count()),
        )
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
    return Picture(png.getvalue(), shortened(alt_text, _MAX_ALT_TEXT))
