"""How many presses a live game takes. Run as `python -m benchmarks.interactions`.

The player opens every provable cell of a menu in one pick, and otherwise turns the page. In a
window they tap one provable cell at a time, with no chords, and move it only when it has none.
"""

from datetime import date, timedelta
from functools import lru_cache
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.report import percentile, print_table
from bot.game import Cell, analyse, cell_name, generate
from bot.game.live import Action, Game, Move
from bot.game.matches.modes import Solo
from bot.game.matches.people import Actor
from bot.game.teaching.digs import seen_in
from bot.inputs.options import PRESETS
from cogs.play.controls import cell_menus, page_buttons, picked_moves
from cogs.play.ids import CellMenu, PageButton
from cogs.play.pages import page_shown, pages_of
from cogs.play.window import in_a_window, moved_window
from cogs.race.boards import daily_race
from tests.live.test_match import NOW, match_of

GAMES = 100


@lru_cache(maxsize=1)
def provable(game: Game) -> frozenset[Cell]:
    return analyse(seen_in(game)).safe


def interactions(preset: str, seed: int) -> int:
    game = Game.begin(generate(*PRESETS[preset], rng=Random(seed)))
    match, page = match_of(game, mode=Solo()), None
    for presses in range(1000):
        if match.game.outcome:
            return presses
        pages = pages_of(match.game)
        number = page_shown(match, pages, page)
        menus, buttons = cell_menus(match, pages[number]), page_buttons(match, pages, number)
        safe = set(map(cell_name, provable(match.game)))
        digs = [menu for (menu,) in menus if menu.placeholder.startswith("Open")]
        if values := max(
            ([i.value for i in menu.items if i.value in safe] for menu in digs), key=len
        ):
            moves = picked_moves(CellMenu(1, "dig", 0), values, match.game)
            match, page = match.play(Actor(1, "p"), moves), None
        else:
            ids = {button.label: button.custom_id.partition(":")[2] for button in buttons}
            turn = PageButton.read(ids.get("Back") or ids["More cells"])
            page = turn.x, turn.y
    raise AssertionError("the menus never offered a safe cell")


def presses_in_a_race(seed: int) -> int:
    with patch("cogs.race.boards.SystemRandom", lambda: Random(seed)):
        game = Game.begin(daily_race(1, 1, date(2027, 1, 4) + timedelta(seed), NOW).board)
    match = match_of(game, mode=Solo())
    for presses in range(1000):
        if match.game.outcome:
            return presses
        buttons = {
            each.label: each for row in in_a_window(match, "", "").button_rows for each in row
        }
        if cells := sorted(cell for cell in provable(match.game) if cell_name(cell) in buttons):
            match = match.play(Actor(1, "p"), [Move(Action.DIG, cells[0])])
        else:
            x, y = min(provable(match.game))
            across = "right" if x > 4 else "left" if x < 4 else ""
            way = across if across.title() in buttons else "down" if y > 4 else "up"
            match = moved_window(match, way)
    raise AssertionError("the window never offered a safe cell")


if __name__ == "__main__":
    rows = []
    for name in PRESETS:
        counts = [interactions(name, seed) for seed in range(GAMES)]
        rows.append([name, f"{median(counts):g}", str(percentile(counts, 90))])
    counts = [presses_in_a_race(seed) for seed in range(GAMES)]
    rows.append(
        ["the daily race, in its window", f"{median(counts):g}", str(percentile(counts, 90))]
    )
    print_table(["Board", "Interactions, median", "p90"], rows)
