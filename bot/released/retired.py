"""Released helpers that the product no longer uses."""

import re
from dataclasses import dataclass, field
from typing import Self

from bot.checker import UnfinishedGame, read_text
from bot.checker._blocks import blocks_in
from bot.checker._games import games_in
from bot.checker.cells import Kind, Written, pieces_of
from bot.checker.exercises import contest_rows
from bot.checker.margins import Row
from bot.checker.rows import read_rows
from bot.game import UserError
from bot.game.formats.views import Unfinished
from bot.inputs.options import BOARD_HELP, BUBBLE_HELP
from bot.render.spoilers import Look
from bot.spoiler.ids import BoardAction, BoardButton


@dataclass(frozen=True)
class Request:
    """A `BoardButton` with no action."""

    logic: str
    look: Look

    def custom_id(self, action: str) -> str:
        return BoardButton.of(BoardAction(action), self.logic, self.look).custom_id

    @classmethod
    def read(cls, fields: str) -> Self:
        button = BoardButton.read(f"{BoardAction.NEW}:{fields}")
        return cls(button.logic, button.look)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def for_terminal(sentence: str) -> str:
    """Respell Discord's `width: 9` as `--width 9`."""

    def as_flags(match: re.Match[str]) -> str:
        return re.sub(r"(\w+):", r"--\1", match[0][1:-1]) if match[2] else f"--{match[1]}"

    return re.sub(rf"`({'|'.join(BOARD_HELP | BUBBLE_HELP)})(: [^`]+)?`", as_flags, sentence)


@dataclass
class Line:
    cells: list[Written] = field(default_factory=list)
    hidden_count: int = 0
    text_before: bool = False
    text_after: bool = False


def read_line(text: str, *, plain_digits: bool) -> Line:
    line = Line()
    for kind, symbol, run in pieces_of(text):
        is_hidden = kind is Kind.SPOILER and not run and not (symbol.isalpha() and len(symbol) > 1)
        if is_hidden or kind is Kind.SYMBOL or (plain_digits and symbol in {*"012345678"}):
            line.cells.append(Written(symbol, is_hidden))
            line.hidden_count += is_hidden
        elif line.hidden_count:
            line.text_after = True
        else:
            line = Line(text_before=True)
    return line


def find_rows(text: str) -> list[Row]:
    """The rectangle of cells in `text`."""
    return read_rows(text).shape.rows


def raise_if_unfinished(text: str) -> str:
    """Raises `Unfinished` for an unfinished game. Otherwise returns any note on how it was read."""
    try:
        found = read_text(text)
    except UserError:
        return ""
    if isinstance(found, UnfinishedGame):
        raise Unfinished(found.view, note=found.note)
    return found.doubt


def as_plain_rows(text: str) -> str:
    """A contest's board, or one with spaces for blanks, as plain rows. Other text is kept."""
    for block in sorted(blocks_in(text), key=lambda block: block.cells.doubt):
        rows = "\n".join(block.cells.rows)
        if " " in rows and any(game.hidden_sign != " " for game in games_in(block)):
            return rows.replace(" ", "0")
    return contest_rows(text)
