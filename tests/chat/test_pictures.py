import io
from itertools import product
from random import Random

from PIL import Image, ImageFilter

from bot.draw.hints import hint_picture
from bot.draw.picture import game_picture, solution_picture
from bot.draw.tiles import Face, Mark, tile
from bot.game import Position, cell_name, generate
from bot.game.codes import read_code
from bot.game.teaching.guesses import Guess
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.walk import walk_to, whole_walk
from tests import pictures, reference
from tests.game.test_live import after


def test_each_cell_of_a_solution_is_its_own_tile():
    board = generate(30, 16, 99, rng=Random(1))
    image = Image.open(io.BytesIO(solution_picture(board).png)).convert("RGB")
    assert image.size == (32 * 40, 18 * 40)
    numbers = reference.numbers(board)
    for x, y in reference.all_cells(board):
        drawn = image.crop(((x + 1) * 40, (y + 1) * 40, (x + 2) * 40, (y + 2) * 40))
        expected = tile(numbers.get((x, y), Face.MINE), None, 40).convert("RGB")
        assert drawn.tobytes() == expected.tobytes()


def test_tiles_differ_in_shape_and_not_only_in_colour():
    def outline(face, mark):
        edges = tile(face, mark, 40).convert("L").filter(ImageFilter.FIND_EDGES)
        return edges.crop((3, 3, 37, 37)).point(lambda value: 255 * (value > 90)).tobytes()

    kinds = [*product([*Face, *range(1, 9)], [None]), (1, Mark.RING)]
    kinds += [(1, Mark.FAILS), *product([Face.HIDDEN], {*Mark} - {Mark.RING, Mark.FAILS})]
    assert len({outline(*kind) for kind in kinds}) == len(kinds)


def test_alt_text_fits_discords_limit():
    alt_text = solution_picture(generate(30, 30, 360, rng=Random(1))).alt_text
    assert alt_text.startswith("A solved 30×30 board. 360 mines: ")
    assert len(alt_text) <= 1024


def test_a_live_picture_shows_only_what_is_open_and_names_the_whole_frontier():
    cells = pictures.read(game_picture(after("flag C1 F4")).png)
    assert {name: face for name, (face, _) in cells.items() if face is not Face.HIDDEN} == {
        **{"A1": 0, "B1": 1, "A2": 0, "B2": 1, "A3": 1, "B3": 1},
        **{"C1": Face.FLAG, "F4": Face.FLAG},
    }
    assert pictures.showing(cells, "named") == {"C2", "C3", "A4", "B4", "C4"}


def test_a_lost_game_shows_the_mine_that_was_hit_and_the_wrong_flags():
    cells = pictures.read(game_picture(after("flag F4 dig C1")).png)
    assert pictures.showing(cells, Face.EXPLODED) == {"C1"}
    assert pictures.showing(cells, Face.WRONG_FLAG) == {"F4"}
    assert pictures.showing(cells, Face.MINE) == {"A4", "D4"}


def test_each_part_of_a_hint_gets_its_own_mark():
    hint = Hint(
        Basis.NUMBERS, numbers=((0, 0),), safe=((1, 0),), mines=((0, 1),), choice=Guess((3, 2), 0.5)
    )
    cells = pictures.read(hint_picture(Position(4, 4, {(0, 0): 1}), hint, "").png)
    marked = {name: mark for name, (_, mark) in cells.items() if mark}
    assert marked == {"A1": Mark.RING, "B1": Mark.TICK, "A2": Mark.CROSS, "D3": Mark.STAR}


def test_a_tick_is_a_tick_on_green_and_a_cross_is_a_cross_on_red():
    tick, cross = (tile(Face.HIDDEN, mark, 100).convert("RGB") for mark in (Mark.TICK, Mark.CROSS))
    assert [tick.getpixel(at) for at in [(30, 60), (42, 70), (70, 36)]] == [(0, 0, 0)] * 3
    assert [cross.getpixel(at) for at in product([33, 67], repeat=2)] == [(255, 255, 255)] * 4
    for image, strongest in (cross, 0), (tick, 1):
        ground = image.getpixel((50, 12))
        assert ground.index(max(ground)) == strongest


def test_a_hint_shows_only_its_area_under_the_real_letters():
    board = generate(30, 16, 99, logic="hard", rng=Random(2))
    for stop in (each for each in whole_walk(board) if not each.hint.lesson.case):
        picture = hint_picture(stop.position, stop.hint)
        png, cells = picture.png, pictures.read_all(picture)
        assert pictures.showing(cells, Mark.TICK) == set(map(cell_name, stop.hint.safe))
        for number in stop.hint.numbers:
            assert cells[cell_name(number)] == (stop.position.numbers[number], Mark.RING)
            assert cells.keys() >= set(map(cell_name, reference.neighbours(board, number)))
        assert 64 * 300 / Image.open(io.BytesIO(png)).width >= 24  # a cell's pixels on a phone


def test_the_groups_of_a_chain_are_outlined():
    stop = walk_to(read_code("19901C0000G08004HGG0028D5REM"), 2)
    png = hint_picture(stop.position, stop.hint, "").png
    assert pictures.outlined(png) == {"🟦": {"E1", "E2"}, "🟪": {"D3", "E3"}}
