"""Correct: the form in which a player puts right what was read, and what it changes."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace

from bot.advice.areas import cells_named
from bot.chat.markdown import code_block
from bot.chat.message import Box, Form, Item, Menu
from bot.game import Cell, UserError
from bot.game.formats.layout import LONGEST_SIDE
from bot.game.grid import column_name
from bot.game.view import SIDES, Count, View
from bot.inputs.validation import whole_number
from bot.text import label, lines, phrase

_NO_COUNT = phrase("Give the mines left as a whole number, such as 10.")
_NO_CELLS = phrase(
    "Write each cell like `B3=2`. Use `0` for a blank, `F` for a flag and `?` for a hidden cell."
)
_CELL = re.compile(r"([A-Z]{1,2}[0-9]{1,2})(?:\s*[=:]\s*|\s+)([0-8F?#🚩])(?![0-9A-Z])")
_SIGNS, _WIDEST_WITH_GAPS = str.maketrans("#?", "? "), 16


def form(custom_id: str, view: View) -> Form:
    answers = [
        Item(label("menu", "Yes"), "yes"),
        Item(label("menu", "No, it is a part"), "no"),
        Item(label("menu", "It is a part, and the rest is solved"), "solved"),
    ]
    fields: list[Box | Menu] = [
        Box(label("form", "Mines left, as on the game's counter"), "left", "10", 20, False),
        Menu(label("form", "Is that the whole board?"), "whole", answers),
        Box(label("form", "Cells that I read wrongly"), "cells", "B3=2 C4=F D5=?", 400, False),
    ]
    return Form(label("form", "Correct the game"), custom_id, fields, _as_read(view))


def _as_read(view: View) -> str:
    """Write the cells in the signs that the form takes, under the letters of their columns."""
    names = [column_name(x).rjust(1 + (view.grid.width > 26)) for x in range(view.grid.width)]
    heads = [("", letters) for letters in zip(*names, strict=True)]
    rows = [(str(y), row.translate(_SIGNS)) for y, row in enumerate(view.rows, 1)]
    gap = " " * (view.grid.width <= _WIDEST_WITH_GAPS)
    written = "\n".join(f"{name:>2} {gap.join(signs)}" for name, signs in [*heads, *rows])
    return lines(phrase("This is what I read:"), code_block(written))


def corrected(view: View, answers: Mapping[str, str]) -> View:
    """Apply a form's answers. Whatever was left empty stays as it was."""
    signs = _signs(view, answers.get("cells", ""))
    # A total that came from the counter depends on how many flags were read.
    left = view.mines_left if view.given_as in (Count.LEFT, Count.COUNTER) else None
    kind = view.given_as
    if typed := answers.get("left", "").strip():
        left, kind = whole_number(typed), Count.LEFT
        if left is None or abs(left) > LONGEST_SIDE**2:
            raise UserError(_NO_COUNT)
    numbers = {cell: number for cell, number in view.numbers.items() if cell not in signs}
    view = replace(
        view,
        numbers=numbers | {cell: int(sign) for cell, sign in signs.items() if sign.isdigit()},
        flags=view.flags.difference(signs) | {c for c, sign in signs.items() if sign in "F🚩"},
        unclear=view.unclear.difference(signs),
        shown_mines=view.shown_mines.difference(signs),
        fatal=None if view.fatal in signs else view.fatal,
        layout=view.layout.difference(signs)
        if all(map(str.isdigit, signs.values()))
        else frozenset(),
        opened=frozenset(),
    )
    if whole := answers.get("whole"):
        cut = () if whole == "yes" else view.cut or SIDES
        view = replace(
            view,
            cut=cut,
            goes_on=view.goes_on if cut else (),
            is_part=bool(cut),
            is_rest_solved=whole == "solved",
        )
    return view.with_count(left, kind)


def _signs(view: View, typed: str) -> dict[Cell, str]:
    typed = unicodedata.normalize("NFKC", typed).upper()
    if _CELL.sub("", typed).strip(" ,;.、\n"):
        raise UserError(_NO_CELLS)
    found = _CELL.findall(typed)
    return {cells_named(view.grid, [name])[0]: sign for name, sign in found}
