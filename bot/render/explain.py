"""Puts a hint into a sentence or two."""

from collections.abc import Sequence
from fractions import Fraction

from bot.game import Cell, Position, cell_name
from bot.game.clues import Clue, reach, settled_by_one
from bot.game.grid import Layer
from bot.game.hints import Basis, Hint
from bot.text import Text, joined, listed, per_cent, phrase, plural, sentences


def explain(position: Position, hint: Hint, total: int) -> str:
    if hint.basis is Basis.NUMBERS:
        return _Argument(position, hint).text()
    if hint.basis is Basis.MINE_TOTAL:
        return plural(
            "The numbers alone don't settle this, but the mine total does. With {count} mine "
            "left to find, every arrangement that fits means {safe}.",
            "The numbers alone don't settle this, but the mine total does. With {count} mines "
            "left to find, every arrangement that fits means {safe}.",
            total - len(position.flags),
            safe=_are_safe(hint.safe),
        )
    if hint.basis is Basis.GUESS:
        return phrase(
            "No cell is provably safe here, so you have to guess. "
            "The safest is {cell}, with a risk of {risk}.",
            cell=cell_name(hint.guess[0]),
            risk=as_risk(hint.risk),
        )
    return phrase("This position is too tangled for me to work out in the time I allow myself.")


def names(cells: Sequence[Cell], joiner: str = "and") -> str:
    return listed([cell_name(cell) for cell in cells], joiner)


def as_risk(risk: Fraction) -> str:
    # A guess is never certain, so rounding must not say so.
    return per_cent(min(max(float(risk), 0.001), 0.999), decimals=1)


def _are_safe(cells: Sequence[Cell]) -> str:
    return plural("{cells} is safe", "{cells} are safe", len(cells), cells=names(cells))


def _are_mines(cells: Sequence[Cell]) -> str:
    return plural("{cells} is a mine", "{cells} are mines", len(cells), cells=names(cells))


def _sentence(*clauses: str) -> str:
    whole = phrase("{statement}.", statement=joined("; ", clauses))
    return Text(lambda language: language(whole)[0].upper() + language(whole)[1:])


class _Argument:
    """Retraces a proof: first the numbers that are all mines, then whatever the others add."""

    def __init__(self, position: Position, hint: Hint) -> None:
        self._position = position
        self._hint = hint
        self._cells = position.grid.cells

    def text(self) -> str:
        cited = {self._position.grid.index(cell) for cell in self._hint.numbers}
        clues = [clue for clue in self._position.clues() if clue.at in cited]
        full = [clue for clue in clues if settled_by_one(clue).mines]
        mines = reach(full)
        others = [clue.given(0, mines) for clue in clues if clue not in full]

        clauses = self._follow(others, mines) if others else []
        if not full:
            return sentences(*map(_sentence, clauses))
        values = {"numbers": self._numbers(full), "mines": _are_mines(self._cells(mines))}
        if len(full) > 1:
            first = phrase("{numbers} have no other room for their mines, so {mines}", **values)
        else:
            first = plural(
                "{numbers} has no other room for its mine, so {mines}",
                "{numbers} has no other room for its mines, so {mines}",
                mines.bit_count(),
                **values,
            )
        return sentences(_sentence(first), _sentence(*clauses) if clauses else "")

    def _follow(self, clues: Sequence[Clue], just_found: Layer) -> list[str]:
        if len(clues) == 1:
            return [self._satisfied(clues[0], just_found)]
        if len(clues) == 2:
            return self._pair(*clues)
        mines = self._cells(self._position.grid.layer(self._hint.mines) & ~just_found)
        claims = [_are_safe(self._hint.safe)] if self._hint.safe else []
        claims += [_are_mines(mines)] if mines else []
        return [
            phrase("take {numbers} together", numbers=self._numbers(clues)),
            phrase("they can all be right only if {claims}", claims=listed(claims)),
        ]

    def _satisfied(self, clue: Clue, just_found: Layer) -> str:
        values = {"number": self._numbers([clue]), "safe": _are_safe(self._hint.safe)}
        if just_found:
            return phrase("that satisfies {number}, so {safe}", **values)
        cell = self._position.grid.cell(clue.at)
        if self._position.numbers[cell]:
            return phrase("flags already satisfy {number}, so {safe}", **values)
        return phrase(
            "the blank at {cell} touches no mine, so {safe}", cell=cell_name(cell), **values
        )

    def _pair(self, rich: Clue, poor: Clue) -> list[str]:
        """`rich` has mines in all of its own cells, and `poor` has none in its own."""
        if rich.need - (rich.cells & ~poor.cells).bit_count() != poor.need:
            rich, poor = poor, rich
        mines, safe = self._cells(rich.cells & ~poor.cells), self._cells(poor.cells & ~rich.cells)
        values = {
            "rich": self._numbers([rich]),
            "poor": self._numbers([poor]),
            "more": len(mines),
            "mines": _are_mines(mines),
            "safe": _are_safe(safe),
            "shared": names(self._cells(rich.cells & poor.cells)),
        }
        if not mines:
            return [self._placed(rich), phrase("that also satisfies {poor}, so {safe}", **values)]
        if not safe:
            needs_more = phrase("{rich} needs {more} more than that, so {mines}", **values)
            return [self._placed(poor), needs_more]
        return [
            plural(
                "{poor} allows at most {count} mine in {shared}, "
                "and {rich} needs {more} more than that, so {mines}",
                "{poor} allows at most {count} mines in {shared}, "
                "and {rich} needs {more} more than that, so {mines}",
                poor.need,
                **values,
            ),
            phrase("the cells they share then satisfy {poor}, so {safe}", **values),
        ]

    def _placed(self, clue: Clue) -> str:
        cells = names(self._cells(clue.cells), "or" if clue.need == 1 else "and")
        values = {"number": self._numbers([clue]), "cells": cells}
        if self._position.numbers[self._position.grid.cell(clue.at)] == clue.need:
            return plural(
                "{number} has its mine in {cells}",
                "{number} has its {count} mines among {cells}",
                clue.need,
                **values,
            )
        return plural(
            "{number} has its last mine in {cells}",
            "{number} has its last {count} mines among {cells}",
            clue.need,
            **values,
        )

    def _numbers(self, clues: Sequence[Clue]) -> str:
        cells = [self._position.grid.cell(clue.at) for clue in clues]
        shown = self._position.numbers
        return listed(
            [phrase("the {number} at {cell}", number=shown[c], cell=cell_name(c)) for c in cells]
        )
