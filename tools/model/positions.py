"""Games at some moment of play, as rows of the signs that skins draw."""

from random import Random

from bot.game.grid import Grid, Layer, grid_for, indices


def some_position(rng: Random, width: int, height: int, *, is_chat: bool) -> list[list[str]]:
    grid = grid_for(width, height)
    cells = [*indices(grid.everything)]
    start = 1 << rng.choice(cells)
    free = [at for at in cells if not grid.grow(start) >> at & 1]
    density = rng.uniform(0.1, rng.choice([0.22, 0.3, 0.4]))
    mines = sum(1 << at for at in rng.sample(free, round(len(free) * density) or 1))
    opened = _played(rng, grid, mines, start, floods=not is_chat)
    if rng.random() < 0.04:  # as in a puzzle, which starts with clues here and there
        opened = _some(rng, grid.everything ^ mines, rng.uniform(0.2, 0.5)) | start
    flagging = 0 if is_chat else rng.choice([0, 0.3, 0.7, 0.9, 1])
    flags = _some(rng, grid.grow(opened) & mines, flagging)
    marks = {"Q": _some(rng, grid.everything & ~opened, rng.choice([0] * 9 + [0.04])), "F": flags}
    if rng.random() < 0.22:
        marks |= _after_a_loss(rng, grid, mines, opened, flags, is_chat=is_chat)
        opened = grid.everything ^ mines if rng.random() < 0.1 else opened
    zero = "0" if rng.random() < (0.25 if is_chat else 0.04) else "."
    # High numbers are too rare in play to be learnt from it.
    inflation = rng.choice([0, 0, 0.1, 0.3 if is_chat else 0.2])

    def sign(at: int) -> str:
        if not opened >> at & 1:
            return next((sign for sign in reversed(marks) if marks[sign] >> at & 1), "#")
        number = (grid.near[at] & mines).bit_count()
        return (
            rng.choice("455667788") if number and rng.random() < inflation else str(number or zero)
        )

    return [[sign(grid.index((x, y))) for x in range(width)] for y in range(height)]


def _after_a_loss(
    rng: Random, grid: Grid, mines: Layer, opened: Layer, flags: Layer, *, is_chat: bool
) -> dict[str, Layer]:
    front = grid.grow(opened) & ~opened
    tappable = (front if rng.random() < 0.85 else mines) & mines & ~flags or mines
    fatal = 1 << rng.choice([*indices(tappable)])
    if is_chat:
        return {"*": fatal | _some(rng, mines, rng.choice([0, 0, 0.15, 1]))}
    shown = rng.choices([mines & ~flags, mines, 0], [12, 6, 1])[0]
    wrong = _some(rng, front & ~mines, rng.choice([0, 0.04, 0.12]) * bool(flags))
    return {"*": shown, "W": wrong, "!": fatal}


def _some(rng: Random, cells: Layer, share: float) -> Layer:
    return sum(1 << at for at in indices(cells) if rng.random() < share)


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
