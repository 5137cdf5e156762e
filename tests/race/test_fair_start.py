from datetime import UTC, date, datetime
from random import Random

import pytest

from bot.game import Logic, Position, analyse, generate
from bot.game.areas import Area
from bot.game.dealing import is_evil
from bot.game.matches.people import Actor
from bot.inputs.options import RaceOptions, Size
from cogs.play.start import Terms, start_match
from cogs.race.boards import daily_race, one_off_race, turned, turned_window

NOW = datetime(2026, 1, 4, tzinfo=UTC)


def shown(board, corner):
    """The numbers in a window, and how many cells in it are provably safe."""
    area = Area(*(range(first, first + 5) for first in corner))
    seen = Position.seen(board.grid, board.layout, board.opening)
    numbers = sorted(number for cell, number in seen.numbers.items() if area.holds(cell))
    return numbers, sum(map(area.holds, analyse(seen).safe))


def most_to_open(board):
    return max(shown(board, (x, y))[1] for x in (0, 4) for y in (0, 4))


@pytest.mark.parametrize("seed", range(20))
def test_every_turn_of_a_board_begins_on_the_same_cells_with_the_most_to_open(seed):
    board = generate(9, 9, 14, rng=Random(seed))
    first, *others = (shown(turned(board, n), turned_window(board, n)) for n in range(7))
    assert first[1] == most_to_open(board) > 0
    assert others == [first] * 6


def test_a_solo_game_begins_there_too():
    for _ in range(10):
        match = start_match(1, Terms(Size(9, 9, 10), "fair", False, True), Actor(1, "a"), NOW)
        assert shown(match.game.board, match.window)[1] == most_to_open(match.game.board)


def test_sunday_is_evil_and_so_is_a_one_off_with_no_size():
    sunday = daily_race(1, 2, date(2026, 1, 4), NOW)
    one_off = one_off_race(1, 2, RaceOptions(logic="evil"), NOW)
    for race in sunday, one_off:
        assert (race.logic, Size.of(race.board)) == (Logic.EVIL, (9, 9, 16))
        assert is_evil(race.board)
    sized = one_off_race(1, 2, RaceOptions(logic="evil", size="beginner"), NOW)
    assert sized.board.mine_count == 10


def test_a_hint_is_free_only_if_it_gives_no_new_cell():
    player = Actor(1, "a")
    match = start_match(1, Terms(Size(9, 9, 10), "fair", False, True), player, NOW)
    counts = [
        (match := match.take_hint(player, cells)).hints for cells in (0b11, 0b1, 0b110, 0b101, 0)
    ]
    assert counts == [1, 1, 2, 2, 2]
