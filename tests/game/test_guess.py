from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.game import Budget, Level, OutOfWork, Position, UserError, analyse, best_guess, generate
from bot.game.dealing import Deduction
from tests import reference


def stuck(size, seed, boards):
    rng = Random(seed)
    for board in (generate(*size, logic="luck", rng=rng) for _ in range(boards)):
        game = Deduction(board.grid, board.layout, board.opening, Budget())
        if not game.solve(Level.COUNT):
            yield board, Position.seen(board.grid, board.layout, game.opened, game.flagged)


def wins_by_first_move(board, position):
    """Tries every order of play on every layout."""
    hidden = sorted({*reference.all_cells(board)} - {*position.numbers} - position.flags)
    around = {cell: reference.neighbours(board, cell) for cell in reference.all_cells(board)}
    chosen = combinations(hidden, len(board.mines - position.flags))
    layouts = frozenset(
        mines
        for mines in map(position.flags.union, chosen)
        if all(len(around[cell] & mines) == shown for cell, shown in position.numbers.items())
    )

    def after(cell, layouts, left):
        shows = [
            [m for m in layouts if cell not in m and len(around[cell] & m) == n] for n in range(9)
        ]
        return sum(best(frozenset(each), left - {cell}) for each in shows if each)

    @cache
    def best(layouts, left):
        return 1 if len(layouts) == 1 else max(after(cell, layouts, left) for cell in left)

    return {cell: after(cell, layouts, frozenset(hidden)) for cell in hidden}


def test_a_small_endgame_is_played_perfectly():
    beats_the_safest = 0
    for board, position in stuck((5, 5, 6), 1, 900):
        if position.hidden.bit_count() <= 9:
            wins, chances = wins_by_first_move(board, position), analyse(position, 6).chances
            assert wins[best_guess(position, 6)] == max(wins.values())
            beats_the_safest += wins[min(chances, key=chances.get)] < max(wins.values())
    assert beats_the_safest > 2


def test_looking_ahead_prefers_a_corner_to_an_equally_safe_cell():
    assert best_guess(Position(16, 16, {(7, 7): 3}), 40) in {(0, 0), (0, 15), (15, 0), (15, 15)}


def test_a_guess_is_never_a_certain_mine_and_a_safe_cell_comes_first():
    for board, position in stuck((16, 16, 55), 2, 20):
        assert analyse(position, 55).chances[best_guess(position, 55)] <= 0.5
        first = Position.seen(board.grid, board.layout, board.opening)
        assert best_guess(first, 55) in (analyse(first, 55).safe or analyse(first, 55).chances)


def test_past_its_bound_it_still_avoids_the_worst(monkeypatch):
    def tangled(*_):
        raise OutOfWork

    monkeypatch.setattr("bot.game.solving.guess.census", tangled)
    assert best_guess(Position(4, 4, {(0, 0): 2, (3, 3): 0}), 4) in {(2, 2), (2, 3), (3, 2)}


def test_a_position_that_no_layout_fits_is_refused():
    with pytest.raises(UserError, match="No layout"):
        best_guess(Position(4, 4, {(0, 0): 3}), 2)
