"""A board, or a sheet of bubble wrap, as cells behind spoiler tags."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.game import Board, Cell, Level, cell_name
from bot.game.codes import write_code
from bot.game.daily import daily_number
from bot.render.markdown import MAX_CHARACTERS, as_text, code_block, counted, spoiler
from bot.render.split import Sheet


class Style(StrEnum):
    EMOJI = "emoji"
    TEXT = "text"


DEFAULT_MINE = "💣"
TEXT_MINE = "＊"
# By neighbour count. Within a style all are equally wide, or width would give the mines away.
NUMBERS: dict[str, tuple[str, ...]] = {
    Style.EMOJI: ("⬜", *(f"{count}\ufe0f\u20e3" for count in range(1, 9))),
    Style.TEXT: tuple("－１２３４５６７８"),
}
PHONE_COLUMNS = 10


@dataclass(frozen=True)
class Look:
    """How a board is shown, as opposed to what is on it."""

    style: str = Style.EMOJI
    mine: str = DEFAULT_MINE
    covered: bool = False
    day: date | None = None  # of a daily puzzle

    @property
    def mine_symbol(self) -> str:
        return TEXT_MINE if self.style == Style.TEXT else self.mine


def board_sheet(board: Board, look: Look) -> Sheet:
    revealed = set() if look.covered else set(board.grid.cells(board.opening))
    mines = board.mines

    def show(cell: Cell) -> str:
        symbol = look.mine_symbol if cell in mines else NUMBERS[look.style][board.number(cell)]
        return symbol if cell in revealed else spoiler(symbol)

    rows = [[show((x, y)) for x in range(board.width)] for y in range(board.height)]
    room = MAX_CHARACTERS - len(code_block(""))  # so that Copy can fence each message
    return Sheet(_header(board, look), rows, code_line(write_code(board)), room)


def bubble_sheet(width: int, height: int, word: str) -> Sheet:
    return Sheet("**Bubble wrap** · tap to pop", [[spoiler(as_text(word))] * width] * height)


def summary(board: Board) -> str:
    """Size, mines and level, in a few words."""
    promise = "may need guesses" if board.logic == Level.LUCK else "no guessing"
    mines = counted(board.mine_count, "mine")
    return f"{board.width}×{board.height} · {mines} · {board.logic}, {promise}"


def code_line(code: str) -> str:
    return f"-# Code `{code}`"


def _title(day: date | None) -> str:
    if day is None:
        return "**Minesweeper**"
    number = daily_number(day)
    return f"**Daily minesweeper{f' #{number}' if number > 0 else ''}** · {day.isoformat()}"


def _header(board: Board, look: Look) -> str:
    lines = [f"{_title(look.day)} · {summary(board)}"]
    if look.covered:
        x, y = board.start
        lines.append(f"Start at {cell_name(board.start)}: column {x + 1}, row {y + 1}.")
    if board.width > PHONE_COLUMNS:
        lines.append("Wide board: rows may wrap on phones.")
    return "\n".join(lines)
