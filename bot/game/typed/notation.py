"""Reads moves as players type them: `B3 c4, 5d flag E6 E7 open F1`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid, cell_name, column_name
from bot.game.live import Action, Move
from bot.game.typed.word_order import ARTICLE, WordOrder, quoted, unclear
from bot.game.wording import phrase

MAX_LENGTH = 400

_WORDS = {
    **dict.fromkeys(["dig", "d", "open", "o"], Action.DIG),
    **dict.fromkeys(["flag", "f", "🚩"], Action.FLAG),
    **dict.fromkeys(["unflag", "u"], Action.UNFLAG),
    **dict.fromkeys(["chord", "c"], Action.CHORD),
}
_CELL = re.compile(r"([a-z]{1,2})([0-9]{1,3})|([0-9]{1,3})([a-z]{1,2})")
# Columns past Z begin with A, which is no word, so `fH6` can only be a flag on H6.
_JOINED_CELL = re.compile(r"a?[a-z][0-9]{1,3}")
_SPACED_CELL = re.compile(r"\b([^\W\d_]{1,2})[ -]([0-9]+)\b")
_CLAUSE = re.compile(r"[^,;.\n、。।]+")
_WORD = re.compile(r"[^\s:\u200b\ufeff]+")
# Cyrillic, then Greek. Greek's small η, ν, μ and υ are left out: they look like other columns.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεζικορτχ",
    "abekmhopctyxijs" * 2 + "abezhikmnoptyx" + "abezikoptx",
)


@dataclass(frozen=True)
class Vocabulary:
    """Other languages' words for moves. Those in `may_follow` may come after their cells."""

    actions: Mapping[str, Action] = field(default_factory=dict)
    may_follow: frozenset[str] = frozenset()


def moves_in(text: str, grid: Grid, vocabulary: Vocabulary) -> list[Move]:
    """Read typed moves. Cells are opened until a word says otherwise.

    Raises `UserError` at the first bad move, and for a batch that could be read in two ways.
    """
    if len(text) > MAX_LENGTH:
        raise UserError(phrase("That is over {most} characters of moves.", most=MAX_LENGTH))
    text = _SPACED_CELL.sub(r"\1\2", as_typed(text))
    clauses = [words for clause in _CLAUSE.findall(text) if (words := _WORD.findall(clause))]
    if not clauses:
        raise UserError(phrase("Name at least one cell, such as B3."))
    known = {**vocabulary.actions, **_WORDS}
    order = WordOrder(known, {*vocabulary.may_follow - _WORDS.keys(), "🚩"})
    parted = [[part for word in clause for part in _parted(word, order)] for clause in clauses]
    return list(_moves(order.words_first(parted), grid, known))


def as_typed(text: str) -> str:
    """Give each letter one spelling.

    Turkish has two kinds of i, which change case oddly.
    """
    return unicodedata.normalize("NFKC", text).replace("İ", "I").replace("ı", "i")


def _moves(words: list[str], grid: Grid, known: Mapping[str, Action]) -> Iterator[Move]:
    action, in_doubt = Action.DIG, ""
    for word in words:
        if said := known.get(word.lower()):
            action, in_doubt = said, ""
        elif joined := _joined(word, known):
            own, cell, word_first = joined
            yield Move(own, _read_cell(cell, grid))
            # `f H6 H7` flags both, so `fH6 H7` might too.
            in_doubt = word if word_first and own is not action else in_doubt
        elif in_doubt:
            raise unclear(word, in_doubt)
        else:
            yield Move(action, _read_cell(word, grid))


def _parted(word: str, order: WordOrder) -> list[str]:
    """Split a word from the last of several cells: `B3 C4旗` is about both of them."""
    if joined := _joined(word, order.known):
        _, cell, word_first = joined
        name = word.removesuffix(cell) if word_first else word.removeprefix(cell)
        if name.lower() in order.may_follow or (word_first and _in_latin(name) == ARTICLE):
            return [name, cell] if word_first else [cell, name]
    return [word]


def _joined(word: str, known: Mapping[str, Action]) -> tuple[Action, str, bool] | None:
    """A word that is joined to a cell: its action, the cell, and whether the word comes first."""
    for cut in range(1, len(word)):
        for name, cell, word_first in (
            (word[:cut], word[cut:], True),
            (word[cut:], word[:cut], False),
        ):
            action = known.get(name.lower()) or _WORDS.get(_in_latin(name))
            if action and _JOINED_CELL.fullmatch(_in_latin(cell)):
                return action, cell, word_first
    return None


def _in_latin(word: str) -> str:
    return word.translate(_LOOK_ALIKES).lower()


def _read_cell(word: str, grid: Grid) -> Cell:
    match = _CELL.fullmatch(_in_latin(word))
    if not match:
        raise UserError(
            phrase(
                "I can't read {word}. Use cells like B3, and the words open, flag or unflag.",
                word=quoted(word),
            )
        )
    letters, row = (match[1] or match[4]).upper(), int(match[2] or match[3])
    columns = [column_name(x) for x in range(grid.width)]
    if letters not in columns or not 1 <= row <= grid.height:
        last = cell_name((grid.width - 1, grid.height - 1))
        raise UserError(
            phrase(
                "{word} is off the board, which runs from A1 to {last}.",
                word=quoted(word),
                last=last,
            )
        )
    return columns.index(letters), row - 1
