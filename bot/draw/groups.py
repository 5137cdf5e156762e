"""The groups of cells that hints speak of. Each has a square in the text and a matching outline."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from bot.game.grid import Layer
from bot.game.teaching.counts import Sum
from bot.game.teaching.hints import Hint
from bot.game.teaching.patterns import WALLS
from bot.game.teaching.steps import Role, Step, exactly, settled_by


class Ink(NamedTuple):
    square: str
    colour: str  # in the tiles' palette
    dashes: str  # so that no two differ in colour alone


INKS = (
    Ink("🟦", "#0033ff", "#"),
    Ink("🟪", "#cc00cc", "####.."),
    Ink("🟧", "#ff6600", "##."),
    Ink("🟫", "#663300", "######.#."),
    Ink("🟩", "#009900", "###..."),
    Ink("🟥", "#ff0000", "#########.."),
    Ink("🟨", "#ffff00", "#.#..."),
    Ink("⬛", "#000000", "###.#.#."),
)
_MOST_PAIRS = len(INKS) // 2


def inks_for(*hints: Hint) -> dict[Layer, Ink]:
    """A colour for each group of cells, in the order in which the text names them."""
    groups = dict.fromkeys(step.cells for hint in hints for step in _steps(hint) if _is_open(step))
    return dict(zip(groups, cycle(INKS)))


def pairs_of(*hints: Hint) -> list[list[Step]]:
    """Deal the groups out to pictures. More than two outlines can't be told apart on a phone."""
    steps = [step for hint in hints for step in _steps(hint)]
    groups: dict[Layer, Step] = {}
    for step in filter(_is_open, steps):
        groups.setdefault(step.cells, step)
    order = [*groups]
    pairs = [order[: end + 2][-2:] for end in range(0, len(order), 2)]
    # Two groups that one step takes together must be seen together.
    for step in steps:
        joined = [cells for cells in order if cells in step.joins]
        if len(joined) == 2 and joined not in pairs and len(pairs) < _MOST_PAIRS:
            pairs.append(joined)
    return [[groups[cells] for cells in pair] for pair in pairs[:_MOST_PAIRS]] or [[]]


def _is_open(step: Step) -> bool:
    return not settled_by([step]).cells


def _steps(hint: Hint) -> Sequence[Step]:
    if isinstance(hint.count, Sum):
        return [exactly(*clue, Role.HAS) for clue in hint.count.groups]
    if (lesson := hint.lesson) is None:
        return []
    if lesson.pattern and lesson.pattern.name in WALLS:
        return lesson.arguments[0]  # the other end goes "in the same way"
    return lesson.case.would_follow if lesson.case else lesson.steps
