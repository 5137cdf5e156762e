"""Reads moves as players type them: `B3 c4, 5d flag E6 E7 dig F1`."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import chain, pairwise

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid, cell_name, column_name
from bot.game.live import Action, Move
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
_CLAUSE = re.compile(r"[^,;.\n、。]+")
_WORD = re.compile(r"[^\s:\u200b\ufeff]+")
# Cyrillic, then Greek. Greek's small η, ν, μ and υ are left out: they look like other columns.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεζικορτχ",
    "abekmhopctyxijs" * 2 + "abezhikmnoptyx" + "abezikoptx",
)


def read_moves(text: str, grid: Grid, more_words: Mapping[str, Action] | None = None) -> list[Move]:
    """Cells are dug until a word says otherwise.

    Raises `UserError` at the first bad move, and for a batch that could be read in two ways.
    """
    if len(text) > MAX_LENGTH:
        raise UserError(phrase("That is over {most} characters of moves.", most=MAX_LENGTH))
    text = _SPACED_CELL.sub(r"\1\2", unicodedata.normalize("NFKC", text))
    clauses = [words for clause in _CLAUSE.findall(text) if (words := _WORD.findall(clause))]
    if not clauses:
        raise UserError(phrase("Name at least one cell, such as B3."))
    known = {**(more_words or {}), **_WORDS}
    _refuse_words_after_their_cells(clauses, known)

    moves: list[Move] = []
    action, in_doubt = Action.DIG, ""
    for before, word in pairwise(chain([""], *clauses)):
        if said := known.get(word.lower()):
            # In `quitar bandera B3`, the second word only says what is taken off.
            is_object = said is Action.FLAG and known.get(before.lower()) is Action.UNFLAG
            action, in_doubt = action if is_object else said, ""
        elif joined := _joined(word, known):
            own, cell, word_first = joined
            moves.append(Move(own, _read_cell(cell, grid)))
            # `f H6 H7` flags both, so `fH6 H7` might too.
            in_doubt = word if word_first and own is not action else in_doubt
        elif in_doubt:
            raise UserError(
                phrase(
                    "I can't tell what to do with {cell} after {word}. "
                    "Put `dig` or `flag` before it.",
                    cell=_quoted(word),
                    word=_quoted(in_doubt),
                )
            )
        else:
            moves.append(Move(action, _read_cell(word, grid)))
    return moves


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


def _refuse_words_after_their_cells(clauses: list[list[str]], known: Mapping[str, Action]) -> None:
    """In `B3 flag, C4 flag, D5` the player does not mean to dig B3."""

    def action(word: str) -> Action | None:
        return known.get(word.lower())

    words = list(chain(*clauses))
    suspects = [clause[-1] for clause in clauses if len(clause) > 1] + words[-1:]
    # With no commas, the sign is a word that would say nothing new if it came before its cells.
    if not action(words[0]):
        unparted = ([word for word in clause if action(word)] for clause in clauses)
        suspects += [a for said in unparted for a, b in pairwise(said) if action(a) is action(b)]
    if misplaced := next(filter(action, suspects), None):
        raise UserError(
            phrase("{word} goes before its cells, as in `flag B3`.", word=_quoted(misplaced))
        )


def _in_latin(word: str) -> str:
    return word.translate(_LOOK_ALIKES).lower()


def _read_cell(word: str, grid: Grid) -> Cell:
    match = _CELL.fullmatch(_in_latin(word))
    if not match:
        raise UserError(
            phrase(
                "I can't read {word}. Use cells like B3, and dig, flag or unflag.",
                word=_quoted(word),
            )
        )
    letters, row = (match[1] or match[4]).upper(), int(match[2] or match[3])
    columns = [column_name(x) for x in range(grid.width)]
    if letters not in columns or not 1 <= row <= grid.height:
        last = cell_name((grid.width - 1, grid.height - 1))
        raise UserError(
            phrase(
                "{word} is off the board, which runs from A1 to {last}.",
                word=_quoted(word),
                last=last,
            )
        )
    return columns.index(letters), row - 1


def _quoted(word: str) -> str:
    shown = "".join(char if char.isprintable() and char != "`" else "?" for char in word[:20])
    return f"`{shown}`"
