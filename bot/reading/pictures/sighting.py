"""What the reader saw, as plain data that can pass from its process to the bot's."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from PIL import Image

from bot.game import Cell, UserError
from bot.game.view import SIDES
from bot.text import phrase, sentences

MAX_BYTES = 20 * 2**20
MAX_PIXELS = 52_000_000


class Problem(StrEnum):
    BROKEN = auto()
    TOO_LARGE = auto()
    TOO_LARGE_FOR_ITS_FORMAT = auto()
    TOO_LONG = auto()
    TOO_MUCH_WORK = auto()
    NO_GAME = auto()
    OTHER_PUZZLE = auto()
    UNCLEAR = auto()
    NO_FIT = auto()
    ALL_OPEN = auto()
    WRAPPED = auto()
    COVERED = auto()


_TYPE_IT = phrase(
    "You can also type the board as a message, with `?` for each hidden cell, and use **Check "
    "board** on that."
)
_SENTENCES = {
    Problem.BROKEN: phrase("I can't open that file as a picture. Send a PNG or a JPEG."),
    Problem.TOO_LARGE: phrase(
        "That picture is too large: I read up to 20 MB and 50 megapixels. Crop it to the board."
    ),
    Problem.TOO_LARGE_FOR_ITS_FORMAT: phrase(
        "I read HEIC up to 24 megapixels, AVIF up to 12 and WebP up to 8. Crop that picture to the "
        "board, or send it as a JPEG."
    ),
    Problem.TOO_LONG: phrase("That animation is too long. Send a screenshot of its last frame."),
    Problem.TOO_MUCH_WORK: phrase(
        "I couldn't finish reading that picture. Crop it to the board, and try again."
    ),
    Problem.NO_GAME: phrase("I can't find a minesweeper board with open numbers in that picture."),
    Problem.OTHER_PUZZLE: phrase("I see a grid, but it doesn't look like minesweeper to me."),
    Problem.UNCLEAR: phrase("I see a grid, but there are too many cells that I can't make out."),
    Problem.NO_FIT: phrase(
        "The numbers that I read can't all be right. I have misread some, or the game has other "
        "rules."
    ),
    Problem.ALL_OPEN: phrase(
        "That game is over and every cell shows, so I can't tell what was hidden before."
    ),
    Problem.WRAPPED: phrase(
        "The rows of that board wrap, as it is too wide for your screen. Turn your phone sideways "
        "for a new screenshot, or use `size: phone` for a board that fits."
    ),
    Problem.COVERED: phrase(
        "Something covers a part of the board, such as the game's dialog. Close it or move it "
        "aside, and send a new screenshot. If you can't, send one from before your last move."
    ),
}
_NOT_THE_FILES_FAULT = Problem.NO_GAME, Problem.OTHER_PUZZLE, Problem.UNCLEAR, Problem.NO_FIT


class Unreadable(UserError):
    def __init__(self, problem: Problem) -> None:
        way_on = _TYPE_IT if problem in _NOT_THE_FILES_FAULT else ""
        super().__init__(sentences(_SENTENCES[problem], way_on))
        self.problem = problem


@dataclass(frozen=True)
class Part:
    """One rectangle of cells. A board that takes several messages has several."""

    # A digit, `#` hidden, `F` a flag or `?` unclear. In a lost game, `*` is a mine, `X` the one
    # that went off and `W` a wrong flag.
    rows: list[str]
    box: list[float]  # in the picture's own pixels
    cut: list[str]  # the sides past which the board may go on
    goes_on: list[str]  # those of them past which it plainly does
    is_chat: bool = False
    is_other: bool = False  # it looks like some other puzzle
    is_wrapped: bool = False
    is_covered: bool = False  # by more than a pointer or a button


class Tally(NamedTuple):
    """The number of mines that a picture shows."""

    number: int
    is_total: bool = False  # or else it is the mines left
    is_whole: bool = False  # it shows that all of the board is in the picture


@dataclass(frozen=True)
class Sighting:
    parts: list[Part]  # from the top, all equally wide
    tile: int
    pixels: bytes  # of the parts alone, in RGB, with cells `tile` pixels square
    tally: Tally | None = None

    @property
    def rows(self) -> list[str]:
        return [row for part in self.parts for row in part.rows]

    @property
    def is_chat(self) -> bool:
        return all(part.is_chat for part in self.parts)

    @property
    def cut(self) -> list[str]:
        return [side for side in SIDES if any(side in part.cut for part in self._along(side))]

    @property
    def goes_on(self) -> list[str]:
        return [side for side in SIDES if any(side in part.goes_on for part in self._along(side))]

    def _along(self, side: str) -> list[Part]:
        return {"top": self.parts[:1], "bottom": self.parts[-1:]}.get(side, self.parts)

    def image(self) -> Image.Image:
        size = len(self.rows[0]) * self.tile, len(self.rows) * self.tile
        return Image.frombytes("RGB", size, self.pixels)

    def tiles(self) -> dict[Cell, Image.Image]:
        """Cut out the image of each cell, as the picture shows it."""
        side, image = self.tile, self.image()
        return {
            (x, y): image.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))
            for x, y in signs_of(self.rows)
        }


def signs_of(rows: list[str]) -> dict[Cell, str]:
    return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


def around(cell: Cell) -> list[Cell]:
    """List a cell's eight neighbours, whether or not they are on the board."""
    return [(cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
