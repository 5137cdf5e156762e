"""The next puzzle of a kind: made on the spot, or from a stock where good ones are rare."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from random import Random

from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.puzzle import Puzzle
from bot.game.puzzles.search import candidates
from bot.game.solving import Budget

# Nearly all puzzles of these kinds can be solved by a hunch. `tools/stock.py` finds the others.
STOCKED = tuple(kind for kind in Kind if kind not in (Kind.ONE_NUMBER, Kind.COUNTING))
STOCK_FOLDER = resources.files("bot.game.puzzles") / "stock"
_WAYS_ROUND = 8
_WORK = 10**10


def puzzles_of(kind: Kind, rng: Random) -> Iterator[Puzzle]:
    """Yield a lesson's puzzles without end. None comes twice before the whole stock has."""
    if kind not in STOCKED:
        yield from (
            each.turned(rng.randrange(_WAYS_ROUND)) for each in candidates(kind, rng, Budget(_WORK))
        )
    while True:
        for written in rng.sample(_stock(kind), len(_stock(kind))):
            yield Puzzle(written).turned(rng.randrange(_WAYS_ROUND))


@cache
def _stock(kind: Kind) -> list[str]:
    return (STOCK_FOLDER / f"{kind.value}.txt").read_text(encoding="ascii").split()
