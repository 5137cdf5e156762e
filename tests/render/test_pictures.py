import io
from itertools import product
from random import Random

from PIL import Image, ImageFilter

from bot.game import generate
from bot.render.picture import solution_picture
from bot.render.tiles import Face, Mark, tile
from tests import reference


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
    kinds += product([Face.HIDDEN], [Mark.TICK, Mark.CROSS, Mark.QUERY])
    assert len({outline(*kind) for kind in kinds}) == len(kinds)


def test_alt_text_fits_discords_limit():
    alt_text = solution_picture(generate(30, 30, 360, rng=Random(1))).alt_text
    assert alt_text.startswith("A solved 30×30 board. 360 mines: ")
    assert len(alt_text) <= 1024
