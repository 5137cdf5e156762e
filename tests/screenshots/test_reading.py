import contextlib
import json
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from bot.cli.solving import check_picture
from bot.game import UserError
from bot.reading.pictures import Problem, sight
from tests.screenshots import skins
from tests.screenshots.skins import MARGIN, half_played, problem_with, saved, screenshot

_, ROWS = half_played(1)


@pytest.mark.parametrize("pitch", [16, 27, 70])
@pytest.mark.parametrize("skin", skins.PAGES)
def test_every_skin_is_read_at_every_size(skin, pitch):
    _, rows = half_played(pitch, is_spoiler=skin not in skins.GAMES)
    verdict = check_picture(sight(saved(screenshot(rows, skin=skin, pitch=pitch))))
    assert verdict.rows == rows
    expected = [MARGIN * pitch] * 2 + [(MARGIN + 9) * pitch] * 2
    assert verdict.box == pytest.approx(expected, abs=pitch / 8)


@pytest.mark.parametrize(
    ("page", "tile", "slab"), [("white", "#ebebeb", "#404040"), ("#fdf3dc", "#eadfc4", "#28506e")]
)
@pytest.mark.parametrize("pitch", [24, 60])
def test_hidden_cells_that_merge_into_a_slab_are_read(page, tile, slab, pitch):
    rows = ["110000", "#10011", "#2001#", "#1001#", "#2111#", *["######"] * 5]
    picture = skins.slabbed(rows, page, tile, slab).reduce(120 // pitch)
    assert sight(saved(picture)).rows == rows


def test_a_small_opening_is_enough_to_find_a_large_board():
    rows = ["01" + "#" * 28, "12" + "#" * 28, *["#" * 30] * 14]
    assert sight(saved(screenshot(rows, pitch=17))).rows == rows


def test_a_side_is_cut_unless_the_picture_shows_its_edge():
    whole = screenshot(ROWS)
    assert check_picture(sight(saved(whole))).cut == []
    for depth in 0, 24, 38:  # at the very edge, at a cell's border, and through a cell
        cropped = whole.crop((0, 0, (MARGIN + 9) * 24 - depth, whole.height))
        assert {"left", "right"} & {*check_picture(sight(saved(cropped))).cut} == {"right"}


@pytest.mark.parametrize("skin", [skins.night, skins.chequered, skins.dark_chat])
def test_a_crop_along_the_grid_on_the_games_own_ground_is_not_taken_for_the_whole(skin):
    _, rows = half_played(1, is_spoiler=skin is skins.dark_chat)
    verdict = check_picture(sight(saved(screenshot([row[:7] for row in rows[:7]], skin=skin))))
    assert {"right", "bottom"} <= {*verdict.cut}


@pytest.mark.parametrize(("width", "is_whole"), [(30, True), (16, False)])
def test_only_a_size_that_is_a_part_of_no_standard_board_shows_that_a_board_is_whole(
    width, is_whole
):
    _, rows = half_played(1, (width, 16, 50))
    verdict = check_picture(sight(saved(screenshot(rows, skin=skins.chequered))))
    assert (not verdict.cut) == is_whole


def test_the_parts_of_a_split_board_are_joined_even_if_one_has_no_open_cell():
    _, rows = half_played(3, (12, 8, 14), is_spoiler=True)
    rows = ["#" * 12] * 4 + ["#" * 12, *rows[1:]]
    picture = screenshot(rows[:4], rows[4:8], rows[8:], skin=skins.dark_chat, pitch=22)
    seen = sight(saved(picture))
    assert seen.rows == rows
    assert [len(part.rows) for part in seen.parts] == [4, 4, 4]


def test_a_part_of_a_spoiler_board_is_not_taken_for_the_whole():
    _, rows = half_played(2, is_spoiler=True)
    verdict = check_picture(sight(saved(screenshot(rows[:6], skin=skins.light_chat))))
    assert {"top", "bottom"} <= set(verdict.cut)


def test_a_cell_that_is_held_down_is_not_taken_for_a_blank():
    rows = ["01####", "12####", "######", "###0##", "######"]
    verdict = check_picture(sight(saved(screenshot(rows))))
    assert verdict.rows[3][3] in "?#"


def test_a_picture_of_something_else_gets_no_advice():
    page = Image.new("RGB", (400, 300), "white")
    assert problem_with(saved(page)) is Problem.NO_GAME
    for line in range(12):
        ImageDraw.Draw(page).text(
            (9, 24 * line), f"Invoice {line}: 1 or 2 of 21, at 3:12", "black", font_size=18
        )
    assert problem_with(saved(page)) in (Problem.NO_GAME, Problem.UNCLEAR)
    sudoku = ["53007000", "60015000", "08000060", "80006000", "40080300", "70002000"]
    assert problem_with(saved(screenshot(sudoku))) in (Problem.NO_FIT, Problem.OTHER_PUZZLE)


@pytest.mark.parametrize("seed", range(30))
def test_a_mangled_picture_is_refused_or_gets_true_advice(seed):
    rng = Random(seed)
    board, rows = half_played(seed)
    image = screenshot(rows, skin=rng.choice([skins.raised, skins.chequered, skins.night]))
    for _ in range(rng.randrange(3)):
        points = [rng.randrange(image.width) for _ in range(6)]
        ImageDraw.Draw(image).line(points, "magenta", rng.randint(1, 5))
    left, top = rng.randrange(150), rng.randrange(150)
    image = image.crop((left, top, 360 - rng.randrange(150), 360 - rng.randrange(150)))
    scale = rng.uniform(0.5, 2)
    data = bytearray(saved(ImageOps.scale(image, scale), rng.choice(["PNG", "JPEG", "GIF"])))
    if seed % 5 == 0:
        data[rng.randrange(40)] = rng.randrange(256)
    with contextlib.suppress(UserError):
        verdict = check_picture(sight(bytes(data)))
        x, y = (
            round((end / scale + cut) / 24) - MARGIN
            for end, cut in zip(verdict.box, (left, top), strict=False)
        )
        assert not {(x + dx, y + dy) for dx, dy in verdict.safe} & board.mines


def test_the_command_line_tells_a_picture_from_text_by_its_content(cli, tmp_path):
    (tmp_path / "game.txt").write_bytes(saved(screenshot(ROWS)))
    printed = json.loads(cli("solve", "game.txt", "--json").out)
    assert (printed["rows"], printed["cut"], len(printed["box"])) == (ROWS, [], 4)
    assert cli("solve", "game.txt").out.startswith("**Open ")
    (tmp_path / "text.png").write_text("? ? ? ?\n1 1 ? ?")
    printed = json.loads(cli("solve", "text.png", "--json").out)
    assert (printed["rows"], printed["cut"], printed["box"]) == (["####", "11##"], [], None)
    (tmp_path / "empty.png").write_bytes(saved(Image.new("RGB", (99, 99))))
    refused = cli("solve", "empty.png", "--json")
    assert (refused.status, refused.out) == (2, "")
    assert "can't find a minesweeper board" in refused.err


def test_the_command_line_takes_the_counter_and_the_word_that_a_board_is_whole(cli, tmp_path):
    tight = screenshot(ROWS).crop([MARGIN * 24] * 2 + [(MARGIN + 9) * 24] * 2)
    (tmp_path / "game.png").write_bytes(saved(tight))
    assert json.loads(cli("solve", "game.png", "--json").out)["cut"]
    printed = json.loads(cli("solve", "game.png", "--json", "--whole").out)
    assert (printed["cut"], printed["chance"], printed["lost"]) == ([], 0, False)
    assert printed["move"] in printed["safe"]
    left = 14 - str(ROWS).count("F")
    assert f"Mines left: {left}." in cli("solve", "game.png", "--mines-left", str(left)).out
