"""Draws a board, or a part of one, with its column letters and row numbers."""

import io
from collections.abc import Collection, Mapping, Sequence

from PIL import Image

from bot.game import Board, Cell, Position, cell_name
from bot.game.areas import Area
from bot.game.grid import column_name
from bot.game.hints import Hint
from bot.game.live import Game
from bot.game.teaching.steps import settled_by
from bot.render.message import Picture
from bot.render.outlines import outline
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
    """Only the part of the board that the hint speaks of."""
    grid = position.grid
    marked = {
        Mark.RING: hint.numbers,
        Mark.TICK: hint.safe,
        Mark.CROSS: hint.mines,
        Mark.QUERY: hint.guess,
    }
    marks = {cell: mark for mark, cells in marked.items() for cell in cells}
    looked_at = grid.layer([*hint.numbers, *hint.guess]) or grid.layer(hint.safe)
    concerned = grid.cells(grid.grow(looked_at) | grid.layer(marks))
    area = Area.around(grid, concerned) if concerned else Area.whole(grid)
    steps = hint.lesson.steps if hint.lesson else []
    groups = dict.fromkeys(step.cells for step in steps if not settled_by([step]).cells)
    alt_text = sentences(
        phrase("The board from {first} to {last}, with a hint marked.", **corners(area)),
        explanation,
    )
    outlines = [grid.cells(group) for group in groups]
    return draw(grid.width, grid.height, seen_faces(position), marks, alt_text, (), area, outlines)


def corners(area: Area) -> dict[str, str]:
    return {"first": cell_name(area.corner), "last": cell_name((area.columns[-1], area.rows[-1]))}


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
    area: Area | None = None,
    outlines: Sequence[Collection[Cell]] = (),
) -> Picture:
    """The whole board, or one `area`. Cells that are not in `faces` are drawn hidden."""
    columns, rows = area or (range(width), range(height))
    size = 64 if max(len(columns), len(rows)) <= 12 else 40
    image = label("", size).resize(((len(columns) + 2) * size, (len(rows) + 2) * size))
    left, top = columns[0] - 1, rows[0] - 1

    def paste(shown: Image.Image, x: int, y: int) -> None:
        image.paste(shown, ((x - left) * size, (y - top) * size))

    for x in columns:
        for edge in top, rows.stop:
            paste(label(column_name(x), size), x, edge)
    for y in rows:
        for edge in left, columns.stop:
            paste(label(str(y + 1), size), edge, y)
        for x in columns:
            if (x, y) in named:
                paste(named_tile(cell_name((x, y)), size), x, y)
            else:
                paste(tile(faces.get((x, y), Face.HIDDEN), marks.get((x, y)), size), x, y)
    outline(image, [{(x - left, y - top) for x, y in group} for group in outlines], size)

    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return Picture(png.getvalue(), shortened(alt_text, _MAX_ALT_TEXT))
