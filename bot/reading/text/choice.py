"""Lists the ways to read a text, and chooses one: a whole board, or an unfinished game."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.chat.markdown import code_block
from bot.chat.shapes import find_code
from bot.game import UserError, cell_name
from bot.game.codes import is_code, read_layout
from bot.game.formats import Layout, read_form
from bot.game.formats.layout import WholeBoard
from bot.game.grid import Grid, Layer
from bot.game.view import Unfinished, View
from bot.reading.text.blocks import Block, blocks_in
from bot.reading.text.cells import NUMBERS, Written, one_sign_each
from bot.reading.text.counts import fits_its_total, with_count
from bot.reading.text.exercises import contest_rows
from bot.reading.text.games import Interpretation, games_in
from bot.reading.text.lines import Line, PartOfABoard
from bot.reading.text.rectangles import Shape
from bot.reading.text.rows import MAX_CHARACTERS, TOO_LONG, Reading, read_rows
from bot.reading.text.signs import FLAGS, HIDDEN, HIDDEN_OR_BLANK, MINES, NEVER_MINES
from bot.reading.text.symbols import meaning_of
from bot.reading.text.tidying import tidied
from bot.text import lines, phrase

_LEFT_OUT = phrase("I left out what seemed to be labels, decoration or a solution.")
_UNCLEAR = phrase("I can't be sure how to read that game, and a wrong guess could cost you a mine.")
_EXAMPLE = lines(
    phrase("For a game that you are stuck on, write rows of equal length, like this:"),
    code_block("Mines: 3\n0 1 ? ?\n0 1 F ?\n0 1 ? ?"),
    phrase("Use `?` for a hidden cell, `0` for a blank and `F` for a flag."),
)
# A reading is taken only if every other is odder by this much.
_CLEAR_LEAD = 2
# A reading as odd as this more likely comes of a slip in the text.
_TOO_ODD = 6
_OFTEN_MINES = frozenset("🟥xX")


class UnfinishedGame(NamedTuple):
    view: View
    why_not_whole: str = ""


def read_text(text: str) -> WholeBoard | UnfinishedGame:
    """Raises `UserError` with the reason if there is no board, or no telling what it is."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(TOO_LONG)
    text = re.sub("[\u00a0\u202f]", " ", text).replace("\ufeff", "")
    if stated := _in_a_known_form(text):
        return stated
    if "||" in text:  # a spoiler board has every cell in its text
        return _whole_board(text)
    text = tidied(text)
    blocks = blocks_in(text)
    games = [game for block in blocks if not block.stray for game in games_in(block)]
    games.sort(key=lambda game: game.oddness)
    best, why = next(iter(games), None), _why_not_rows(blocks)
    view = best and with_count(best.view, best.block.remarks)
    if not best or not view or _is_whole(replace(best, view=view)):
        if why:
            raise UserError(lines(why, _EXAMPLE))
        return _whole_in_the_open(text, best)
    rivals = (game for game in games if game.oddness < best.oddness + _CLEAR_LEAD)
    if (best.fits and best.oddness >= _TOO_ODD) or any(game.view != best.view for game in rivals):
        raise UserError(lines(why or _UNCLEAR, _EXAMPLE))
    return UnfinishedGame(view)


def _why_not_rows(blocks: list[Block]) -> str:
    """Name a line that is all that keeps the others from being a game."""
    for block in sorted(blocks, key=lambda block: -len(block.cells.rows)):
        if block.stray and not block.cells.doubt and " " not in "".join(block.cells.rows):
            game = min(games_in(block), key=lambda game: game.oddness, default=None)
            if game and _is_plainly_a_game(game):
                return phrase(
                    "Line {line} looks like a row, but doesn't match the others.", line=block.stray
                )
            break
    return ""


def _in_a_known_form(text: str) -> WholeBoard | UnfinishedGame | None:
    if is_code(text):
        return _of_code(text, {})
    try:
        # A form on one line may itself be in a spoiler.
        layout = read_form(text) if text.count("||") <= 2 else None
    except Unfinished as game:
        return UnfinishedGame(game.view, why_not_whole=game.text)
    return WholeBoard(layout) if layout else None


def _is_whole(game: Interpretation) -> bool:
    """Whether the signs are better taken for mines, even if some numbers are then wrong."""
    grid, covered, numbers = game.view.grid, game.covered, game.view.numbers
    if game.fits and _is_plainly_a_game(game):
        return False
    sign, whole = game.hidden_sign, _as_whole(game.block)
    if whole and _has_one_blank(game.block, whole.meaning.layout):
        mines, misfits = whole.meaning.layout.mines, whole.meaning.misfits
        if game.view.total not in (None, mines.bit_count()) and fits_its_total(game.view):
            return False
        is_a_slip = 8 * misfits <= len(numbers) or (misfits == 1 and not _has_depth(grid, covered))
        if not misfits or (is_a_slip and mines != covered and not _has_depth(grid, mines)):
            return True
    wrong = len(Layout(grid, covered, numbers=numbers).wrong_numbers())
    if sign in NEVER_MINES or sign in FLAGS:
        return sign in FLAGS
    if _has_depth(grid, covered):
        return not game.fits and sign not in HIDDEN | HIDDEN_OR_BLANK
    if not game.fits:
        return wrong == 1 or sign != "#"
    if game.view.flags:
        return False
    if sign in MINES or not (sign.isascii() or sign in HIDDEN | HIDDEN_OR_BLANK):
        return 2 * wrong <= sum(map(bool, numbers.values()))
    return wrong == 1 and (sign in _OFTEN_MINES or sign not in HIDDEN | HIDDEN_OR_BLANK)


