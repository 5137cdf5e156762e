"""What the reader saw, as plain data that can pass from its process to the bot's."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import product

from PIL import Image

from bot.game import Cell, UserError
from bot.game.view import SIDES
from bot.text import phrase

FORMATS = "PNG", "JPEG", "WEBP", "GIF", "BMP"
MAX_BYTES = 20 * 2**20
MAX_PIXELS = 40_000_000


class Problem(StrEnum):
    BROKEN = auto()
    TOO_LARGE = auto()
    TOO_MUCH_WORK = auto()
    NO_GAME = auto()
    UNCLEAR = auto()


_SENTENCES = {
    Problem.BROKEN: phrase(
        "I can't open that file as a picture. Send a PNG, JPEG, WebP, GIF or BMP."
    ),
    Problem.TOO_LARGE: phrase(
        "That picture is too large: I read up to 20 MB and 40 megapixels. Crop it to the board."
    ),
    Problem.TOO_MUCH_WORK: phrase(
        "I couldn't finish reading that picture. Crop it to the board, and try again."
    ),
    Problem.NO_GAME: phrase(
        "I can't find a minesweeper game in that picture. Send a screenshot that shows some "
        "open numbers."
    ),
    Problem.UNCLEAR: phrase(
        "I can't read that picture as a minesweeper game. Send a sharp screenshot, with nothing "
        "drawn over the board."
    ),
}


class Unreadable(UserError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(_SENTENCES[problem])
        self.problem = problem


@dataclass(frozen=True)
class Part:
    """One rectangle of cells. A board that takes several messages has several."""

    rows: list[str]  # a digit, `#` hidden, `F` a flag, `*` a mine, or `?` where it is unclear
    box: list[float]  # in the picture's own pixels
    cut: list[str]  # the sides past which the board may go on
    goes_on: list[str]  # those of them past which it plainly does
    is_chat: bool = False


@dataclass(frozen=True)
class Sighting:
    parts: list[Part]  # from the top, all equally wide
    tile: int
    pixels: bytes  # of the parts alone, in RGB, with cells `tile` pixels square

    @property
    def rows(self) -> list[str]:
        return [row for part in self.parts for row in part.rows]

    @property
    def cut(self) -> list[str]:
        return [side for side in SIDES if any(side in part.cut for part in self._along(side))]

    @property
    def goes_on(self) -> list[str]:
        return [side for side in SIDES if any(side in part.goes_on for part in self._along(side))]

    def _along(self, side: str) -> list[Part]:
        return {"top": self.parts[:1], "bottom": self.parts[-1:]}.get(side, self.parts)

    def tiles(self) -> dict[Cell, Image.Image]:
        """Cut out the image of each cell, as the picture shows it."""
        side, rows = self.tile, self.rows
        image = Image.frombytes("RGB", (len(rows[0]) * side, len(rows) * side), self.pixels)
        return {
            (x, y): image.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))
            for x, y in signs_of(rows)
        }


def signs_of(rows: list[str]) -> dict[Cell, str]:
    return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


def around(cell: Cell) -> list[Cell]:
    """List a cell's eight neighbours, whether or not they are on the board."""
    return [(cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
