"""Puts a lesson into words: a line for each step."""

from collections.abc import Iterator, Mapping, Sequence

from bot.draw.groups import Ink
from bot.game import Position, cell_name
from bot.game.grid import Layer, indices
from bot.game.solving import Clue
from bot.game.teaching.cases import Case
from bot.game.teaching.patterns import WALLS, Pattern
from bot.game.teaching.reasoning import Reasoning
from bot.game.teaching.steps import Role, Step, exactly, settled_by
from bot.text import joined, lines, listed, phrase, plural, sentences

_RULES = {
    "1-1": phrase("When two numbers share all their mines, their other cells are safe."),
    "1-2": phrase(
        "If one number needs more mines than another, the extra ones are in cells that only it "
        "touches."
    ),
    "1-2-1": phrase("Beside a straight line of numbers, the mines face the 1s."),
    "1-2-2-1": phrase("Beside a straight line of numbers, the mines face the 2s."),
}


def so_safe(names: str, count: int) -> str:
    return plural("So {cells} is safe.", "So {cells} are safe.", count, cells=names)


class Narrator:
    """Keeps track of the cells that the reader knows by now."""

    def __init__(self, position: Position, inks: Mapping[Layer, Ink]) -> None:
        self._inks = inks
        self._position, self._grid = position, position.grid
        self._mines = self._settled = self._grid.layer(position.flags)
        self._said: set[Step] = set()

    def tell(self, lesson: Reasoning) -> str:
        if lesson.case:
            return lines(*self._case(lesson.case, lesson.numbers))
        heading = self._heading(lesson.pattern) if lesson.pattern else ""
        if lesson.pattern and lesson.pattern.name in WALLS:
            return lines(heading, self._wall(lesson))
        return lines(heading, *map(self._line, lesson.steps))

    def tell_groups(self, mines: Layer, groups: Sequence[Clue]) -> str:
        """Where each group's mines are, beside the `mines` that the reader knows."""
        self._mines |= mines
        return lines(*(self._line(exactly(*clue, Role.HAS)) for clue in groups))

    def _line(self, step: Step) -> str:
        ink = None if settled_by([step]).cells else self._inks.get(step.cells)
        if step in self._said:
            text = phrase("Use the group of the {number} at {cell} again.", **self._number(step.at))
        else:
            text = self._step(step)
        self._said.add(step)
        return joined(" ", [ink.square if ink else "", text])

    def _heading(self, pattern: Pattern) -> str:
        needs = "-".join(str(clue.need) for clue in pattern.clues)
        shown = "-".join(str(self._shown(clue.at)) for clue in pattern.clues)
        if needs != pattern.name:
            name = phrase("This works like the **{pattern} pattern**.", pattern=pattern.name)
        elif shown != pattern.name:
            name = phrase(
                "With the known mines taken off, this {shown} is the **{pattern} pattern**.",
                shown=shown,
                pattern=pattern.name,
            )
        else:
            name = phrase("This is the **{pattern} pattern**.", pattern=pattern.name)
        return lines(name, _RULES[pattern.name])

    def _wall(self, lesson: Reasoning) -> str:
        one_end, (other_end, other_mine), *_ = lesson.arguments
        safe = lesson.settled.safe
        return lines(
            *map(self._line, one_end),
            phrase(
                "In the same way, the {number} at {cell} shows that {mine} is a mine.",
                **self._number(other_end.at),
                mine=self._names(other_mine.cells),
            ),
            sentences(
                phrase("With those two, the numbers at both ends have all their mines."),
                so_safe(self._names(safe), safe.bit_count()),
            ),
        )

    def _step(self, step: Step) -> str:
        count = step.least or step.most or step.cells.bit_count()
        is_choice = count == 1 and step.role not in (Role.ALLOWS, Role.AT_MOST)
        values = {
            **self._number(step.at),
            "cells": self._names(step.cells, "or" if is_choice else "and"),
        }
        known = self._grid.near[step.at] & self._mines
        is_fresh = not self._grid.near[step.at] & (
            self._settled if step.role is Role.FULL else known
        )
        found = settled_by([step])
        self._mines |= found.mines
        self._settled |= found.cells
        if step.role is Role.MET:
            return sentences(self._met(step.at, known), so_safe(self._names(step.cells), count))
        if step.role in (Role.FULL, Role.HAS, Role.ALLOWS):
            return (_fresh if is_fresh else _begun)(step.role, count, values)
        if step.role in (Role.SATISFIED, Role.SHORT):
            squares = [ink.square for cells, ink in self._inks.items() if cells in step.joins]
            return _conclusion(step, count, values | {"groups": listed(squares)})
        return _link(step.role, count, values)

    def _met(self, at: int, mines: Layer) -> str:
        if not mines:
            return phrase("The blank at {cell} touches no mine.", cell=self._names(1 << at))
        return plural(
            "The {number} at {cell} already has its mine, at {mines}.",
            "The {number} at {cell} already has its mines, at {mines}.",
            mines.bit_count(),
            **self._number(at),
            mines=self._names(mines),
        )

    def _case(self, case: Case, numbers: frozenset[int]) -> Iterator[str]:
        cell = self._names(case.shows.cells)
        if case.shows.safe:
            yield phrase("Suppose that {cell} is a mine.", cell=cell)
        else:
            yield phrase("Suppose that {cell} is safe.", cell=cell)
        self._mines |= case.shows.safe
        self._settled |= case.shows.cells
        yield from map(self._line, case.would_follow)
        if case.broken is None:
            yield phrase(
                "Then, wherever the other mines went, one of the numbers at {cells} would be "
                "wrong.",
                cells=self._names(sum(1 << at for at in numbers)),
            )
        elif case.has_too_many:
            yield phrase(
                "But then the {number} at {cell} would touch too many mines.",
                **self._number(case.broken),
            )
        else:
            yield phrase(
                "But then the {number} at {cell} would touch too few mines.",
                **self._number(case.broken),
            )
        if case.shows.safe:
            yield phrase("That can't be, so {cell} is safe.", cell=cell)
        else:
            yield phrase("That can't be, so {cell} is a mine.", cell=cell)

    def _shown(self, at: int) -> int:
        return self._position.numbers[self._grid.cell(at)]

    def _number(self, at: int) -> dict[str, object]:
        return {"number": self._shown(at), "cell": cell_name(self._grid.cell(at))}

    def _names(self, cells: Layer, joiner: str = "and") -> str:
        return listed([cell_name(self._grid.cell(at)) for at in indices(cells)], joiner)


