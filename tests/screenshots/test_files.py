"""The files that phones and screen recorders save, whole or damaged."""

import struct
import zlib
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.cli.solving import check_picture
from bot.reading.pictures import MAX_BYTES, Problem, sight
from tests.screenshots.skins import half_played, problem_with, saved, screenshot
from tests.shell import spoilsweeper

pytest.importorskip("pillow_heif").register_heif_opener()
_, ROWS = half_played(1)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF", "HEIF"])
def test_each_format_gives_the_same_reading(kind):
    assert sight(saved(screenshot(ROWS), kind)).rows == ROWS


def test_a_picture_is_read_the_way_up_that_it_is_shown():
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = screenshot(ROWS).transpose(Image.Transpose.ROTATE_90)
    assert sight(saved(sideways, "JPEG", exif=exif)).rows == ROWS


@pytest.mark.parametrize("mode", ["RGBA", "L", "LA"])
def test_each_kind_of_pixel_gives_the_same_reading(mode):
    assert sight(saved(screenshot(ROWS).convert(mode))).rows == ROWS


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_box_is_in_the_pixels_of_a_picture_that_had_to_be_reduced(kind):
    verdict = check_picture(sight(saved(screenshot(ROWS, pitch=270), kind, compress_level=1)))
    assert verdict.rows == ROWS
    assert verdict.box == pytest.approx([810, 810, 3240, 3240], abs=30)


def test_a_small_window_is_found_on_a_4k_screen():
    screen = Image.new("RGB", (3840, 2160), "#203040")
    screen.paste(screenshot(ROWS, pitch=13), (2500, 1400))
    assert sight(saved(screen, compress_level=1)).rows == ROWS


def test_grey_of_16_bits_is_scaled_and_not_clipped():
    grey = np.asarray(screenshot(ROWS).convert("L"), np.uint16) * 257
    assert sight(saved(Image.fromarray(grey))).rows == ROWS


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_a_recording_is_read_at_its_last_frame(kind):
    first, *later = (screenshot(half_played(seed)[1]) for seed in (3, 2, 1))
    assert sight(saved(first, kind, save_all=True, append_images=later)).rows == ROWS


def test_a_recording_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("bot.reading.pictures.decoding._MOST_PIXELS_PLAYED", 200_000)
    first, later = (screenshot(half_played(seed)[1]) for seed in (2, 1))
    assert (
        problem_with(saved(first, "GIF", save_all=True, append_images=[later])) is Problem.TOO_LONG
    )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damaged_exif_does_not_spoil_a_good_picture(kind):
    exif, rng, picture = Image.Exif(), Random(kind), screenshot(ROWS)
    exif.update({0x0112: 1, 0x010F: "A camera", 0x011A: 72.0})
    good = exif.tobytes()
    damaged = [good[:9], good[:20], b"Exif\0\0not a TIFF header", good[:10] + b"\xff" * 40]
    for _ in range(4):
        at = rng.randrange(6, len(good))
        damaged.append(good[:at] + bytes([rng.randrange(9, 256)]) + good[at + 1 :])
    for each in damaged:
        assert sight(saved(picture, kind, exif=each)).rows == ROWS


def claiming(width, height):
    """A PNG that has a header and no pixels to speak of."""
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", Problem.BROKEN),
        (b"just words", Problem.BROKEN),
        (saved(screenshot(ROWS))[:900], Problem.BROKEN),
        (saved(screenshot(ROWS), "TIFF"), Problem.BROKEN),
        (claiming(8000, 6501), Problem.TOO_LARGE),
        (claiming(12_000, 12_000), Problem.TOO_LARGE),
        (claiming(100_000, 100_000), Problem.TOO_LARGE),
        (saved(Image.new("RGB", (1, 1))), Problem.NO_GAME),
        (saved(Image.new("RGB", (3000, 2))), Problem.NO_GAME),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause(data, problem):
    assert problem_with(data) is problem


def test_a_file_over_the_limit_is_refused():
    assert problem_with(saved(screenshot(ROWS)).ljust(MAX_BYTES + 1)) is Problem.TOO_LARGE


def test_with_no_heif_library_other_pictures_are_read_and_a_heic_is_told_what_to_send(tmp_path):
    (tmp_path / "pillow_heif.py").write_text("raise ImportError")
    game = screenshot(half_played(1)[1])
    png, heic = (
        spoilsweeper("solve", "-", stdin=saved(game, kind), PYTHONPATH=str(tmp_path))
        for kind in ("PNG", "HEIF")
    )
    assert (png.returncode, heic.returncode) == (0, 2)
    assert b"PNG or JPEG" in heic.stderr
