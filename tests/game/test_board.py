import dataclasses
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import UserError, cell_name, generate
from bot.game.dealing import scatter
from tests import reference


@st.composite
def luck_requests(draw):
    width, height = draw(st.integers(4, 30)), draw(st.integers(4, 30))
    return width, height, draw(st.integers(1, width * height - 9))


@given(luck_requests(), st.integers())
def test_a_board_agrees_with_the_naive_reference(request, seed):
    board = generate(*request, logic="luck", rng=Random(seed))
    numbers = reference.numbers(board)
    assert len(board.mines) == request[2]
    assert board.mines <= set(reference.all_cells(board))
    assert {cell: board.number(cell) for cell in numbers} == numbers
    assert numbers[board.start] == 0
    assert set(board.grid.cells(board.opening)) == reference.opening(board)


@pytest.mark.parametrize("room", [0b110111, 1 | 1 << 20 | 1 << 40 | 1 << 60 | 1 << 80])
@pytest.mark.parametrize("count", [2, 3])
def test_scatter_is_uniform(room, count):
    rng = Random(1)
    seen = Counter(scatter(count, room, rng) for _ in range(5000))
    assert len(seen) == 10
    assert all(430 < times < 570 for times in seen.values())


def test_a_board_is_immutable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        generate(8, 8, 13).start = (0, 0)


@pytest.mark.parametrize("request_", [(3, 8, 5), (8, 31, 5), (8, 8, 0), (8, 8, 56)])
def test_generate_refuses_what_is_out_of_range(request_):
    with pytest.raises(UserError, match="must be a whole number from"):
        generate(*request_, logic="luck")


def test_cell_names():
    assert [cell_name(cell) for cell in [(0, 0), (25, 9), (26, 0)]] == ["A1", "Z10", "AA1"]


def test_the_game_package_needs_only_the_standard_library():
    script = """
import importlib, pkgutil, sys
before = set(sys.modules)
import bot.game
for module in pkgutil.iter_modules(bot.game.__path__):
    importlib.import_module(f"bot.game.{module.name}")
print({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'bot'}\n"
