"""Puts a hint into a sentence or two."""

from collections.abc import Sequence
from fractions import Fraction

from bot.game import Cell, Position, cell_name
from bot.game.clues import Clue, reach, settled_by_one
from bot.game.grid import Layer
from bot.game.hints import Basis, Hint
from bot.render.markdown import counted

_MOST_LISTED = 8


def explain(position: Position, hint: Hint, total: int) -> str:
    if hint.basis is Basis.NUMBERS:
        return _Argument(position, hint).text()
    if hint.basis is Basis.MINE_TOTAL:
        left = counted(total - len(position.flags), "mine")
        return (
            f"The numbers alone don't settle this, but the mine total does. With {left} left "
            f"to find, every arrangement that fits means {_are_safe(hint.safe)}."
        )
    if hint.basis is Basis.GUESS:
        return (
            "No cell is provably safe here, so you have to guess. The safest is "
            f"{cell_name(hint.guess[0])}, with a risk of {_per_cent(hint.risk)}."
        )
    return "This position is too tangled for me to work out in the time I allow myself."


def listed(items: Sequence[str], joiner: str = "and") -> str:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 2], f"{len(items) - _MOST_LISTED + 2} more"]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else items[0]


def names(cells: Sequence[Cell], joiner: str = "and") -> str:
    return listed([cell_name(cell) for cell in cells], joiner)


def _are_safe(cells: Sequence[Cell]) -> str:
    return f"{names(cells)} {'is' if len(cells) == 1 else 'are'} safe"


def _are_mines(cells: Sequence[Cell]) -> str:
    return f"{names(cells)} {'is a mine' if len(cells) == 1 else 'are mines'}"


def _per_cent(risk: Fraction) -> str:
    # A guess is never certain, so rounding must not say so.
    return f"{min(max(float(risk), 0.001), 0.999) * 100:.1f}".removesuffix(".0") + "%"


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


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
            return " ".join(map(_sentence, clauses))
        has = "has no other room for its" if len(full) == 1 else "have no other room for their"
        noun = "mine" if len(full) == 1 == mines.bit_count() else "mines"
        first = f"{self._numbers(full)} {has} {noun}, so {_are_mines(self._cells(mines))}"
        return " ".join(map(_sentence, filter(None, [first, "; ".join(clauses)])))

    def _follow(self, clues: Sequence[Clue], just_found: Layer) -> list[str]:
        if len(clues) == 1:
            return [f"{self._satisfied(clues[0], just_found)}, so {_are_safe(self._hint.safe)}"]
        if len(clues) == 2:
            return self._pair(*clues)
        mines = self._cells(self._position.grid.layer(self._hint.mines) & ~just_found)
        claims = [_are_safe(self._hint.safe)] if self._hint.safe else []
        claims += [_are_mines(mines)] if mines else []
        return [
            f"take {self._numbers(clues)} together",
            f"they can all be right only if {' and '.join(claims)}",
        ]

    def _satisfied(self, clue: Clue, just_found: Layer) -> str:
        if just_found:
            return f"that satisfies {self._numbers([clue])}"
        cell = self._position.grid.cell(clue.at)
        if self._position.numbers[cell]:
            return f"flags already satisfy {self._numbers([clue])}"
        return f"the blank at {cell_name(cell)} touches no mine"

    def _pair(self, rich: Clue, poor: Clue) -> list[str]:
        """`rich` has mines in all of its own cells, and `poor` has none in its own."""
        if rich.need - (rich.cells & ~poor.cells).bit_count() != poor.need:
            rich, poor = poor, rich
        mines, safe = self._cells(rich.cells & ~poor.cells), self._cells(poor.cells & ~rich.cells)
        shared = self._cells(rich.cells & poor.cells)
        rich_name, poor_name = self._numbers([rich]), self._numbers([poor])
        if not mines:
            return [self._placed(rich), f"that also satisfies {poor_name}, so {_are_safe(safe)}"]
        needs_more = f"{rich_name} needs {len(mines)} more than that, so {_are_mines(mines)}"
        if not safe:
            return [self._placed(poor), needs_more]
        return [
            f"{poor_name} allows at most {counted(poor.need, 'mine')} in {names(shared)}, "
            f"and {needs_more}",
            f"the cells they share then satisfy {poor_name}, so {_are_safe(safe)}",
        ]

    def _placed(self, clue: Clue) -> str:
        shown = self._position.numbers[self._position.grid.cell(clue.at)]
        its = "its" if shown == clue.need else "its last"
        cells = self._cells(clue.cells)
        if clue.need == 1:
            return f"{self._numbers([clue])} has {its} mine in {names(cells, 'or')}"
        return f"{self._numbers([clue])} has {its} {clue.need} mines among {names(cells)}"

    def _numbers(self, clues: Sequence[Clue]) -> str:
        cells = [self._position.grid.cell(clue.at) for clue in clues]
        return listed([f"the {self._position.numbers[c]} at {cell_name(c)}" for c in cells])
