"""The game's own count of its mines. The model was not trained on these displays."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from bot.cli.solving import Stated, check_picture
from bot.reading.pictures import Reader, sight
from bot.reading.pictures.counters import tally_among
from bot.reading.pictures.readouts import Readout
from bot.reading.pictures.sighting import Tally
from tests.screenshots import skins
from tests.screenshots.skins import MARGIN, half_played, saved, screenshot
from tests.screenshots.test_advice import sighted

_LIT = ["012456", "25", "02346", "02356", "1235", "01356", "013456", "025", "0123456", "012356"]
_BARS = (2, 0, 11, 2), (0, 2, 2, 11), (11, 2, 13, 11), (2, 11, 11, 13), (0, 13, 2, 22)
_BARS += (11, 13, 13, 22), (2, 22, 11, 24)


def in_segments(pen, x, y, text):
    pen.rectangle((x - 4, y - 4, x + 17 * len(text), y + 28), "black")
    for place, digit in enumerate(text):
        for index, bar in enumerate(_BARS):
            box = [end + at for end, at in zip(bar, (x + 17 * place, y) * 2, strict=True)]
            pen.rectangle(box, "red" if str(index) in _LIT[int(digit)] else "#380000")


def classic(pen, left, _):
    in_segments(pen, 76, 24, f"{left:03}")
    in_segments(pen, 234, 24, "047")


def by_a_flag(pen, left, _):
    pen.polygon([(130, 28), (130, 44), (148, 36)], "red")
    pen.line((129, 27, 129, 54), "red", 3)
    pen.text((158, 42), f"{left}", "white", anchor="lm", font_size=24)
    pen.text((225, 42), "01:23", "white", anchor="lm", font_size=24)


def as_a_fraction(pen, left, flags):
    pen.text((296, 130), f"{flags}/{flags + left}", "white", font_size=19)


def counted(display, skin, size, seed=1):
    _, rows = half_played(seed, size)
    flags, picture = "".join(rows).count("F"), screenshot(rows, skin=skin, caption="")
    display(ImageDraw.Draw(picture), size[2] - flags, flags)
    return saved(picture), size[2] - flags


@pytest.mark.parametrize("mines", [10, 17])
@pytest.mark.parametrize(
    ("display", "skin"),
    [(classic, skins.raised), (by_a_flag, skins.chequered), (as_a_fraction, skins.night)],
)
def test_a_counter_is_read_in_each_form(display, skin, mines):
    picture, left = counted(display, skin, (9, 9 if mines == 10 else 11, mines))
    verdict = check_picture(sight(picture))
    assert verdict.mines_left == left
    assert not verdict.cut if mines == 10 or skin is skins.raised else verdict.cut


def test_a_counter_at_the_top_of_a_phone_is_read():
    picture, left = counted(by_a_flag, skins.chequered, (9, 9, 10))
    game, phone = Image.open(io.BytesIO(picture)), Image.new("RGB", (360, 760), "#3c5a3c")
    phone.paste(game.crop((0, 0, 360, 64)))
    phone.paste(game.crop((0, 64, 360, 360)), (0, 280))
    assert check_picture(sight(saved(phone))).mines_left == left


def test_what_the_player_types_wins():
    picture, left = counted(classic, skins.raised, (9, 9, 10))
    assert check_picture(sight(picture), Stated(None, left + 1)).mines_left == left + 1


def test_a_picture_with_no_counter_gets_no_count():
    _, rows = half_played(1, (9, 9, 10))
    picture = screenshot(rows, caption="")
    in_segments(ImageDraw.Draw(picture), (MARGIN + 7) * 24, 24, "047")
    assert check_picture(sight(saved(picture))).mines_left is None


def test_a_count_that_the_numbers_deny_is_left_out_in_silence():
    said = [
        check_picture(replace(sighted("1### 11## #### ####"), tally=Tally(left)))
        for left in (3, 13)
    ]
    assert [each.mines_left for each in said] == [3, None]
    assert "fit" not in said[1].finding


STANDARD = ["FFF" + "#" * 6, *["#" * 9] * 8]
CUSTOM, UNCLEAR = [*STANDARD, "#" * 9], ["FF?" + "#" * 6, *STANDARD[1:]]


@pytest.mark.parametrize(
    ("rows", "texts", "tally"),
    [
        (STANDARD, ["007", "031"], Tally(7, is_whole=True)),
        (STANDARD, ["031", "7"], Tally(7, is_whole=True)),
        (STANDARD, ["3/10"], Tally(10, is_total=True, is_whole=True)),
        (STANDARD, ["008"], None),  # a flag may have been misread
        (STANDARD, ["00:07", "C 7", "7?", "1 2 7 1"], None),
        (STANDARD, ["2/10"], None),
        (UNCLEAR, ["007"], Tally(10, is_total=True, is_whole=True)),
        ([row[:8] for row in STANDARD[:8]], ["007"], Tally(7)),
        (CUSTOM, ["012", "031"], Tally(12)),
        (["FF" + "#" * 28, *["#" * 30] * 15], ["096"], Tally(99, is_total=True, is_whole=True)),
        (["FF" + "#" * 28, *["#" * 30] * 15], ["098"], None),
        (CUSTOM, ["-02"], Tally(-2)),
        (CUSTOM, ["C 031 F 12"], Tally(12)),
        (CUSTOM, ["12"], None),
        (CUSTOM, ["F 3"], None),  # the flags placed
        (CUSTOM, ["F 10"], None),  # the total
        (CUSTOM, ["F 12", "F 9"], None),
        ([*UNCLEAR, "#" * 9], ["012"], None),
    ],
)
def test_a_figure_is_the_count_only_on_evidence(rows, texts, tally):
    band = [Readout(text, "top", 0.8 * at) for at, text in enumerate(texts)]
    assert tally_among([band], sighted(rows)) == tally


def test_a_move_that_rests_on_the_counter_says_what_it_shows():
    seen = replace(sighted("1#### ####1"), tally=Tally(2))
    assert "Your counter shows 2." in check_picture(seen).finding


async def test_the_count_passes_through_the_readers_process():
    picture, left = counted(classic, skins.raised, (9, 9, 10))

    async def pieces():
        yield picture

    reader = Reader()
    try:
        assert (await reader.read(pieces())).tally == Tally(left, is_whole=True)
    finally:
        await reader.stop()
