"""Explains a puzzle's answer, and why some other cell is no part of it."""

from collections.abc import Iterator

from bot.game.grid import Cell, Layer, indices
from bot.game.puzzles.puzzle import Puzzle
from bot.game.solving import Budget, Clue, Position, census, reach, settle
from bot.game.teaching.adviser import advise
from bot.game.teaching.hints import Basis, Hint, hint_of
from bot.game.teaching.reasoning import Reasoning, teach, teach_mine
from bot.game.view import View


def explanation(puzzle: Puzzle, found: Layer | None = None, mine: Layer = 0) -> Hint:
    """Explain a puzzle's whole answer, or only as far as the next cell that is not `found`.

    It goes on to show that `mine` is one, if the same kind of reasoning can.
    """
    position = puzzle.position
    if puzzle.total is not None:
        return advise(View.of(position, puzzle.total))
    lessons = [*_lessons(position, found, mine, uses_walls=True)]
    if len(lessons) > 1:
        # A wall's ends are argued side by side, which would not read as steps among others.
        lessons = [*_lessons(position, found, mine, uses_walls=False)]
    if len(lessons) < 2:
        return hint_of(position.grid, lessons[0]) if lessons else Hint(Basis.UNKNOWN)
    numbers = frozenset(at for each in lessons for at in each.numbers)
    arguments = tuple(argument for each in lessons for argument in each.arguments)
    return hint_of(position.grid, Reasoning(numbers, arguments))


def _lessons(
    position: Position, found: Layer | None, mine: Layer, *, uses_walls: bool
) -> Iterator[Reasoning]:
    clues = position.clues()
    while lesson := teach(position.grid, clues, uses_walls=uses_walls):
        yield lesson
        if lesson.case or (found is not None and lesson.settled.safe & ~found):
            return
        clues = [left for clue in clues if (left := clue.given(*lesson.settled)).cells]
    if mine & reach(clues) and (last := teach_mine(position.grid, clues, mine)) and not last.case:
        yield last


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
