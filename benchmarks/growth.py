"""Jobs whose cost must grow no faster than they do. Run as `python -m benchmarks.growth`."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from statistics import mean, median

from benchmarks.report import cpu_milliseconds, print_machine, print_table
from bot.cli.solving import check_text
from bot.game import UserError, generate
from bot.game.codes import write_code
from bot.game.live import Game
from bot.game.matches.people import Player
from cogs.play.display import game_screen
from cogs.spoiler.hints import step
from cogs.spoiler.ids import StepButton
from tests.live.test_match import match_of

rng = Random(1)


def next_hint(users: int) -> float:
    """Each user presses Next in turn, through the first moves of a board of their own."""
    codes = [write_code(generate(30, 30, 180, logic="medium", rng=rng)) for _ in range(users)]
    presses = (partial(step, code, StepButton(0, None, n)) for n in range(30) for code in codes)
    return mean(cpu_milliseconds(press, 1)[0] for press in presses)


def early_and_late() -> list[str]:
    """The first and the last 20 presses of Next on 30×30 boards."""
    early, late = [], []
    for _ in range(5):
        code, times = write_code(generate(30, 30, 180, logic="medium", rng=rng)), []
        for moves in count():
            start = time.process_time()
            shown = step(code, StepButton(0, None, moves))
            times.append((time.process_time() - start) * 1000)
            if shown.button_rows[0][1].disabled:
                break
        early, late = early + times[:20], late + times[-20:]
    return [*(f"{x:.1f}" for x in (median(early), median(late), median(late) / median(early))), "2"]


def tap(players: int) -> float:
    seats = tuple(
        Player(n, chr(rng.randrange(0x1F400, 0x1F440)) * 29 + str(n), 1, True)
        for n in range(players)
    )
    match = match_of(Game.begin(generate(5, 5, 5, rng=rng)), players=seats)
    return mean(cpu_milliseconds(lambda: game_screen(match), 10))


def shortcodes(characters: int) -> float:
    text = "".join(f":x{n:06}:\n" for n in range(characters // 10))

    def read() -> None:
        with contextlib.suppress(UserError):
            check_text(text)

    return mean(cpu_milliseconds(read, 5))


def row(name: str, job: Callable[[int], float], small: int) -> list[str]:
    return [name, f"{small:,}", f"{job(small):.1f}", f"{job(10 * small):.1f}"]


if __name__ == "__main__":
    print_machine()
    rows = [
        row("One press of a hint's Next, while so many users walk 30×30 boards", next_hint, 1),
        row("Drawing a tap game with so many players, who have emoji names", tap, 15),
        row("Check board on so many characters of unknown shortcodes", shortcodes, 10_000),
    ]
    print_table(["Job", "How many", "ms", "ms with ten times as many"], rows)
    print_table(["Next at the start, ms", "At the end, ms", "Ratio", "Target"], [early_and_late()])
