"""Plays a known layout as a flawless player would, to learn what reasoning it needs.

Knowing the mines spares the counting: a number proves its hidden neighbours safe exactly when none
of them is a mine, and proves them mines exactly when none is safe. No step here is one that a
player could not prove.
"""

from bot.game.board import Level
from bot.game.dealing.listing import proved_by
from bot.game.grid import Grid, Layer, indices
from bot.game.solving import (
    Budget,
    Clue,
    Settled,
    certainties,
    independent_parts,
    mine_chances,
)

_LADDER = (Level.EASY, Level.MEDIUM, Level.HARD, Level.COUNT)
_RUNGS = {level: rung for rung, level in enumerate(_LADDER)}


class Deduction:
    """A game in progress. Every cell is opened, flagged, hidden and safe, or a hidden mine."""

    __slots__ = (
        "_barren",
        "_easy_part",
        "_rung",
        "budget",
        "ease_until",
        "grid",
        "hidden_mines",
        "hidden_safe",
        "opened",
    )

    def __init__(
        self, grid: Grid, mines: Layer, opened: Layer, budget: Budget, flagged: Layer = 0
    ) -> None:
        self.grid = grid
        self.budget = budget
        self.opened = opened
        self.hidden_mines = mines ^ flagged
        self.hidden_safe = grid.everything ^ mines ^ opened
        # While more safe cells than this are hidden, `solve` takes one number at a time.
        self.ease_until = grid.width * grid.height
        self._rung = 0
        self._easy_part = 0  # what was open when one number first was not enough
        self._barren: set[tuple[Clue, ...]] = set()

    @property
    def level(self) -> Level:
        """The hardest reasoning used so far."""
        return _LADDER[self._rung]

    @property
    def mines(self) -> Layer:
        return self.grid.everything ^ self.opened ^ self.hidden_safe

    @property
    def flagged(self) -> Layer:
        return self.mines ^ self.hidden_mines

    @property
    def hidden(self) -> Layer:
        return self.hidden_safe | self.hidden_mines

    @property
    def frontier(self) -> Layer:
        """The opened cells that touch hidden ones."""
        return self.opened & self.grid.grow(self.hidden_safe | self.hidden_mines)

    def solve(self, hardest: Level) -> bool:
        """Go as far as reasoning up to `hardest` can. True if every safe cell is then open."""
        top = _RUNGS[hardest]
        while not self.use_single_numbers():
            if not self._rung and self.hidden_safe.bit_count() > self.ease_until:
                return False
            if top >= 1 and (cells := self.two_numbers()):
                rung = 1
            elif top >= 2 and (cells := self._all_numbers()):
                rung = 2
            elif top >= 3 and (cells := self._mine_total()):
                rung = 3
            else:
                return False
            if rung > self._rung:
                self._rung = rung
                self._easy_part = self._easy_part or self.opened
            self.uncover(cells)
        return True

    def uncover(self, cells: Layer) -> None:
        """Open those of `cells` that are safe, and flag the rest."""
        safe = cells & self.hidden_safe
        self.opened |= safe
        self.hidden_safe ^= safe
        self.hidden_mines ^= cells & self.hidden_mines

    def regraded(self) -> "Deduction":
        """Return this game, or an easy replay of it if an edit has made two numbers needless."""
        if self._rung:
            again = Deduction(self.grid, self.mines, self._easy_part, self.budget)
            if again.use_single_numbers():
                return again
        return self

    def use_single_numbers(self, most_rounds: int = 1_000_000) -> bool:
        """Reason from one number at a time, all over the board at once. True if that ends it."""
        opened, safe, mines = self.opened, self.hidden_safe, self.hidden_mines
        row, rounds = self.grid.stride, 0
        # The generator's hottest loop, so `Grid.grow` is written out, and `& ~`, which is slow on
        # long integers, is spelled with `^`.
        while safe and rounds < most_rounds:
            rounds += 1
            wide = safe | safe << 1 | safe >> 1
            full = opened ^ opened & (wide | wide << row | wide >> row)
            wide = full | full << 1 | full >> 1
            mines ^= mines & (wide | wide << row | wide >> row)
            wide = mines | mines << 1 | mines >> 1
            wanting = wide | wide << row | wide >> row
            satisfied = opened ^ opened & wanting
            wide = satisfied | satisfied << 1 | satisfied >> 1
            freed = safe & (wide | wide << row | wide >> row)
            if not freed:
                break
            # Blanks spread a second ring for a quarter of the cost of another round.
            if most_rounds > 1 and (satisfied := freed ^ freed & wanting):
                wide = satisfied | satisfied << 1 | satisfied >> 1
                freed |= safe & (wide | wide << row | wide >> row)
            opened |= freed
            safe ^= freed
        self.opened, self.hidden_safe, self.hidden_mines = opened, safe, mines
        self.budget.spend(3 * rounds + 4)
        return not safe

    def two_numbers(self) -> Layer:
        """Find the cells that pairs of numbers prove.

        If only A's side of two numbers is all mines and only B's all safe, both are provable. That
        is all that two numbers can prove beyond what each proves alone.
        """
        row = self.grid.stride
        return self._side_by_side(1, row) | self._side_by_side(row, 1) or self._any_two()

    def _side_by_side(self, along: int, across: int) -> Layer:
        """Find what pairs of neighbouring numbers prove, all at once.

        Most such pairs touch, and then each one's side is the line of three cells beyond it.
        """
        opened, safe, mines = self.opened, self.hidden_safe, self.hidden_mines
        has_safe = safe | safe << across | safe >> across
        has_mine = mines | mines << across | mines >> across
        beyond = 2 * along
        spoilt = (has_safe << along | has_mine >> beyond) & (has_mine << along | has_safe >> beyond)
        pairs = opened & opened >> along
        pairs ^= pairs & spoilt
        middles = pairs >> along | pairs << beyond
        return (middles | middles << across | middles >> across) & (safe | mines)

    def _any_two(self) -> Layer:
        near, safe, mines = self.grid.near, self.hidden_safe, self.hidden_mines
        frontier = self.frontier
        self.budget.spend(2 * frontier.bit_count())
        found, left = 0, frontier
        while left:
            a = left.bit_length() - 1
            left ^= 1 << a
            around_a = near[a]
            safe_a = around_a & safe
            # B must touch every safe cell of A's, so in particular the first and the last.
            first, last = (safe_a & -safe_a).bit_length() - 1, safe_a.bit_length() - 1
            partners = (near[first] & near[last] & frontier) ^ 1 << a
            while partners:
                b = partners.bit_length() - 1
                partners ^= 1 << b
                unshared = around_a ^ near[b]
                if not (unshared & safe_a or unshared & near[b] & mines):
                    found |= unshared
        return found & (safe | mines)

    def clues(self) -> list[Clue]:
        near, hidden, mines = self.grid.near, self.hidden, self.hidden_mines
        frontier = self.frontier
        self.budget.spend(3 * frontier.bit_count())
        return [
            Clue(at, near[at] & hidden, (near[at] & mines).bit_count()) for at in indices(frontier)
        ]

    def tangled_parts(self) -> list[tuple[Clue, ...]]:
        """List the linked groups of numbers that may prove more than any two of them do."""
        distinct = {clue.cells: clue for clue in self.clues()}
        return [part for part in independent_parts(distinct.values()) if len(part) > 2]

    def _all_numbers(self) -> Layer:
        for part in self.tangled_parts():
            if part not in self._barren:
                if cells := proved_by(part, self.budget):
                    return cells
                self._barren.add(part)
        return 0

    def _mine_total(self) -> Layer:
        left = self.hidden_mines.bit_count()
        chances = mine_chances(self.clues(), self.hidden, left, self.budget)
        return (certainties(chances) if chances else Settled()).cells