def _is_plainly_a_game(game: Interpretation) -> bool:
    grid, signs = game.view.grid, {*"".join(game.block.cells.rows)}
    # No board is nearly all mines, though one number among them always fits.
    is_mostly_covered = 3 * game.covered.bit_count() > 2 * grid.width * grid.height
    if is_mostly_covered and not signs & (MINES | FLAGS):
        return True
    # With a blank of its own, a sign such as `-` or ⬜ is left with one meaning.
    has_a_blank = 0 in game.view.numbers.values()
    hidden = HIDDEN | (HIDDEN_OR_BLANK if has_a_blank else set())
    may_be_a_mine = game.hidden_sign in _OFTEN_MINES and not game.view.flags
    return game.hidden_sign in hidden and not may_be_a_mine and _has_a_move(game)


def _has_a_move(game: Interpretation) -> bool:
    """Whether some covered cell may be safe: it touches no number, or they can't all be mines."""
    grid, covered, numbers = game.view.grid, game.covered, game.view.numbers
    return _has_depth(grid, covered) or bool(Layout(grid, covered, numbers=numbers).wrong_numbers())


def _has_depth(grid: Grid, cells: Layer) -> bool:
    """Whether one of the cells touches only others of them. Mines seldom lie so thick."""
    return bool(cells & ~grid.grow(grid.everything ^ cells))


def _as_whole(block: Block) -> Reading | None:
    rows = [
        [Written(sign.upper().strip() or "0", False) for sign in row] for row in block.cells.rows
    ]
    meaning = meaning_of(rows)
    return Reading(Shape(rows), meaning) if meaning else None


def _has_one_blank(block: Block, layout: Layout) -> bool:
    """Whether its safe cells are just digits and one sign, which no game uses for hidden cells."""
    safe = layout.grid.cells(layout.grid.everything ^ layout.mines)
    shown = {(block.cells.rows[y][x], layout.numbers.get((x, y), 0)) for x, y in safe}
    blanks = {(sign, number) for sign, number in shown if sign not in NUMBERS}
    return len(blanks) < 2 and not any(sign in HIDDEN or number for sign, number in blanks)


def _whole_in_the_open(text: str, game: Interpretation | None) -> WholeBoard:
    doubt = ""
    if game and game.fits and game.hidden_sign not in MINES | FLAGS and _has_a_move(game):
        doubt = phrase(
            "I took the symbol at {cell} for a mine. "
            "If it is a hidden cell, write `?` in its place.",
            cell=cell_name(game.view.grid.cells(game.covered)[0]),
        )
    # The reader of whole boards takes no space for a cell, but it does forgive legends.
    if game and " " in "".join(game.block.cells.rows) and (whole := _as_whole(game.block)):
        return WholeBoard(whole.meaning.layout, doubt=doubt)
    try:
        board = _whole_board(contest_rows(text))
    except UserError as error:
        if game and (whole := _as_whole(game.block)) and not whole.meaning.misfits:
            return WholeBoard(whole.meaning.layout)
        raise UserError(lines(error.text, _EXAMPLE)) from None
    if (board.note or not game) and _could_be_a_game(text, board):
        raise UserError(lines(_UNCLEAR, _EXAMPLE))
    return board._replace(doubt=doubt)


def _could_be_a_game(text: str, board: WholeBoard) -> bool:
    """Whether a board that was read forgivingly may be an unfinished game with a slip in it."""
    layout = board.layout
    has_hidden_signs = any(text.count(sign) > len(text.splitlines()) for sign in "?❓❔")
    is_odd = has_hidden_signs or _has_depth(layout.grid, layout.mines)
    if not _shows_mines(text):
        return is_odd or not layout.mines or bool(layout.wrong_numbers())
    return is_odd and bool(board.note or layout.wrong_numbers())


def _shows_mines(text: str) -> bool:
    return not MINES.isdisjoint(one_sign_each(text))


def _whole_board(text: str) -> WholeBoard:
    try:
        shape, meaning = read_rows(text)
    except PartOfABoard as part:
        if code := find_code(text):
            return _of_code(code, part.rows)
        raise
    grid, note = meaning.layout.grid, _LEFT_OUT if shape.has_lost_a_line else ""
    revealed = grid.layer(
        (x, y) for y, row in enumerate(shape.rows) for x, c in enumerate(row) if not c.hidden
    )
    if revealed == grid.everything:
        return WholeBoard(meaning.layout, note=note)
    blanks = grid.cells(revealed & ~grid.grow(meaning.layout.mines))
    return WholeBoard(replace(meaning.layout, start=blanks[0] if blanks else None), revealed, note)


def _of_code(code: str, rows: Mapping[int, Line]) -> WholeBoard:
    """Open a board from its code, with the numbers of the `rows` that came with it to check."""
    board = read_layout(code)
    symbols = {(x, y): piece.symbol for y in sorted(rows) for x, piece in enumerate(rows[y].pieces)}
    safe = symbols.keys() & board.grid.cells(board.safe)
    numbers = {c: int(symbols[c]) if symbols[c] in NUMBERS else 0 for c in symbols if c in safe}
    return WholeBoard(Layout(board.grid, board.layout, board.start, numbers), board.opening)
