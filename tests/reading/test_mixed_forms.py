"""Random boards, written in random mixes of other bots' habits, must read back."""

from itertools import groupby
from random import Random

import pytest

from bot.cli.solving import check_text
from bot.game import generate
from tests import reference

KEYCAPS = reference.SYMBOLS["emoji"]
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
EMOJI_NUMBERS = [
    KEYCAPS,
    [f":{word}:" for word in WORDS],
    [*"⓪①②③④⑤⑥⑦⑧"],
    [*"⓿❶❷❸❹❺❻❼❽"],
    [f"<:tile_{n}:9000{n}>" for n in range(9)],
    [f"<:{letter}x:12345>" for letter in "qwertyuio"],
    [":seedling:", *KEYCAPS[1:]],
]
EMOJI_MINES = [
    ["💣"],
    [":boom:"],
    ["💣", "🧨"],
    ["💣", "🚩"],
    ["<a:kaboom:99>"],
    ["✖"],
    ["🦆", "🐟", "🐝"],
]
TEXT_MINES = [["X"], ["M"], ["@"], ["B", "F"]]
LONG_MINES = [["BOOM"], ["💣💥"], ["><"]]
LEGENDS = ["  Mines: 10", "   💣 = 1️⃣0️⃣", " 🚩", "  💣 x 5"]


def write(board, rng):
    is_text, is_finished = rng.random() < 0.3, rng.random() < 0.15
    numbers = [*rng.choice("0."), *"12345678"] if is_text else rng.choice(EMOJI_NUMBERS)
    mines = rng.choice(
        (TEXT_MINES if is_text else EMOJI_MINES)
        + ([] if is_finished else LONG_MINES[:: 2 if is_text else 1])
    )
    wrap = rng.choice(["{}", "**{}**", "[{}]", "`({})`"] if is_text else ["{}", "{}", " {} "])
    hide = rng.choice(["||{}||", "||{}||", "[||{}||]"])
    gap, shares = rng.choice(["", " ", "\u200b"]), rng.random() < 0.25
    counts = reference.numbers(board)
    shown = reference.opening(board) if rng.random() < 0.6 else set()

    def written(cells, is_hidden):
        symbols = [numbers[counts[c]] if c in counts else rng.choice(mines) for c in cells]
        if is_hidden and shares and counts.get(cells[0]) == 0:
            return hide.format("".join(symbols))
        return gap.join(
            hide.format(wrap.format(s)) if is_hidden else wrap.format(s) for s in symbols
        )

    def row(y, hidden):
        kinds = groupby(
            ((x, y) for x in range(board.width)), lambda c: (hidden(c), counts.get(c) == 0)
        )
        return gap.join(written([*cells], is_hidden) for (is_hidden, _), cells in kinds)

    rows = [row(y, lambda cell: not is_finished and cell not in shown) for y in range(board.height)]
    extra = rng.choice(["", "labels", "labels", "legend", "solution"])
    if extra == "labels":
        digits = (
            (lambda n: str(n)) if is_text else lambda n: "".join(f"{d}\ufe0f\u20e3" for d in str(n))
        )
        letters = [chr((ord("A") if is_text else 0x1F1E6) + x) for x in range(board.width)]
        if rng.random() < 0.8:
            rows = [f"{digits(y)} {text}" for y, text in enumerate(rows, 1)]
        top = rng.choice([None, letters, [digits(x + 1) for x in range(board.width)]])
        rows[:0] = [("  " if is_text else rng.choice(["", "⬛ "])) + " ".join(top)] if top else []
    elif extra == "legend":
        rows[rng.randrange(2)] += rng.choice(LEGENDS)
    elif extra == "solution" and not is_finished and len(mines) == 1 and mines not in LONG_MINES:
        rows += [
            "",
            "Answer:",
            "||" + "\n".join(row(y, lambda _: False) for y in range(board.height)) + "||",
        ]
    return "\n".join([rng.choice(["", "**Minesweeper** (9x9, 10 mines)", "Try this:"]), *rows])


@pytest.mark.parametrize("seed", range(10))
def test_boards_read_back(seed):
    rng = Random(seed)
    for _ in range(60):
        width, height = rng.randint(5, 11), rng.randint(5, 11)
        board = generate(width, height, width * height // 6, logic="luck", rng=rng)
        text = write(board, rng)
        verdict = check_text(text)
        assert (verdict.width, verdict.height, verdict.consistent) == (width, height, True), text
        assert set(verdict.mines) == board.mines, text
