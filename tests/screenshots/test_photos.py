"""Pictures that are tilted, photographed, written on, or set among other things."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from bot.cli.solving import check_picture
from bot.reading.pictures import Problem, around, sight, signs_of
from tests.screenshots import skins
from tests.screenshots.skins import MARGIN, half_played, problem_with, saved, screenshot

GAMES = [skins.raised, skins.chequered, skins.night]
_, ROWS = half_played(1)


@pytest.mark.parametrize(("skin", "angle"), [*zip(GAMES, (1.5, -8, 5), strict=True)])
def test_a_tilted_board_is_read_whole_and_shown_upright(skin, angle):
    upright = screenshot(ROWS, skin=skin, pitch=30)
    seen = sight(saved(upright.rotate(angle, Image.Resampling.BICUBIC, expand=True)))
    assert seen.rows == ROWS
    truth = sight(saved(upright))
    pixels = [np.frombuffer(each.pixels, np.uint8).astype(int) for each in (seen, truth)]
    assert np.abs(pixels[0] - pixels[1]).mean() < 15


@pytest.mark.parametrize("skin", GAMES)
def test_a_photo_from_one_side_is_read(skin):
    flat = screenshot(ROWS, skin=skin, pitch=40)
    slant = 1.12, 0.04, -30, 0.02, 1.15, -30, 0.0002, 0.00006
    photo = flat.transform((700, 700), Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC)
    light = np.linspace(1, 0.7, 700)[:, None]
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(1))) * light
    pixels += np.random.default_rng(0).normal(0, 4, pixels.shape)
    photo = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    assert sight(saved(photo, "JPEG")).rows == ROWS


@pytest.mark.parametrize("skin", GAMES)
def test_a_pencilled_digit_is_no_number_and_costs_only_its_cell(skin):
    picture, signs = screenshot(ROWS, skin=skin, pitch=36), signs_of(ROWS)
    front = [
        cell
        for cell, sign in signs.items()
        if sign == "#" and any(signs.get(near, "").isdigit() for near in around(cell))
    ]
    strokes = [(9, 11), (18, 6), (26, 12), (9, 29), (28, 29)], [(13, 12), (20, 6), (19, 30)]
    written = Random(0).sample(front, 3)
    for number, (x, y) in enumerate(written):
        points = [((MARGIN + x) * 36 + u, (MARGIN + y) * 36 + v) for u, v in strokes[number % 2]]
        ImageDraw.Draw(picture).line(points, "#e61e1e", 3, "curve")
    read = signs_of(check_picture(sight(saved(picture))).rows)
    assert all(read[cell] in "#?F" for cell in written)
    assert read | dict.fromkeys(written, "#") == signs


def test_a_digit_in_another_ink_than_its_kind_is_unclear():
    picture, (x, y) = screenshot(ROWS), (4, 2)
    assert ROWS[y][x] == "1"
    box = [(MARGIN + at) * 24 for at in (x, y, x + 1, y + 1)]
    picture.paste(Image.merge("RGB", picture.crop(box).split()[::-1]), box)
    assert signs_of(sight(saved(picture)).rows) == signs_of(ROWS) | {(x, y): "?"}


@pytest.mark.parametrize("colour", ["#313338", "#008080"])
@pytest.mark.parametrize("skin", GAMES)
def test_a_page_beside_a_cropped_picture_is_no_edge(skin, colour):
    part = screenshot(ROWS, skin=skin).crop((0, 0, (MARGIN + 7) * 24, (MARGIN + 6) * 24))
    page = Image.new("RGB", (part.width + 120, part.height + 120), colour)
    page.paste(part)
    seen = sight(saved(page))
    assert seen.rows == [row[:7] for row in ROWS[:6]]
    assert {"right", "bottom"} <= {*seen.cut}


@pytest.mark.parametrize("colour", ["#008080", "#3a6ea5", "#6fa8dc"])
def test_a_plain_desktop_is_not_taken_for_hidden_cells(colour):
    desktop = Image.new("RGB", (1200, 800), colour)
    desktop.paste(screenshot(ROWS, skin=skins.chequered).crop((60, 40, 300, 300)), (400, 200))
    assert sight(saved(desktop)).rows == ROWS


def test_a_sudoku_is_refused_though_its_numbers_would_fit():
    page = Image.new("RGB", (420, 420), "white")
    pen, rng = ImageDraw.Draw(page), Random(1)
    for n in range(10):
        at, width = 30 + 40 * n, 1 if n % 3 else 4
        pen.line((at, 30, at, 390), "black", width)
        pen.line((30, at, 390, at), "black", width)
    for n in rng.sample(range(81), 26):
        at = 50 + 40 * (n % 9), 50 + 40 * (n // 9)
        pen.text(at, rng.choice("1234"), "black", font_size=28, anchor="mm")
    assert problem_with(saved(page)) in (Problem.OTHER_PUZZLE, Problem.NO_GAME)


@pytest.mark.parametrize("skin", skins.PAGES)
def test_the_rare_numbers_are_read(skin):
    rows = [
        "1#####1##",
        "##5#6####",
        "####7#8##",
        "#5#######",
        "###4##5#2",
        "2#6#5###1",
        "1#####321",
    ]
    read = sight(saved(screenshot(rows, skin=skin, pitch=28))).rows
    assert [row.replace("?", "#") for row in read] == rows  # a hidden cell may be doubted
