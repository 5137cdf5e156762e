"""What a player can see of a game, and what that proves. Every kind of help starts from this."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Self

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid
from bot.game.solving import Analysis, Clue, Position, analyse, estimated_chances, simplify, toss_up
from bot.game.wording import phrase

SIDES = "left", "top", "right", "bottom"


class Count(Enum):
    """How the number of mines was given."""

    TOTAL = auto()
    LEFT = auto()  # less one for each flag, so it may be below zero


@dataclass(frozen=True)
class View:
    """A game, or a part of one. An unclear cell, or one past a cut side, may be anything."""

    grid: Grid
    numbers: Mapping[Cell, int]
    flags: frozenset[Cell] = frozenset()  # the player's, which prove nothing
    total: int | None = None  # of the mines on the whole board
    given_as: Count = Count.TOTAL
    mines: frozenset[Cell] = frozenset()  # those that the player knows for certain
    unclear: frozenset[Cell] = frozenset()
    cut: tuple[str, ...] = ()  # the sides past which the board may go on
    goes_on: tuple[str, ...] = ()  # those of them past which it plainly does
    opened: frozenset[Cell] = frozenset()  # on earlier advice, so their numbers are not known
    shown_mines: frozenset[Cell] = frozenset()  # if the game is lost. The rest is from before that.
    fatal: Cell | None = None  # the one of those that went off, if that is known
    is_pictured: bool = False  # so the player may have seen more than this
    is_spoiler: bool = False  # so the player may have gone on after a mine

    @classmethod
    def of(cls, position: Position, total: int | None) -> Self:
        return cls(position.grid, position.numbers, total=total, mines=position.flags)

    @property
    def rows(self) -> list[str]:
        """A string a row: a digit if open, `#` if hidden, `F` for a flag and `?` if unclear."""
        signs = dict.fromkeys(self.flags | self.mines, "F") | dict.fromkeys(self.unclear, "?")
        shown, columns = {**signs, **self.numbers}, range(self.grid.width)
        return [
            "".join(str(shown.get((x, y), "#")) for x in columns) for y in range(self.grid.height)
        ]

    @property
    def mines_left(self) -> int | None:
        """The number on the game's counter."""
        return None if self.total is None else self.total - len(self.flags | self.mines)

    def with_count(self, count: int | None, kind: Count = Count.LEFT) -> Self:
        if count is None:
            return self
        flags = len(self.flags | self.mines) if kind is Count.LEFT else 0
        return replace(self, total=count + flags, given_as=kind)

    @property
    def is_whole(self) -> bool:
        return not self.cut and not self.unclear

    @cached_property
    def position(self) -> Position:
        """The position to reason from. It has only the flags that the numbers prove right."""
        proven = self.flags & self.by_numbers.mines if self.flags else frozenset()
        numbers = {**self.numbers, **dict.fromkeys(self.opened, 0)} if self.opened else self.numbers
        return Position(self.grid.width, self.grid.height, numbers, self.mines | proven)

    def clues(self) -> list[Clue]:
        """What the numbers that can be seen still have to say."""
        unseen = self.grid.layer(self.opened)
        return [clue for clue in self.position.clues() if not unseen >> clue.at & 1]

    @cached_property
    def by_numbers(self) -> Analysis:
        """What the numbers alone prove about the cells that are in plain sight."""
        if (found := analyse(wide := self._widened)).consistent is None:
            (safe, mines), _ = simplify(wide.clues())
            found = Analysis(
                None, frozenset(wide.grid.cells(safe)), frozenset(wide.grid.cells(mines))
            )
        return Analysis(found.consistent, self._in_sight(found.safe), self._in_sight(found.mines))

    @cached_property
    def proven(self) -> Analysis:
        """What is proved with nothing assumed. The total counts only on a whole board."""
        if self.total is None or not self.is_whole:
            return self.by_numbers
        found = analyse(self._widened, self.total)
        return replace(self.by_numbers, consistent=None) if found.consistent is None else found

    @cached_property
    def chances(self) -> Mapping[Cell, Fraction]:
        """Each hidden cell's chance of a mine. It is an estimate unless `proven` has it too."""
        if self.proven.chances:
            return self.proven.chances
        wide, (left, top) = self._widened, self._shift
        found = estimated_chances(wide.clues(), wide.hidden, len(self.numbers))
        placed = {
            (x - left, y - top): found[wide.grid.index((x, y))]
            for x, y in wide.grid.cells(wide.hidden)
        }
        sure = dict.fromkeys(self.proven.safe, Fraction(0)) | dict.fromkeys(
            self.proven.mines, Fraction(1)
        )
        return {cell: chance for cell, chance in placed.items() if cell in self.grid} | sure

    @property
    def is_cleared(self) -> bool:
        known = len(self.numbers) + len(self.mines) + len(self.proven.mines)
        return known == self.grid.width * self.grid.height

    def after_opening(self, cells: Collection[Cell]) -> Self:
        """This view once some provably safe cells are open. That proves nothing new."""
        return replace(self, opened=self.opened | {*cells}, flags=self.flags - {*cells})

    def endings(self) -> Iterator[Self]:
        """Yield this view with each set of cut sides taken for edges, the fewest first."""
        doubtful = [side for side in self.cut if side not in self.goes_on]
        for count in range(1, len(doubtful) + 1):
            for sides in combinations(doubtful, count):
                ended = replace(self, cut=tuple(side for side in self.cut if side not in sides))
                if ended.by_numbers.consistent:
                    yield ended

    def toss_up(self) -> list[Cell]:
        """Find two cells that hold one mine, and that nothing can ever tell apart."""
        grid, found = self._widened.grid, analyse(self._widened)
        clues = [clue.given(grid.layer(found.safe), 0) for clue in self._widened.clues()]
        pair = self._in_sight(grid.cells(toss_up(grid, clues, grid.layer(found.mines))))
        return sorted(pair, key=self.grid.index) if len(pair) == 2 else []

    def sees_all_round(self, cell: Cell) -> bool:
        """Whether all of a cell's neighbours are in plain sight."""
        (left, top), grid = self._shift, self._widened.grid
        near = grid.cells(grid.around((cell[0] + left, cell[1] + top)))
        return len(self._in_sight(near)) == len(near)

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
            left + self.grid.width + 2 * ("right" in self.cut),
            top + self.grid.height + 2 * ("bottom" in self.cut),
            {(x + left, y + top): number for (x, y), number in self.numbers.items()},
            frozenset((x + left, y + top) for x, y in self.mines),
        )

    def _in_sight(self, widened: Collection[Cell]) -> frozenset[Cell]:
        left, top = self._shift
        cells = {(x - left, y - top) for x, y in widened} - self.unclear
        return frozenset(cell for cell in cells if cell in self.grid)


class Unfinished(UserError):
    """Raised where a whole board was asked for. Whoever can help with a `view` catches it."""

    def __init__(self, view: View, message: str = "") -> None:
        self.view = view
        super().__init__(
            message
            or phrase("That is an unfinished game, so I can't tell where all its mines are.")
        )
