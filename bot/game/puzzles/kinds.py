"""Sorts puzzles, and mistakes in games, by the reasoning that they need."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from bot.game.grid import Layer
from bot.game.puzzles.puzzle import Puzzle
from bot.game.solving import Clue, Position, simplify
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.patterns import WALLS, Pattern, by_wall, pair_pattern, walls
from bot.game.teaching.steps import by_pair, settled_by, telling_pairs


class Kind(IntEnum):
    """The reasoning that a puzzle needs, numbered as the lessons are."""

    ONE_NUMBER = 1
    ONE_ONE = 2
    ONE_TWO = 3
    WALL = 4
    KNOWN_MINES = 5
    TWO_STEPS = 6
    CHAIN = 7
    COUNTING = 8


_PLAIN = {Kind.ONE_ONE: {"1-1"}, Kind.ONE_TWO: {"1-2"}, Kind.WALL: {*WALLS}}


def kind_of(puzzle: Puzzle) -> Kind | None:
    """Find the one kind of reasoning that solves a puzzle. Returns None if it takes a mix."""
    position, answer, clues = puzzle.position, puzzle.safe, puzzle.position.clues()
    if puzzle.mines_left is not None:
        return Kind.COUNTING if answer and not Puzzle.of(position).safe else None
    if not answer or (plain := simplify(clues)[0].safe):
        return Kind.ONE_NUMBER if answer and plain == answer else None
    if not (by_pairs := _by_pairs(clues, rounds=len(clues))):
        return Kind.CHAIN
    if by_pairs != answer:
        return None
    found = patterns_in(position)
    as_shown = [each for each in found if _is_as_shown(position, each.clues)]
    for kind, names in _PLAIN.items():
        if _safe_by(each for each in as_shown if each.name in names) == answer:
            return None if position.flags else kind
    if _safe_by(found) == answer:
        return Kind.KNOWN_MINES if _safe_by(as_shown) != answer else None
    return Kind.TWO_STEPS if _by_pairs(clues, rounds=1) != answer == _by_pairs(clues, 2) else None


def patterns_in(position: Position) -> list[Pattern]:
    """List the named patterns, such as 1-2, that prove a cell safe in a position."""
    clues = position.clues()
    pairs = (pair_pattern(*pair) for pair in telling_pairs(clues))
    named = (each for each in pairs if each.name == "-".join(str(c.need) for c in each.clues))
    return [each for each in (*walls(position.grid, clues), *named) if _safe_by([each])]


def kind_needed(position: Position, hint: Hint) -> Kind | None:
    """Find the lesson that teaches a hint's reasoning. A guess or a tangle has none."""
    if not (lesson := hint.lesson):
        return Kind.COUNTING if hint.basis is Basis.MINE_TOTAL else None
    sizes = [len({step.at for step in argument}) for argument in lesson.arguments]
    if lesson.case or max(sizes) > 2:
        return Kind.CHAIN
    is_wall = lesson.pattern and lesson.pattern.name in WALLS
    pairs = [each for each, size in zip(lesson.arguments, sizes, strict=True) if size == 2]
    if len(pairs) != 1 and not is_wall:
        return Kind.TWO_STEPS if pairs else Kind.ONE_NUMBER
    cited = {step.at for pair in pairs for step in pair}
    clues = [clue for clue in position.clues() if clue.at in cited]
    has_known_mines = len(lesson.arguments) > 1 and lesson.arguments[0] not in pairs
    if has_known_mines or not _is_as_shown(position, clues):
        return Kind.KNOWN_MINES
    if is_wall:
        return Kind.WALL
    return Kind.ONE_ONE if clues[0].need == clues[1].need else Kind.ONE_TWO


def _is_as_shown(position: Position, clues: Sequence[Clue]) -> bool:
    return all(position.numbers[position.grid.cell(clue.at)] == clue.need for clue in clues)


def _safe_by(patterns: Iterable[Pattern]) -> Layer:
    safe = 0
    for each in patterns:
        arguments = by_wall(each) if each.name in WALLS else [by_pair(*reversed(each.clues))]
        safe |= settled_by(step for argument in arguments for step in argument).safe
    return safe


def _by_pairs(clues: Sequence[Clue], rounds: int) -> Layer:
    """Find the cells that so many rounds of pairs prove safe. Single numbers cost no round."""
    (safe, mines), left = simplify(clues)
    for _ in range(rounds):
        found = settled_by(step for pair in telling_pairs(left) for step in by_pair(*pair))
        if not found.cells:
            break
        safe, mines = safe | found.safe, mines | found.mines
        (more_safe, more_mines), left = simplify([clue.given(safe, mines) for clue in left])
        safe, mines = safe | more_safe, mines | more_mines
    return safe
