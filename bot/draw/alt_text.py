"""A picture's cells in words, for screen readers."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from bot.draw.tiles import Face
from bot.game import Cell
from bot.game.areas import Area
from bot.game.grid import column_name
from bot.text import Language, Text, phrase, sentences, shortened

_MAX_LENGTH = 1024
_NAMES: dict[Face | int, str] = {
    # Translators: this and the next five each describe cells, as in "Row 2. A–C: hidden, D: flag."
    Face.HIDDEN: phrase("hidden"),
    # Translators: an open cell with no number. Screen readers say these names.
    0: phrase("blank"),
    # Translators: the noun: a cell that has a flag.
    Face.FLAG: phrase("flag"),
    Face.WRONG_FLAG: phrase("wrong flag"),
    Face.MINE: phrase("mine"),
    Face.EXPLODED: phrase("exploded mine"),
    # Translators: a cell of a screenshot that could not be read.
    Face.UNCLEAR: phrase("unclear"),
    # Translators: a cell that an earlier hint said to open.
    Face.OPENED: phrase("opened"),
}
_CUT_SHORT = phrase("The other rows don't fit here.")


def described(heading: str, faces: Mapping[Cell, Face | int], area: Area) -> str:
    """Write a picture's alt text: the heading, and then as many whole rows as fit."""

    def word(language: Language) -> str:
        ending = language(_CUT_SHORT)
        room = _MAX_LENGTH - len(ending) - 1
        parts = [language(shortened(heading, room))]
        for row in _rows(faces, area, language):
            if sum(map(len, parts)) + len(parts) + len(row) > room:
                return language(sentences(*parts, ending))
            parts.append(row)
        return language(sentences(*parts))

    return Text(word)


def _rows(faces: Mapping[Cell, Face | int], area: Area, language: Language) -> Iterator[str]:
    names = {face: language(name) for face, name in _NAMES.items()}
    letters = [*map(column_name, area.columns)]
    for y in area.rows:
        runs, first = [], 0
        for face, run in groupby(faces.get((x, y), Face.HIDDEN) for x in area.columns):
            last = first + len([*run]) - 1
            columns = letters[first] if last == first else f"{letters[first]}–{letters[last]}"
            # With no colon, "B 1" would be heard as the cell B1.
            runs.append(f"{columns}: {names.get(face, face)}")
            first = last + 1
        yield language(phrase("Row {row}. {cells}.", row=y + 1, cells=", ".join(runs)))
