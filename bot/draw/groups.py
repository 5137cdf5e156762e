"""The groups of cells that hints speak of. Each has a square in the text and a matching outline."""

from itertools import cycle
from typing import NamedTuple

from bot.game.grid import Layer
from bot.game.teaching.counts import Sum
from bot.game.teaching.hints import Hint
from bot.game.teaching.patterns import WALLS
from bot.game.teaching.steps import settled_by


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


def inks_for(*hints: Hint) -> dict[Layer, Ink]:
    """A colour for each group of cells, in the order in which the text names them."""
    groups = dict.fromkeys(group for hint in hints for group in _groups(hint))
    return dict(zip(groups, cycle(INKS)))


def _groups(hint: Hint) -> list[Layer]:
    if isinstance(hint.count, Sum):
        return [clue.cells for clue in hint.count.groups]
    if (lesson := hint.lesson) is None:
        return []
    if lesson.pattern and lesson.pattern.name in WALLS:
        steps = [*lesson.arguments[0]]  # the other end goes "in the same way"
    else:
        steps = [*lesson.case.would_follow] if lesson.case else lesson.steps
    return [step.cells for step in steps if not settled_by([step]).cells]
