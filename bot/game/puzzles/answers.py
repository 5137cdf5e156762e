"""Explains a puzzle's answer, and why some other cell is no part of it."""

from bot.game.grid import Cell, Layer, indices
from bot.game.puzzles.puzzle import Puzzle
from bot.game.solving import Budget, Clue, census, reach, settle
from bot.game.teaching.hints import Basis, Hint, hint_for, hint_of
from bot.game.teaching.reasoning import Lesson, teach


def explanation(puzzle: Puzzle, found: Layer | None = None) -> Hint:
    """Of the whole answer, or only as far as the next cell that is not `found`."""
    position, clues = puzzle.position, puzzle.position.clues()
    if puzzle.total is not None:
        return hint_for(position, puzzle.total, of_safety=True)
    lessons: list[Lesson] = []
    while lesson := teach(position.grid, clues):
        lessons.append(lesson)
        if lesson.case or (found is not None and lesson.settled.safe & ~found):
            break
        clues = [left for clue in clues if (left := clue.given(*lesson.settled)).cells]
    if len(lessons) < 2:
        return hint_of(position.grid, lessons[0]) if lessons else Hint(Basis.UNKNOWN)
    numbers = frozenset(at for each in lessons for at in each.numbers)
    arguments = tuple(argument for each in lessons for argument in each.arguments)
    return hint_of(position.grid, Lesson(numbers, arguments))


def layout_with_a_mine_at(puzzle: Puzzle, cell: Cell) -> Layer:
    """Mines that fit all that the puzzle shows, for a cell that is not provably safe."""
    position, left = puzzle.position, puzzle.mines_left

    def fits(safe: Layer, mines: Layer) -> bool:
        clues = [clue.given(safe, mines) for clue in position.clues()]
        if not all(map(_can_be_met, clues)):
            return False
        if left is None:
            return settle(clues, Budget()) is not None
        hidden = position.hidden & ~(safe | mines)
        return census(clues, hidden, left - mines.bit_count(), Budget(), {}) is not None

    safe, mines = 0, position.grid.bit(cell)
    in_question = reach(position.clues()) if left is None else position.hidden
    for each in (1 << at for at in indices(in_question & ~mines)):
        if fits(safe | each, mines):
            safe |= each
        else:
            mines |= each
    return mines


def _can_be_met(clue: Clue) -> bool:
    return 0 <= clue.need <= clue.cells.bit_count()
