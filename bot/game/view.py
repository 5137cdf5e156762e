"""What a player can see of a game, and what that proves. Every kind of help starts from this."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Self

from bot.game.errors import UserError
from bot.game.grid import Cell, Grid
from bot.game.solving import Analysis, Clue, OutOfWork, Position, analyse, only_count
from bot.game.surroundings import Surroundings
from bot.game.wording import phrase

SIDES = "left", "top", "right", "bottom"
_NEARLY_NEVER = Fraction(1, 1000)
# The classic game's levels and Google's, by their shorter side and their longer.
_STANDARD_TOTALS = {(8, 8): 10, (9, 9): 10, (16, 16): 40, (16, 30): 99}
_STANDARD_TOTALS |= {(8, 10): 10, (14, 18): 40, (20, 24): 99}
_USUALLY = Fraction(19, 20)


def standard_total(grid: Grid) -> int | None:
    """The mines that nearly every game of this size has."""
    return _STANDARD_TOTALS.get((min(grid.width, grid.height), max(grid.width, grid.height)))


class Count(Enum):
    """How the number of mines was given."""

    TOTAL = auto()
    LEFT = auto()  # less one for each flag, so it may be below zero
    COUNTER = auto()  # the same, as read from the picture
    SHOWN = auto()  # by the mines that a lost game shows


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
    is_part: bool = False  # the player says that the board goes on somewhere
    is_rest_solved: bool = False  # each cell out of sight is open or rightly flagged
    opened: frozenset[Cell] = frozenset()  # on earlier advice, so their numbers are not known
    shown_mines: frozenset[Cell] = frozenset()  # if the game is lost. The rest is from before that.
    fatal: Cell | None = None  # the one of those that went off, if that is known
    layout: frozenset[Cell] = frozenset()  # every mine, if the lost game seems to show them all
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
        flags = len(self.flags | self.mines) if kind in (Count.LEFT, Count.COUNTER) else 0
        return replace(self, total=count + flags, given_as=kind)

    def after_a_loss(
        self,
        shown: frozenset[Cell],
        blasts: frozenset[Cell],
        crossed: frozenset[Cell] = frozenset(),
    ) -> Self:
        """Add the mines that a lost game shows, those that went off, and its wrong flags."""
        beside_numbers = self.grid.cells(self.grid.grow(self.grid.layer(self.numbers)))
        # A game may leave a wrong flag as it is, and then only a number would tell.
        shows_all = shown - blasts and (crossed or self.flags <= {*beside_numbers})
        layout = shown | self.flags - crossed if shows_all else frozenset()
        fatal = min(blasts) if len(blasts) == 1 else None
        return replace(self, shown_mines=shown, fatal=fatal, layout=layout)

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
        """The clues from the visible numbers, without cells that earlier advice opened."""
        unseen = self.grid.layer(self.opened)
        return [clue for clue in self.position.clues() if not unseen >> clue.at & 1]

    @cached_property
    def bare(self) -> Position:
        """The position without the player's flags, or any cell that earlier advice opened."""
        return Position(self.grid.width, self.grid.height, self.numbers, self.mines)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.bare, self.cut)

    @cached_property
    def by_numbers(self) -> Analysis:
        """What the numbers alone prove about the cells that are in plain sight."""
        found = self.surroundings.proven
        return replace(found, safe=found.safe - self.unclear, mines=found.mines - self.unclear)

    @cached_property
    def swayed(self) -> frozenset[Cell]:
        """The cells that an unclear one might prove, if it could be seen."""
        return self.surroundings.linked_to(self.unclear - self.surroundings.proven.mines)

    @cached_property
    def known_total(self) -> int | None:
        """How many mines are in sight, if that is known. The numbers may allow just one count."""
        if self.total is None:
            left = only_count(self.bare.clues(), self.bare.hidden) if self.is_whole else None
            return None if left is None else left + len(self.mines)
        # An unclear cell may be a flag, which the mines left leave out.
        is_spoiled = self.unclear and (self.swayed or self.cut or self.given_as is Count.LEFT)
        return None if is_spoiled or (self.cut and not self.is_rest_solved) else self.total

    @cached_property
    def _counted(self) -> tuple[Analysis, Mapping[Cell, Fraction]]:
        """What the count proves, and the chances that it gives even if those are not exact."""
        if self.known_total is None:
            return self.by_numbers, {}
        try:
            chances, is_exact = self.surroundings.counted(self.known_total)
        except OutOfWork:
            return replace(self.by_numbers, consistent=None), {}
        if chances is None:
            return Analysis(consistent=False), {}
        clear = {cell: chance for cell, chance in chances.items() if cell not in self.unclear}
        safe, mines = (frozenset(c for c in clear if clear[c] == sure) for sure in (0, 1))
        return Analysis(True, safe, mines, clear if is_exact else {}), clear

    @property
    def proven(self) -> Analysis:
        """What is proved with nothing assumed. It has chances only if they are exact."""
        return self._counted[0]

    @cached_property
    def chances(self) -> Mapping[Cell, Fraction]:
        """The chance of a mine in each hidden cell in sight. Only what is proved has 0 or 1."""
        if counted := self._counted[1]:
            return counted
        found = self.surroundings.estimates()
        usual = standard_total(self.grid) if self.is_pictured and not self.is_spoiler else None
        # An unclear cell may spoil a count for proofs, but it is still the best thing to weigh by.
        usual = self.total if self.unclear and self.total else usual
        if usual and not self.cut and (weighed := analyse(self.bare, usual).chances):
            found = {c: _USUALLY * weighed[c] + (1 - _USUALLY) * found[c] for c in found}
        return {
            **{
                cell: min(max(found[cell], _NEARLY_NEVER), 1 - _NEARLY_NEVER)
                for cell in found.keys() - self.unclear
            },
            **dict.fromkeys(self.proven.safe, Fraction(0)),
            **dict.fromkeys(self.proven.mines, Fraction(1)),
        }

    @cached_property
    def toss_ups(self) -> list[tuple[Cell, ...]]:
        """The groups of cells of which one half are mines, where nothing can ever say which."""
        return [*self.surroundings.toss_ups(self.proven.mines, self.known_total)]

    @cached_property
    def endings(self) -> list[Self]:
        """This view with each set of doubtful sides taken for edges, the fewest first."""
        doubtful = [side for side in self.cut if side not in self.goes_on]
        ended = (
            replace(self, cut=tuple(side for side in self.cut if side not in edges))
            for count in range(1, len(doubtful) + 1)
            for edges in combinations(doubtful, count)
        )
        possible = (each for each in ended if each.cut or not self.is_part)
        return [
            each
            for each in possible
            if each.proven.consistent and not each.proven.safe & self.shown_mines
        ]

    @cached_property
    def likeliest(self) -> Self:
        """This view with every edge that can be, and with its unclear cells as hidden ones."""
        ended = self.endings[-1] if self.endings else self
        return replace(ended, unclear=frozenset()) if self.unclear else ended

    @cached_property
    def with_the_rest_solved(self) -> list[Self]:
        """This part of a board, with the fewest edges and the most, if its count fits it alone."""
        if self.total is None or self.is_rest_solved or not self.likeliest.cut:
            return []
        # A player who types the count means this. A counter is in the picture either way.
        rim = (c for c in self.chances.keys() - self.flags if not self.sees_all_round(c))
        if self.given_as is Count.COUNTER and any(0 < self.chances[cell] < 1 for cell in rim):
            return []
        solved = (replace(each, is_rest_solved=True) for each in (self, *self.endings[-1:]))
        return [
            each
            for each in solved
            if each.known_total is not None
            and each.proven.consistent
            and not each.proven.safe & self.shown_mines
        ]

    def after_opening(self, cells: Collection[Cell]) -> Self:
        """This view once some provably safe cells are open. That proves nothing new."""
        return replace(self, opened=self.opened | {*cells}, flags=self.flags - {*cells})

    def sees_all_round(self, cell: Cell) -> bool:
        """Whether all of a cell's neighbours are in plain sight."""
        is_clear = not self.grid.around(cell) & self.grid.layer(self.unclear)
        return is_clear and self.surroundings.sees_all_round(cell)


class Unfinished(UserError):
    """Raised where a whole board was asked for. Whoever can help with a `view` catches it."""

    def __init__(self, view: View, message: str = "") -> None:
        self.view = view
        super().__init__(
            message
            or phrase("That is an unfinished game, so I can't tell where all its mines are.")
        )
