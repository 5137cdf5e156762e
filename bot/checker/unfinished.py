"""Tells an unfinished game from a whole board with wrong numbers, and reads its symbols."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.checker.cells import BLANKS, NUMBERS
from bot.checker.lines import lines_of
from bot.checker.rectangles import Shape, shapes_of
from bot.checker.symbols import places_of
from bot.checker.totals import stated_count
from bot.game import Position, UserError, analyse, cell_name
from bot.game.formats import Layout
from bot.game.formats.views import Unfinished, View
from bot.game.grid import Grid, Layer, indices
from bot.text import phrase, sentences

_MINES = frozenset("💣💥*")
_FLAGS = frozenset("🚩⛳🏴🏳🏁⚑⚐FP!")
_NEVER_MINES = frozenset("?？❓❔HU")
_USUALLY_HIDDEN = frozenset("#-_■□█▓▒░🟩🟫🟪🟨🟧🟥.") | BLANKS | _NEVER_MINES
_OFTEN_MINES = frozenset("#🟥")
# Where either of two symbols could be the blank, the one that comes first here is.
_LIKELIEST_BLANKS = ".-_⬜□▫◽◻⬛"
_MOST_SYMBOLS = 3
_MOST_READINGS = 3
_MOST_LINES = 300  # for 50 rows, with rules between them and some words round them
# Unspaced, these would be taken for words or for emphasis.
_TIGHT_ROW = re.compile(
    r"(?im)^[ \t]*+(?=.*[0-8])[-_#?!.0-8fhpux]{3,}+[ \t]*+$|^[ \t]*+[fhux_]{3,}+[ \t]*+$"
)


@dataclass(frozen=True)
class _Guess:
    grid: Grid
    numbers: dict[int, int]  # by bit index, blanks too
    hidden: str
    covered: Layer
    flags: Layer
    blanks: Layer  # those that have a symbol other than 0

    @cached_property
    def position(self) -> Position:
        numbers = {self.grid.cell(at): number for at, number in sorted(self.numbers.items())}
        return Position(self.grid.width, self.grid.height, numbers)

    @cached_property
    def fits(self) -> bool:
        return analyse(self.position).consistent is not False

    @cached_property
    def wrong(self) -> int:
        """How many numbers would be, if every covered cell were a mine."""
        return len(Layout(self.grid, self.covered, numbers=self.position.numbers).wrong_numbers())

    @cached_property
    def oddities(self) -> int:
        """Numbers with too few hidden cells round them, and blanks with any."""
        touching = ((n, self.grid.near[at] & self.covered) for at, n in self.numbers.items())
        return sum(n > cells.bit_count() if n else bool(cells) for n, cells in touching)


def raise_if_unfinished(text: str) -> str:
    """Raises `Unfinished` if the text is better read so than as a whole board.

    Where it could be either, returns a note on how it was taken.
    """
    if "||" in text:
        return ""  # a spoiler board has every cell in its text
    if text.count("\n") > _MOST_LINES:
        return ""
    counts = {line: stated_count(line) for line in text.splitlines()}
    # A line that counts the mines may be a title that looks like a row, or a row with a legend.
    untitled = "\n".join(line for line in text.splitlines() if not counts[line])
    shapes = [shape for rows in dict.fromkeys([text, untitled]) for shape in _shapes(rows)]
    guesses = [each for shape in shapes for each in _guesses(shape)]
    guess = _likeliest(guesses)
    if guess is None or guess.hidden in _FLAGS:
        return ""
    if not _is_unfinished(guess):
        return _taken_for_mines(guess) if guess.fits else ""
    flags = frozenset(guess.grid.cells(guess.flags))
    count, is_less_flags = next(filter(None, counts.values()), (None, False))
    total = None if count is None else count + is_less_flags * len(flags)
    raise Unfinished(View(guess.grid, guess.position.numbers, flags, total), note=_note(guess))


def _likeliest(guesses: list[_Guess]) -> _Guess | None:
    if not guesses or any(not guess.wrong for guess in guesses):
        return None
    guesses = sorted(guesses, key=lambda guess: guess.oddities)
    tied = [each for each in guesses[:_MOST_READINGS] if each.oddities == guesses[0].oddities]
    return next((each for each in tied if each.fits), tied[0])


def _shapes(text: str) -> Iterator[Shape]:
    spaced = _TIGHT_ROW.sub(lambda row: " ".join(row[0]), text)
    with contextlib.suppress(UserError):  # the reader of whole boards says what is wrong
        yield from (s for s in shapes_of(lines_of(spaced, bold=False)) if isinstance(s, Shape))


def _guesses(shape: Shape) -> Iterator[_Guess]:
    if min(len(shape.rows), len(shape.rows[0])) < 2:
        return
    grid, places = places_of(shape.rows)
    symbols = places.keys() - NUMBERS - {"0"}
    if symbols & _MINES or len(symbols) > _MOST_SYMBOLS or not places.keys() & NUMBERS:
        return
    may_be_blank = set() if "0" in places else symbols - _FLAGS - _NEVER_MINES
    # Any board fits if its blanks are taken for hidden too, so a symbol that acts as one is one.
    everything = sum(places[symbol] for symbol in symbols)
    has_a_blank = any(
        everything != places[symbol]
        and not grid.grow(places[symbol]) & (everything ^ places[symbol])
        for symbol in may_be_blank
    )
    for blank in [*sorted(may_be_blank, key=_unlike_a_blank), *([] if has_a_blank else ["0"])]:
        covered = {symbol: places[symbol] for symbol in symbols - {blank}}
        if 0 < len(covered) < _MOST_SYMBOLS:
            yield _guess(grid, places, covered, blank)


def _unlike_a_blank(symbol: str) -> tuple[int, str]:
    return (_LIKELIEST_BLANKS + symbol).index(symbol), symbol


def _guess(
    grid: Grid, places: Mapping[str, Layer], covered: Mapping[str, Layer], blank: str
) -> _Guess:
    hidden = max(sorted(covered), key=lambda each: (each not in _FLAGS, covered[each].bit_count()))
    numbers = {
        at: int(symbol) if symbol in NUMBERS else 0
        for symbol in places.keys() - covered.keys()
        for at in indices(places[symbol])
    }
    # A second symbol that looks hidden only marks some cells, as a cursor does.
    flags = sum(covered[symbol] for symbol in covered.keys() - _USUALLY_HIDDEN - {hidden})
    blanks = places[blank] if blank != "0" else 0
    return _Guess(grid, numbers, hidden, sum(covered.values()), flags, blanks)


def _is_unfinished(guess: _Guess) -> bool:
    """As against a whole board whose mines have the symbol that was taken for hidden."""
    grid, covered, numbers = guess.grid, guess.covered, guess.position.numbers
    wrong = guess.wrong
    if guess.hidden in _NEVER_MINES:
        return True
    # Mines seldom lie so thick that one touches no number.
    has_depth = bool(covered & ~grid.grow(grid.everything ^ covered))
    is_mostly_wrong = 2 * wrong > sum(map(bool, numbers.values()))
    looks_it = guess.hidden in _USUALLY_HIDDEN or bool(guess.flags)
    if guess.fits:
        return has_depth or (looks_it and (wrong > 1 or guess.hidden not in _OFTEN_MINES))
    return has_depth and (looks_it or is_mostly_wrong) and 4 * guess.oddities <= len(numbers) + 4


def _taken_for_mines(guess: _Guess) -> str:
    return phrase(
        "I took the symbol at {cell} for a mine. If it is a hidden cell, write `?` in its place.",
        cell=cell_name(guess.grid.cells(guess.covered & ~guess.flags)[0]),
    )


def _note(guess: _Guess) -> str:
    def first(cells: Layer) -> str:
        return cell_name(guess.grid.cell(next(indices(cells))))

    hidden = first(guess.covered & ~guess.flags)
    notes = [phrase("I took the symbol at {cell} for a hidden cell.", cell=hidden)]
    if guess.blanks:
        notes.append(phrase("I took the one at {cell} for a blank.", cell=first(guess.blanks)))
    if guess.flags:
        notes.append(phrase("I took the one at {cell} for a flag.", cell=first(guess.flags)))
    return sentences(*notes)
