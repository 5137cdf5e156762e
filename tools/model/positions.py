"""Games at some moment of play, as rows of the signs that skins draw."""

from random import Random

from bot.game.grid import Grid, Layer, grid_for, indices


def some_position(rng: Random, width: int, height: int, *, is_chat: bool) -> list[list[str]]:
    grid = grid_for(width, height)
    cells = [*indices(grid.everything)]
    start = 1 << rng.choice(cells)
    free = [at for at in cells if not grid.grow(start) >> at & 1]
    mines = sum(1 << at for at in rng.sample(free, round(len(free) * rng.uniform(0.1, 0.3)) or 1))
    opened = _played(rng, grid, mines, start, floods=not is_chat)
    known = grid.grow(opened) & mines
    flagging = 0 if is_chat else rng.choice([0, 0.3, 0.7, 0.9, 1])
    is_lost, zero = rng.random() < 0.08, "0" if rng.random() < (0.25 if is_chat else 0.02) else "."
    # High numbers are too rare in play to be learnt from it.
    inflation = rng.choice([0, 0, 0.1, 0.3])
    doubt = rng.choice([0] * 9 + [0.04])

    def sign(at: int) -> str:
        if opened >> at & 1:
            number = (grid.near[at] & mines).bit_count()
            return (
                str(rng.randint(4, 8) if rng.random() < inflation else number) if number else zero
            )
        if known >> at & 1 and rng.random() < flagging:
            return "F"
        if is_lost and mines >> at & 1 and rng.random() < (0.15 if is_chat else 1):
            return "!" if rng.random() < 0.1 else "*"
        return "Q" if rng.random() < doubt else "#"

    return [[sign(grid.index((x, y))) for x in range(width)] for y in range(height)]


def _played(rng: Random, grid: Grid, mines: Layer, start: Layer, *, floods: bool) -> Layer:
    opened = grid.flood(start, mines) if floods or rng.random() < 0.8 else grid.grow(start)
    safe = grid.everything ^ mines
    goal = rng.choice([0, rng.random(), rng.random(), rng.uniform(0.7, 1)]) * safe.bit_count()
    while opened.bit_count() < goal:
        near = grid.grow(opened) & safe & ~opened
        tap = 1 << rng.choice([*indices(near if near and rng.random() < 0.95 else safe & ~opened)])
        tap = grid.grow(tap) & near | tap if rng.random() < 0.6 else tap
        opened |= grid.flood(tap, mines) if floods else tap
    return opened


def other_puzzle(rng: Random, width: int, height: int) -> list[list[str]]:
    """Digits on a grid that are no minesweeper."""
    filled = rng.uniform(0.25, 1)
    return [
        [rng.choice("123456789") if rng.random() < filled else "." for _ in range(width)]
        for _ in range(height)
    ]
