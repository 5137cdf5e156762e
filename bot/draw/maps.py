"""A small map of a whole board, which shows where a part of it lies."""

from collections.abc import Collection

from PIL import Image, ImageDraw

from bot.game import Cell, Position
from bot.game.areas import Area

# These are in the tiles' palette.
_FRAME, _HIDDEN, _OPEN, _VIEW, _MOVE = "#30343b", "#6d7580", "#ececec", "#ffe566", "#00cc00"
_MARGIN = 3


def with_map(
    image: Image.Image, size: int, position: Position, area: Area, move: Collection[Cell]
) -> Image.Image:
    """Put a small map of the whole board under the picture of one `area`."""
    top, room = image.height - size, 2 * size - 1
    taller = image.crop((0, 0, image.width, top + room))
    pen = ImageDraw.Draw(taller)
    pen.rectangle((0, top, taller.width, taller.height), _FRAME)
    dot = min((room - 2 * _MARGIN) // position.height, (image.width - size) // position.width)
    left, top = (image.width - dot * position.width) // 2, top + (room - dot * position.height) // 2

    def box(first: Cell, last: Cell, margin: int = 0) -> tuple[int, int, int, int]:
        right, bottom = left + (last[0] + 1) * dot - 1, top + (last[1] + 1) * dot - 1
        return (
            left + first[0] * dot - margin,
            top + first[1] * dot - margin,
            right + margin,
            bottom + margin,
        )

    board = Image.new("1", (position.width, position.height))
    board.putdata(
        [(x, y) in position.numbers for y in range(board.height) for x in range(board.width)]
    )
    pen.rectangle(box((0, 0), (position.width - 1, position.height - 1)), _HIDDEN)
    pen.bitmap((left, top), board.resize((board.width * dot, board.height * dot)), _OPEN)
    for cell in move:
        pen.rectangle(box(cell, cell), _MOVE)
    ends = area.corner, (area.columns[-1], area.rows[-1])
    pen.rectangle(box(*ends, _MARGIN), outline="black", width=_MARGIN + 1)
    pen.rectangle(box(*ends, _MARGIN), outline=_VIEW, width=_MARGIN)
    return taller
