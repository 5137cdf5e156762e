"""Real games, and what a picture of each tells. Nothing here uses the bot's solver to judge."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pysat.solvers import Minicard

from bot.game import Position, analyse, generate
from bot.game.view import SIDES
from bot.reading.pictures import Part, Sighting, around

OWN_COLOUR = 1, 2, 3


@dataclass(frozen=True, eq=False)
class Shot:
    """A picture of a game. Its cells count from the picture's own corner."""

    cells: frozenset  # of the whole board
    mines: frozenset
    numbers: dict
    flags: frozenset
    signs: dict  # as the reader gives them
    cut: frozenset  # the sides at which the board really goes on
    doubted: frozenset  # those, and any real edge that the reader doubts
    plainly_cut: frozenset
    counter: int | None
    is_rest_solved: bool
    fatal: tuple | None

    @property
    def size(self):
        return tuple(1 + at for at in max(self.signs))

    @property
    def unclear(self):
        return {cell for cell, sign in self.signs.items() if sign == "?"}

    def sighting(self):
        width, height = self.size
        rows = ["".join(self.signs[x, y] for x in range(width)) for y in range(height)]
        sides = (
            [side for side in SIDES if side in each] for each in (self.doubted, self.plainly_cut)
        )
        return Sighting(
            [Part(rows, [0, 0, 9, 9], *sides)], 4, bytes(OWN_COLOUR) * 16 * width * height
        )

    def sides_past(self, cell):
        (x, y), (width, height) = cell, self.size
        return {
            s
            for s, past in zip(SIDES, (x < 0, y < 0, x >= width, y >= height), strict=True)
            if past
        }

    @lru_cache(maxsize=32)  # noqa: B019
    def knowledge(self, cut, total=None, sees_all=False):
        """What the picture tells, if it is `cut` at just those sides and shows `total` mines."""
        numbers = {
            cell: number
            for cell, number in self.numbers.items()
            if cell in self.signs and (sees_all or self.signs[cell] != "?")
        }
        near = {c for cell in numbers for c in around(cell)} | self.signs.keys()
        hidden = {cell for cell in near - numbers.keys() if self.sides_past(cell) <= cut}
        groups = [(hidden & {*around(cell)}, number) for cell, number in numbers.items()]
        return Knowledge(
            hidden, groups + ([] if total is None else [(hidden & self.signs.keys(), total)])
        )


class Knowledge:
    def __init__(self, hidden, groups):
        self.hidden, self._sat = hidden, Minicard()
        self._names = {cell: number for number, cell in enumerate(hidden, 1)}
        for cells, count in groups:
            self._sat.add_atmost([self._names[cell] for cell in cells], count)
            self._sat.add_atmost([-self._names[cell] for cell in cells], len(cells) - count)
        self.fits = all(count <= len(cells) for cells, count in groups) and self._sat.solve()

    def proves(self, cell, is_mine):
        return cell in self.hidden and not self._sat.solve(
            [self._names[cell] * (-1 if is_mine else 1)]
        )

    def counts(self, cells):
        """The numbers of mines that a few cells may hold."""
        ways = product((-1, 1), repeat=len(cells))
        names = [self._names[cell] for cell in cells]
        return {
            way.count(1)
            for way in ways
            if self._sat.solve([sign * name for sign, name in zip(way, names, strict=True)])
        }


def played(rng):
    """Deal a board and play it, often until it is stuck. Return it with its open cells."""
    width, height = rng.randint(5, 9), rng.randint(5, 9)
    board = generate(width, height, width * height // rng.randint(4, 6), logic="luck", rng=rng)
    grid, opened = board.grid, board.opening
    for _ in range(rng.choice([1, 1, 2, 4])):
        for _ in range(rng.choice([0, 2, 99, 99, 99])):
            safe = analyse(Position.seen(grid, board.layout, opened)).safe
            if not safe:
                break
            opened |= grid.flood(grid.layer(safe), board.layout)
        if rng.random() < 0.3 and (left := grid.cells(board.safe & ~opened)):
            opened |= grid.flood(grid.bit(rng.choice(left)), board.layout)
    return board, set(grid.cells(opened))


def shot(rng):
    board, opened = played(rng)
    cells = set(board.grid.cells(board.grid.everything))
    hidden = sorted(cells - opened)
    beside = [cell for cell in hidden if opened & {*around(cell)}]
    right, wrong = rng.choice([0, 0.5, 1]), rng.choice([0, 0, 0.1])
    flags = {c for c in beside if rng.random() < (right if c in board.mines else wrong)}
    flags |= {cell for cell in hidden if rng.random() < wrong / 2}
    signs = dict.fromkeys(hidden, "#") | dict.fromkeys(flags, "F")
    signs |= {cell: str(board.number(cell)) for cell in opened}
    unflagged = [cell for cell in hidden if cell in board.mines and cell not in flags]
    fatal = None
    if unflagged and opened | board.mines != cells and rng.random() < 0.3:
        fatal = rng.choice([cell for cell in unflagged if cell in beside] or unflagged)
        signs |= dict.fromkeys(unflagged if rng.random() < 0.8 else (), "*") | {fatal: "X"}
        signs |= dict.fromkeys(flags - board.mines if rng.random() < 0.8 else (), "W")

    lost = [rng.choice([0, 1, 2]) for _ in SIDES] if rng.random() < 0.5 else [0] * 4
    left, top, right, bottom = lost[0], lost[1], board.width - lost[2], board.height - lost[3]
    blur = rng.choice([0, 0, 0.03])
    signs = {
        (x - left, y - top): "?" if sign != "X" and rng.random() < blur else sign
        for (x, y), sign in sorted(signs.items())
        if left <= x < right and top <= y < bottom
    }
    cut = frozenset(side for side, lines in zip(SIDES, lost, strict=True) if lines)
    doubt = rng.choice([0, 0.5])

    def moved(some):
        return frozenset((x - left, y - top) for x, y in some)

    is_rest_solved = bool(cut) and rng.random() < 0.4
    counted = signs.keys() if is_rest_solved else moved(cells)
    counter = len(counted & moved(board.mines)) - len(counted & moved(flags))

    return Shot(
        moved(cells),
        moved(board.mines),
        {(x - left, y - top): board.number((x, y)) for x, y in opened},
        moved(flags),
        signs,
        cut,
        cut | {side for side in SIDES if rng.random() < doubt},
        frozenset(side for side in sorted(cut) if rng.random() < 0.5),
        rng.choice([None, counter]),
        is_rest_solved,
        fatal and (fatal[0] - left, fatal[1] - top),
    )
