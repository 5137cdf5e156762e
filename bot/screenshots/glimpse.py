"""What the numbers prove when a picture may show only a part of the board."""

import contextlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice

from bot.game import Cell, Position, UserError, analyse
from bot.game.solving import Analysis, OutOfWork, toss_up
from bot.game.teaching.hints import Hint, hint_from
from bot.game.teaching.steps import Role
from bot.reading.pictures import SIDES, Problem, Sighting, Unreadable, around, signs_of
from bot.reading.text.advice import in_part
from bot.text import phrase

# In these steps a number only rules mines out, which holds whatever else it touches.
_RULES_OUT = Role.MET, Role.SATISFIED, Role.ALLOWS, Role.AT_MOST
_MOST_TRIES = 10
_OVER = phrase("I can see a mine, so that game is over. Send one that you are still playing.")


@dataclass(frozen=True)
class Glimpse:
    """The part of a game that a picture shows.

    A cell past a `cut` side may hold anything, and so may one that is `unclear`.
    """

    seen: Position  # with the player's flags, which prove nothing
    unclear: frozenset[Cell]
    cut: Collection[str]
    goes_on: Collection[str]  # the cut sides that are plainly no edge

    @cached_property
    def proven(self) -> Analysis:
        """What the numbers prove about the cells that are in plain sight."""
        found = analyse(self._widened)
        found = in_part(self._widened) if found.consistent is None else found
        return Analysis(found.consistent, self._in_sight(found.safe), self._in_sight(found.mines))

    @property
    def position(self) -> Position:
        """The position, with only the flags that are provably right."""
        return replace(self.seen, flags=self.seen.flags & self.proven.mines)

    @property
    def is_cleared(self) -> bool:
        return len(self.proven.mines) + len(self.seen.numbers) == self.seen.width * self.seen.height

    def endings(self) -> Iterator[tuple[tuple[str, ...], "Glimpse"]]:
        """Yield each set of cut sides at which the board may end after all, smallest first."""
        doubtful = [side for side in self.cut if side not in self.goes_on]
        for count in range(1, len(doubtful) + 1):
            for sides in combinations(doubtful, count):
                ended = replace(self, cut=[side for side in self.cut if side not in sides])
                if ended.proven.consistent:
                    yield sides, ended

    def next_move(self) -> Hint | None:
        """Find a move whose reason speaks of no cell that is out of sight."""
        if not self.proven.safe:
            return None
        position, grid = self.position, self.seen.grid
        safe = grid.layer(self.proven.safe)
        unclear = grid.layer(self.unclear)
        clues = [clue.given(unclear, 0) for clue in position.clues()]
        whole = [clue for clue in clues if self._sees_all_round(grid.cell(clue.at))]
        partial = (clue for clue in clues if clue not in whole and clue.cells & safe)
        with contextlib.suppress(OutOfWork):
            if hint := hint_from(position, whole):
                return hint
            for clue in islice(partial, _MOST_TRIES):
                hint = hint_from(position, [*whole, clue])
                if hint and hint.lesson and not hint.lesson.case:
                    roles = [step.role for step in hint.lesson.steps if step.at == clue.at]
                    if all(role in _RULES_OUT for role in roles):
                        return hint
        return None

    def toss_up(self) -> list[Cell]:
        wide = self._widened
        found = analyse(wide)
        clues = [clue.given(wide.grid.layer(found.safe), 0) for clue in wide.clues()]
        pair = self._in_sight(
            wide.grid.cells(toss_up(wide.grid, clues, wide.grid.layer(found.mines)))
        )
        return sorted(pair, key=self.seen.grid.index) if len(pair) == 2 else []

    @property
    def _shift(self) -> Cell:
        return 2 * ("left" in self.cut), 2 * ("top" in self.cut)

    @cached_property
    def _widened(self) -> Position:
        """The position with two more lines of hidden cells at each cut side.

        It takes two, as a number in the second may settle a toss-up.
        """
        left, top = self._shift
        return Position(
            left + self.seen.width + 2 * ("right" in self.cut),
            top + self.seen.height + 2 * ("bottom" in self.cut),
            {(x + left, y + top): number for (x, y), number in self.seen.numbers.items()},
        )

    def _in_sight(self, widened: Collection[Cell]) -> frozenset[Cell]:
        left, top = self._shift
        cells = {(x - left, y - top) for x, y in widened} - self.unclear
        return frozenset(cell for cell in cells if cell in self.seen.grid)

    def _sees_all_round(self, cell: Cell) -> bool:
        left, top = self._shift
        near = [
            each for each in around((cell[0] + left, cell[1] + top)) if each in self._widened.grid
        ]
        return len(self._in_sight(near)) == len(near)


def glimpse_of(sighting: Sighting) -> Glimpse:
    """Refuses what is not plainly a game in play, as a wrong reading is worse than none."""
    signs = signs_of(rows := sighting.rows)
    numbers = {cell: int(sign) for cell, sign in signs.items() if sign.isdigit()}
    flags, unclear, mines = (
        frozenset(cell for cell, sign in signs.items() if sign == kind) for kind in "F?*"
    )
    if mines and len(unclear) * 4 < len(signs):
        raise UserError(_OVER)
    if len(rows) < 2 or not any(numbers.values()) or len(numbers) == len(signs):
        raise Unreadable(Problem.NO_GAME)
    if len(unclear) > 3 + len(signs) // 12:
        raise Unreadable(Problem.UNCLEAR)
    seen = Position(len(rows[0]), len(rows), numbers, flags)
    # Numbers that need cells past a side show that it was no edge.
    for cut in sighting.cut, SIDES:
        if (
            glimpse := Glimpse(seen, unclear, cut, sighting.goes_on)
        ).proven.consistent is not False:
            return glimpse
    raise Unreadable(Problem.UNCLEAR)
