"""An independent judge of boards and proofs, on a SAT solver. It shares no code with the bot."""

from functools import cache
from itertools import combinations, takewhile

from pysat.solvers import Minicard

from tests import reference


def provable(constraints):
    """Cell -> is a mine, for each cell on which all solutions of (cells, count) pairs agree."""
    cells = sorted({cell for group, _ in constraints for cell in group})
    variable = {cell: number for number, cell in enumerate(cells, 1)}
    with Minicard() as solver:
        for group, count in constraints:
            solver.add_atmost([variable[cell] for cell in group], count)
            solver.add_atmost([-variable[cell] for cell in group], len(group) - count)
        assert solver.solve()
        model = solver.get_model()
        return {
            cell: model[number - 1] > 0
            for cell, number in variable.items()
            if not solver.solve([-model[number - 1]])
        }


def constraints_of(board, numbers, flags, cited=None):
    """What the visible `numbers`, or only those `cited`, say of the hidden cells."""
    found = []
    for cell in numbers if cited is None else cited:
        around = reference.neighbours(board, cell)
        if hidden := frozenset(c for c in around if c not in numbers and c not in flags):
            found.append((hidden, numbers[cell] - len(around & flags)))
    return found


def level(board):
    """The least reasoning that opens every safe cell, by the definitions alone."""
    return ["easy", "medium", "hard", "count", "luck"][max(rungs(board), default=0)]


def hard_steps(board):
    return list(takewhile(lambda rung: rung < 3, rungs(board))).count(2)


def rungs(board):
    """The reasoning of each step, from 0 for one number to 4 for a guess, which is the last."""
    truth = reference.numbers(board)
    numbers = {cell: truth[cell] for cell in reference.opening(board)}
    flags = set()
    remembered = cache(provable)

    def one_number(seen):
        trivial = [(cells, count) for cells, count in seen if count in (0, len(cells))]
        return {cell: count > 0 for cells, count in trivial for cell in cells}

    def two_numbers(seen):
        pairs = [(a, b) for a, b in combinations(seen, 2) if a[0] & b[0]]
        return {cell: mine for pair in pairs for cell, mine in remembered(pair).items()}

    def mine_total(seen):
        hidden = set(reference.all_cells(board)) - set(numbers) - flags
        return provable([*seen, (hidden, len(board.mines) - len(flags))])

    while len(numbers) < len(truth):
        seen = constraints_of(board, numbers, flags)
        for rung, reasoning in enumerate([one_number, two_numbers, provable, mine_total]):
            if found := reasoning(seen):
                yield rung
                break
        else:
            yield 4
            return
        flags |= {cell for cell, mine in found.items() if mine}
        numbers |= {cell: truth[cell] for cell, mine in found.items() if not mine}


def follows(premises, cells, least, most):
    """Whether `cells` hold `least` to `most` mines, given (cells, least, most) premises."""
    variable = {}

    def literals(group):
        return [variable.setdefault(cell, len(variable) + 1) for cell in group]

    def is_possible(low, high):
        with Minicard() as solver:
            for group, at_least, at_most in [*premises, (cells, low, high)]:
                solver.add_atmost(literals(group), at_most)
                solver.add_atmost([-each for each in literals(group)], len(group) - at_least)
            return solver.solve()

    too_few = least > 0 and is_possible(0, least - 1)
    too_many = most < len(cells) and is_possible(most + 1, len(cells))
    return is_possible(least, most) and not too_few and not too_many