def _fresh(role: Role, count: int, values: dict[str, object]) -> str:
    """Say what follows from a number that touches no known mine."""
    if role is Role.FULL:
        return plural(
            "The {number} at {cell} touches only one hidden cell, so {cells} is a mine.",
            "The {number} at {cell} touches only {count} hidden cells, so {cells} are mines.",
            count,
            **values,
        )
    if role is Role.HAS:
        return plural(
            "The {number} at {cell} has its mine in {cells}.",
            "The {number} at {cell} has its {count} mines among {cells}.",
            count,
            **values,
        )
    return plural(
        "The {number} at {cell} allows at most one mine among {cells}.",
        "The {number} at {cell} allows at most {count} mines among {cells}.",
        count,
        **values,
    )


def _begun(role: Role, count: int, values: dict[str, object]) -> str:
    """Say what follows from a number that already has some of its mines."""
    if role is Role.FULL:
        return plural(
            "The {number} at {cell} needs one more mine, and only {cells} is left, so that is a "
            "mine.",
            "The {number} at {cell} needs {count} more mines, and only {cells} are left, so those "
            "are mines.",
            count,
            **values,
        )
    if role is Role.HAS:
        return plural(
            "The {number} at {cell} needs one more mine, in {cells}.",
            "The {number} at {cell} needs {count} more mines, among {cells}.",
            count,
            **values,
        )
    return plural(
        "The {number} at {cell} allows at most one more mine among {cells}.",
        "The {number} at {cell} allows at most {count} more mines among {cells}.",
        count,
        **values,
    )


def _link(role: Role, count: int, values: dict[str, object]) -> str:
    if role is Role.OTHERS:
        return plural(
            "So the {number} at {cell} has its last mine in {cells}.",
            "So the {number} at {cell} has its last {count} mines among {cells}.",
            count,
            **values,
        )
    if role is Role.AT_LEAST:
        return plural(
            "So the {number} at {cell} needs at least one mine in {cells}.",
            "So the {number} at {cell} needs at least {count} mines among {cells}.",
            count,
            **values,
        )
    if role is Role.AT_MOST:
        return plural(
            "So the {number} at {cell} allows at most one mine among {cells}.",
            "So the {number} at {cell} allows at most {count} mines among {cells}.",
            count,
            **values,
        )
    return plural(
        "At least one of those must be in {cells}.",
        "At least {count} of those must be among {cells}.",
        count,
        cells=values["cells"],
    )


def _conclusion(step: Step, count: int, values: dict[str, object]) -> str:
    if step.role is Role.SATISFIED and step.joins:
        return plural(
            # Translators: {groups} is a list of coloured squares, here and in the next but one.
            "With {groups}, the {number} at {cell} has all its mines, so {cells} is safe.",
            "With {groups}, the {number} at {cell} has all its mines, so {cells} are safe.",
            count,
            **values,
        )
    if step.role is Role.SATISFIED:
        return plural(
            "With that, the {number} at {cell} has all its mines, so {cells} is safe.",
            "With that, the {number} at {cell} has all its mines, so {cells} are safe.",
            count,
            **values,
        )
    if step.joins:
        return plural(
            "Together, {groups} leave the {number} at {cell} one mine short, so {cells} is a mine.",
            "Together, {groups} leave the {number} at {cell} short of {count} mines, so "
            "{cells} are mines.",
            count,
            **values,
        )
    return plural(
        "That leaves the {number} at {cell} one mine short, so {cells} is a mine.",
        "That leaves the {number} at {cell} short of {count} mines, so {cells} are mines.",
        count,
        **values,
    )
