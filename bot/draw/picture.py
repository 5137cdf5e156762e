"""Draws a board, or a part of one, with its column letters and row numbers."""

import io
from collections.abc import Collection, Iterable, Mapping
from typing import TypeAlias

from PIL import Image

from bot.chat.message import Picture
from bot.draw.alt_text import described
from bot.draw.outlines import border
from bot.draw.tiles import Face, Lines, Mark, label, lines_of, mosaic, named_tile, tile
from bot.game import Board, Cell, Position, cell_name
from bot.game.areas import Area
from bot.game.board import MAX_SIDE
from bot.game.grid import column_name
from bot.game.live import Game, Outcome
from bot.text import phrase, plural, sentences

# The most that a phone can show at a readable size.
LEGIBLE_COLUMNS = 16
# Each cell as it is in a player's screenshot.
Own: TypeAlias = Mapping[Cell, Image.Image]


def solution_picture(board: Board) -> Picture:
    mines = board.grid.cells(board.layout)
    places = ", ".join(map(cell_name, mines))
    alt_text = sentences(
        phrase("A solved {width}×{height} board.", width=board.width, height=board.height),
        plural("{count} mine: {cells}.", "{count} mines: {cells}.", len(mines), cells=places),
    )
    return draw(board.width, board.height, uncovered_faces(board), {}, alt_text)


def position_picture(position: Position, safe: Collection[Cell]) -> Picture:
    width, height = position.width, position.height
    heading = phrase("A {width}×{height} minesweeper game.", width=width, height=height)
    return draw(width, height, seen_faces(position), dict.fromkeys(safe, Mark.TICK), heading)


def corners(area: Area) -> dict[str, str]:
    return {"first": cell_name(area.corner), "last": cell_name((area.columns[-1], area.rows[-1]))}


def game_picture(
    game: Game,
    area: Area | None = None,
    named: Collection[Cell] | None = None,
    *,
    covered: bool = False,
) -> Picture:
    """Draw a live game. The `named` cells show their names: by default, those next to open ones.

    With `covered`, a game that is lost still shows only what was opened.
    """
    board, grid = game.board, game.board.grid
    size = {"width": board.width, "height": board.height}
    if game.outcome and not covered:
        alt_text = phrase("A {width}×{height} minesweeper game, with every mine shown.", **size)
    else:
        alt_text = sentences(
            phrase("A {width}×{height} minesweeper game.", **size),
            phrase(
                "Open cells: {cells}. Flags: {flags}.",
                cells=game.safe_cells_open,
                flags=game.flagged.bit_count(),
            ),
        )
    if named is None:
        named = [] if game.outcome else grid.cells(grid.grow(game.opened))
    faces = game_faces(game, area, covered=covered)
    names = {cell: cell_name(cell) for cell in named if cell not in faces}
    return draw(board.width, board.height, faces, {}, alt_text, names, area)


def game_faces(
    game: Game, area: Area | None = None, *, covered: bool = False
) -> dict[Cell, Face | int]:
    board, cells = game.board, game.board.grid.cells
    blasts = dict.fromkeys(cells(game.exploded | game.hit), Face.EXPLODED)
    if game.outcome in (Outcome.BOOM, Outcome.GAVE_UP) and not covered:
        wrong = dict.fromkeys(cells(game.flagged & board.safe), Face.WRONG_FLAG)
        return {**uncovered_faces(board), **wrong, **blasts}
    flagged = board.layout if game.outcome is Outcome.CLEARED else game.flagged
    in_view = area.layer(board.grid) if area else board.grid.everything
    seen = Position.seen(
        board.grid, board.layout, game.opened & board.safe & in_view, flagged & in_view
    )
    return {**seen_faces(seen), **blasts}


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
    named: Mapping[Cell, str] | None = None,
    area: Area | None = None,
) -> Picture:
    """Draw a whole board, or one `area`. Cells that are not in `faces` are drawn hidden.

    The `named` cells show a short text. The `alt_text` is followed by the rows in words.
    """
    area = area or Area(range(width), range(height))
    image, _ = drawn(faces, marks, named or {}, area)
    return Picture(as_png(image), described(alt_text, faces, area))


def drawn(
    faces: Mapping[Cell, Face | int],
    marks: Mapping[Cell, Mark],
    named: Mapping[Cell, str],
    area: Area,
    own: Own | None = None,
) -> tuple[Image.Image, int]:
    """Draw an area of a board. Returns the image, and the size of its tiles."""
    columns, rows = area
    longest = max(len(columns), len(rows))
    # A player's own tiles take four times the memory of ours, so they are drawn small sooner.
    most_at_full_size = LEGIBLE_COLUMNS if own else MAX_SIDE
    sizes = (9, 64), (most_at_full_size, 40), (MAX_SIDE, 24)
    size = next((size for most, size in sizes if longest <= most), 16)
    left, top = columns[0] - 1, rows[0] - 1

    def cell(x: int, y: int) -> Lines:
        if (x, y) in named:
            return lines_of(named_tile, named[x, y], size, marks.get((x, y)))
        return lines_of(tile, faces.get((x, y), Face.HIDDEN), marks.get((x, y)), size)

    def framed(name: str, tiles: Iterable[Lines]) -> list[Lines]:
        return [edge := lines_of(label, name, size), *tiles, edge]

    letters = framed("", (lines_of(label, column_name(x), size) for x in columns))
    image = mosaic(
        [letters, *(framed(str(y + 1), (cell(x, y) for x in columns)) for y in rows), letters]
    )
    if own:
        image = image.convert("RGB")
        for x, y in filter(area.holds, own.keys() - marks.keys() - named.keys()):
            image.paste(own[x, y].resize((size, size)), ((x - left) * size, (y - top) * size))
        border(image, area.places(filter(area.holds, marks)), size)
    return image, size


def as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
