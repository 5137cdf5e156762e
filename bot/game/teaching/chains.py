"""Passes bounds from number to number until one settles some cells.

A *fact* says that some cells hold from `least` to `most` mines. Each number starts one. Facts that
fall on a number's cells without overlapping, taken from its count, bound the cells left over.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from bot.game.grid import Layer
from bot.game.solving import Budget, Clue
from bot.game.teaching.steps import Argument, Role, Step, exactly

_MOST_JOINED = 3
_LONGEST = 9
# A mine leaves the player nothing to tap yet, so a somewhat longer way to a safe cell wins.
_MINE_DETOUR = 2


class _Fact(NamedTuple):
    cells: Layer
    least: int
    most: int
    at: int
    length: int = 1
    sources: tuple["_Fact", ...] = ()
    whole: "_Fact | None" = None  # what this was cut from

    @property
    def is_news(self) -> bool:
        return self.least > 0 or self.most < self.cells.bit_count()

    def cut_to(self, cells: Layer) -> "_Fact":
        inside = self.cells & cells
        if inside == self.cells:
            return self
        least = max(0, self.least - (self.cells ^ inside).bit_count())
        most = min(self.most, inside.bit_count())
        return _Fact(inside, least, most, self.at, self.length, whole=self)


def by_chain(clues: Sequence[Clue], budget: Budget) -> Argument | None:
    """Find the shortest chain of steps that settles a cell, where no clue does so alone."""
    order = count()
    queue = [(1, next(order), _Fact(c.cells, c.need, c.need, c.at)) for c in clues]
    seen: set[tuple[Layer, int, int]] = set()
    falling_on: dict[Clue, dict[tuple[Layer, int, int], _Fact]] = {clue: {} for clue in clues}
    while queue:
        fact = heappop(queue)[2]
        if fact.most == 0 or fact.least == fact.cells.bit_count():
            return tuple(dict.fromkeys(_steps(fact, of_least=fact.most > 0)))
        if fact[:3] in seen:
            continue
        seen.add(fact[:3])
        budget.spend(len(clues))
        for clue, known in falling_on.items():
            cut = fact.cut_to(clue.cells) if clue.cells & fact.cells else None
            if cut and clue.at != fact.at and cut.is_news and cut[:3] not in known:
                for found in _consequences(clue, cut, [*known.values()], budget):
                    detour = _MINE_DETOUR * (found.least == found.cells.bit_count())
                    heappush(queue, (found.length + detour, next(order), found))
                known[cut[:3]] = cut
    return None


def _consequences(clue: Clue, new: _Fact, known: list[_Fact], budget: Budget) -> Iterator[_Fact]:
    apart = [fact for fact in known if not fact.cells & new.cells]
    for size in range(_MOST_JOINED):
        for others in combinations(apart, size):
            budget.spend(4)
            if size == 2 and others[0].cells & others[1].cells:
                continue
            sources = (*others, new)
            rest = clue.cells ^ sum(fact.cells for fact in sources)
            least = max(0, clue.need - sum(fact.most for fact in sources))
            most = min(rest.bit_count(), clue.need - sum(fact.least for fact in sources))
            length = 1 + sum(fact.length for fact in sources)
            found = _Fact(rest, least, most, clue.at, length, sources)
            if rest and found.is_news and length <= _LONGEST:
                yield found


def _steps(fact: _Fact, *, of_least: bool) -> Iterator[Step]:
    """The steps that give one of a fact's two bounds. A lower one comes from upper ones."""
    at, cells, least, most = fact.at, fact.cells, fact.least, fact.most
    if fact.whole and of_least:
        yield from _steps(fact.whole, of_least=True)
        yield Step(at, cells, least, cells.bit_count(), Role.NARROWED)
        return
    sources = (fact.whole or fact).sources
    for source in sorted(sources, key=lambda each: -each.length):
        yield from _steps(source, of_least=not of_least)
    joins = tuple(source.cells for source in sources) if len(sources) > 1 else ()
    if not sources:
        yield (
            Step(at, cells, 0, most, Role.ALLOWS)
            if fact.whole
            else exactly(at, cells, most, Role.HAS)
        )
    elif least == most and not fact.whole:
        role = (
            Role.SATISFIED
            if not most
            else Role.SHORT
            if least == cells.bit_count()
            else Role.OTHERS
        )
        yield Step(at, cells, least, most, role, joins)
    elif of_least:
        yield Step(at, cells, least, cells.bit_count(), Role.AT_LEAST, joins)
    else:
        yield Step(at, cells, 0, most, Role.AT_MOST, joins)
