"""Chooses a guess by looking one move ahead. The method is David Hill's, from JSMinesweeper."""

import contextlib
from fractions import Fraction
from heapq import nsmallest

from bot.game.errors import UserError
from bot.game.grid import Cell, Layer, indices
from bot.game.solving.budget import Budget, OutOfWork
from bot.game.solving.clues import Clue
from bot.game.solving.endgame import Ending
from bot.game.solving.solver import Census, Position, census
from bot.game.solving.sweep import Sweep
from bot.game.solving.toss_ups import toss_ups

_ENDGAME_LAYOUTS = 1000
_ENDGAME_WORK = 150_000
_LOOK_AHEAD_WORK = 150_000
_SAFE_ENOUGH = 0.9  # of the best safety
_INLAND_CANDIDATES = 8
_PROGRESS_BONUS = 0.05


def best_guess(position: Position, total: int) -> Cell:
    """The hidden cell with the best chance of clearing the board: a safe one, if there is one.

    `total` counts all mines, flagged ones too. Raises `UserError` if there is nothing to dig.
    """
    try:
        index = Guesser(position, total).choose()
    except OutOfWork:
        index = _least_suspect(position, total)
    return position.grid.cell(index)


class Guesser:
    """Weighs the guesses in one position. Making one raises `OutOfWork` if that is too tangled."""

    def __init__(self, position: Position, total: int) -> None:
        self._ending: Ending | None = None
        self._grid, self._swept = position.grid, dict[tuple[Clue, ...], Sweep]()
        clues, hidden, left = position.clues(), position.hidden, total - len(position.flags)
        counted = census(clues, hidden, left, Budget(), self._swept)
        if counted is None:
            raise UserError("No layout of that many mines fits the position.")
        self._counted = counted
        mined = {
            **dict.fromkeys(indices(counted.known.safe), 0),
            **counted.frontier,
            **dict.fromkeys(indices(counted.inland), counted.each_inland),
        }
        # By bit index, the layouts in which each cell is safe. Certain mines are taken off.
        self._survivors = {c: counted.total - n for c, n in mined.items() if n < counted.total}
        if not self._survivors:
            raise UserError("Every hidden cell of the position is a mine.")
        self._hidden = sum(1 << cell for cell in self._survivors)
        mines = hidden ^ self._hidden
        self._mines = mines | self._grid.layer(position.flags)
        self._left = left - mines.bit_count()
        self._clues = [clue.given(0, mines) for clue in clues if clue.cells & self._hidden]

    def choose(self) -> int:
        """Return the bit index of the best guess."""
        safest = max(self._survivors, key=self._survivors.__getitem__)
        if self._survivors[safest] == self._counted.total:
            return safest
        clues = [*self._clues, Clue(0, self._hidden, self._left)]
        tosses = list(toss_ups(self._grid, clues, self._mines))
        if (move := self._search(safest)) is not None:
            # Of the guesses that win equally often, the safest is best, and then a toss-up.
            plain = [*(next(indices(group)) for group in tosses[:1]), move, safest]
            wins = self.chance_to_win(move)
            equals = (c for c in plain if c == move or (wins and self.chance_to_win(c) == wins))
            return max(equals, key=self._survivors.__getitem__)
        # A toss-up must be guessed some time. Guessed now, it may help elsewhere.
        for group in tosses:
            for cell in indices(group):
                if self._grid.near[cell] & self._hidden & ~group:
                    return cell
        return self._look_ahead(safest)

    def chance_to_win(self, cell: int) -> Fraction | None:
        """How often a guess wins with perfect play. None unless `choose` searched the endgame."""
        with contextlib.suppress(OutOfWork):
            return self._ending.chance_to_win(cell, Budget(_ENDGAME_WORK)) if self._ending else None
        return None

    def _search(self, safest: int) -> int | None:
        """Try every line of play, if the layouts are few enough."""
        if self._counted.total <= _ENDGAME_LAYOUTS:
            with contextlib.suppress(OutOfWork):
                budget = Budget(_ENDGAME_WORK)
                ending = Ending(self._grid, self._clues, self._hidden, self._left, budget)
                move, self._ending = ending.best_move(), ending
                return safest if move is None else move
        return None

    def _look_ahead(self, safest: int) -> int:
        budget = Budget(_LOOK_AHEAD_WORK)
        choice, best, floor = safest, 0.0, 0.0
        with contextlib.suppress(OutOfWork):
            for cell in self._candidates():
                safety = self._survivors[cell] / self._counted.total
                if safety < floor or safety * (1 + _PROGRESS_BONUS) <= best:
                    break
                if score := self._score(cell, best, budget):
                    floor = floor or safety * _SAFE_ENOUGH
                    choice, best = cell, score
        return choice

    def _candidates(self) -> list[int]:
        """List the guesses worth trying, safest first. Only a few of the inland cells are tried."""
        near, inland = self._grid.near, self._counted.inland & self._hidden
        kinds = {
            ((near[cell] & inland).bit_count(), near[cell] & self._hidden & ~inland): cell
            for cell in indices(inland)
        }
        ranked = sorted(kinds, key=lambda kind: 2 * kind[0] + kind[1].bit_count())
        cells = [
            *indices(self._hidden ^ inland),
            *map(kinds.__getitem__, ranked[:_INLAND_CANDIDATES]),
        ]
        return sorted(cells, key=self._survivors.__getitem__, reverse=True)

    def _score(self, cell: int, to_beat: float, budget: Budget) -> float:
        """Rate a guess by the chance of surviving it and the next.

        It is 0 if it can't be the best.
        """
        hidden = self._hidden ^ 1 << cell
        around = self._grid.near[cell] & hidden
        clues = [
            clue.given(1 << cell, 0) if clue.cells >> cell & 1 else clue for clue in self._clues
        ]
        unseen, total, score = self._survivors[cell], self._counted.total, 0.0
        for number in range(around.bit_count() + 1):
            budget.spend(8 * len(clues))
            after = census(
                [*clues, Clue(cell, around, number)], hidden, self._left, budget, self._swept
            )
            if after is None:
                continue
            if after.total == self._survivors[cell]:
                return 0
            score += after.total / total * _outlook(after)
            unseen -= after.total
            if score + unseen / total * (1 + _PROGRESS_BONUS) <= to_beat:
                return 0
            if not unseen:
                break
        return score


def _outlook(counted: Census) -> float:
    """Rate a position by how safe its next move is.

    The runner-up counts a little, as the best may tell nothing.
    """
    mined = [
        *counted.frontier.values(),
        *[counted.each_inland] * min(counted.inland.bit_count(), 2),
    ]
    if counted.known.safe or 0 in mined:
        return 1 + _PROGRESS_BONUS
    best, second = nsmallest(2, [*mined, counted.total, counted.total])
    return 1 - (4 * best + second) / (5 * counted.total) if best < counted.total else 1


def _least_suspect(position: Position, total: int) -> int:
    """Guess in a position that is too tangled to count, judging each cell by its worst number."""
    hidden: Layer = position.hidden
    risks: dict[int, float] = {}
    for clue in position.clues():
        for cell in indices(clue.cells):
            risks[cell] = max(risks.get(cell, 0), clue.need / clue.cells.bit_count())
    density = (total - len(position.flags)) / hidden.bit_count()
    return min(indices(hidden), key=lambda cell: risks.get(cell, density))
