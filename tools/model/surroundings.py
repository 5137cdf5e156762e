"""Everything in a screenshot but the board: windows, chat, bars and desktops."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

import glyphs
from colours import BLACK, WHITE, any_colour, mixed, noise, opposite, shifted, vivid
from glyphs import Colour
from PIL import Image, ImageDraw

Box = tuple[int, int, int, int]

_WORDS = "Mines Game Help New board Hint the a of Time Score Easy Rows 8×8 Today at 18:42 Code "
_WORDS += "1 2 3 10 40 99 0 4/10 00:03 010 016 · Expert Tap every cell around it. 188M2G0H1 6–10"


def window(rng: Random, image: Image.Image, board: Box, pitch: tuple[int, int]) -> None:
    draw, page, size = ImageDraw.Draw(image), image.getpixel((0, 0)), pitch[0]
    frame = _grown(board, round(size * rng.choice([0, 0, 0.1, rng.uniform(0.1, 1.3)])))
    if rng.random() < 0.55:
        draw.rectangle((0, 0, *image.size), any_colour(rng))
        top = rng.choice([frame[1], frame[1] - round(size * rng.uniform(1.3, 3.5))])
        draw.rectangle((frame[0], top, frame[2] - 1, frame[3] - 1), page)
    if rng.random() < 0.25:
        patches = noise(rng, (rng.choice([1, 2, 3, 8, 30]), rng.choice([2, 3, 8, 30])), 160)
        scaling = rng.choice([Image.Resampling.BILINEAR] * 3 + [Image.Resampling.NEAREST])
        image.paste(any_colour(rng), mask=patches.resize(image.size, scaling))
    for _ in range(rng.choice([0, 2, 5, 10, 16])):
        _clutter(rng, image, size)
    if rng.random() < 0.5:
        _header(rng, image, board, size)
    if rng.random() < 0.07:
        _coordinates(rng, image, board, pitch)
    elif rng.random() < 0.6:
        widths = [max(1, round(size * rng.uniform(*span))) for span in ((0.03, 0.25), (0.2, 0.7))]
        light, dark = (
            mixed(page, WHITE, rng.uniform(0.4, 1)),
            mixed(page, BLACK, rng.uniform(0.2, 0.7)),
        )
        if rng.random() < 0.65:
            _bevel(draw, _grown(board, 2 * widths[0] + widths[1]), widths[0], light, dark, page)
            _bevel(draw, _grown(board, widths[0]), widths[0], dark, light, page)
        else:
            draw.rectangle(_grown(board, rng.choice(widths)), any_colour(rng))
    elif rng.random() < 0.5:
        draw.rectangle(_grown(board, rng.randint(0, size // 3)), page)


def _grown(box: Sequence[int], by: int) -> Box:
    return box[0] - by, box[1] - by, box[2] + by - 1, box[3] + by - 1


def _bevel(
    draw: ImageDraw.ImageDraw, box: Box, width: int, light: Colour, dark: Colour, fill: Colour
) -> None:
    draw.rectangle(box, fill, dark, width)
    left, top, right, bottom = box
    for n in range(width):
        draw.line((left + n, bottom - n, left + n, top + n, right - n, top + n), light)


def _clutter(rng: Random, image: Image.Image, size: int) -> None:
    x, y = rng.randint(-size, image.width), rng.randint(-size, image.height)
    colour, kind = any_colour(rng), rng.random()
    if kind < 0.4:
        box = x, y, x + round(size * rng.uniform(0.8, 6)), y + round(size * rng.uniform(0.7, 3))
        ImageDraw.Draw(image).rounded_rectangle(
            box, rng.choice([0, 4]), colour, shifted(colour, -40)
        )
        _write(rng, image, (x + size // 4, y + size // 5), size * 0.6, 1)
    elif kind < 0.8:
        _write(rng, image, (x, y), size * rng.uniform(0.4, 1.2), rng.randint(1, 6))
    else:
        put(image, glyphs.ornament(rng, colour), x, y, round(size * rng.uniform(0.5, 1.6)))


def _header(rng: Random, image: Image.Image, board: Box, size: int) -> None:
    """Counters and a clock, above or below the board."""
    draw, tall = ImageDraw.Draw(image), round(size * rng.uniform(0.8, 2.3))
    gap = rng.choice([0, round(size * rng.uniform(0, 0.9))])
    top = board[1] - gap - tall if rng.random() < 0.8 else board[3] + gap
    colour = rng.choice([any_colour(rng), shifted(image.getpixel(board[:2]), rng.randint(-50, 50))])
    draw.rectangle((board[0], top, board[2] - 1, top + tall - 1), colour)
    shapes, height = glyphs.digit_shapes(rng), round(tall * rng.uniform(0.4, 0.75))
    y, step, is_lit = top + (tall - height) // 2, round(height * 0.65), rng.random() < 0.5
    for x in board[0] + rng.randint(2, 2 * size), board[2] - 3 * step - rng.randint(2, 2 * size):
        if is_lit:
            draw.rectangle((x - 2, y - 2, x + 3 * step, y + height + 1), BLACK)
        for place in range(3):
            mask = shapes(rng.choice("000123456789")).resize((max(2, step - 2), height))
            image.paste("red" if is_lit else opposite(colour), (x + place * step, y), mask)
    ink = opposite(colour)
    icon = rng.choice(
        [glyphs.ornament(rng, ink), glyphs.flag(rng, vivid(rng), ink), glyphs.mine(rng, ink)]
    )
    put(image, icon, (board[0] + board[2] - height) // 2, y, height)


def _coordinates(rng: Random, image: Image.Image, board: Box, pitch: tuple[int, int]) -> None:
    draw, colour, (across, down) = ImageDraw.Draw(image), any_colour(rng), pitch
    draw.rectangle((board[0] - across, board[1] - down, board[2] + across, board[3] + down), colour)
    face = glyphs.font(rng.choice(glyphs.text_fonts()), round(across * 0.6))
    first = rng.choice("A1")
    for side in range(rng.randint(1, 2)):
        for n, x in enumerate(range(board[0], board[2], across)):
            at = x + across / 2, (board[1] - down / 2, board[3] + down / 2)[side]
            draw.text(at, chr(65 + n) if first == "A" else str(n + 1), opposite(colour), face, "mm")
        for n, y in enumerate(range(board[1], board[3], down)):
            at = (board[0] - across / 2, board[2] + across / 2)[side], y + down / 2
            draw.text(at, str(n + 1), opposite(colour), face, "mm")


def chat(rng: Random, image: Image.Image, board: Box, cells: Image.Image, line: int) -> list[int]:
    """Returns the rows next to the board that belong to it, but are in another message."""
    draw, page = ImageDraw.Draw(image), image.getpixel((0, 0))
    left, top, _, bottom = board
    goes_on = [row for row in (-1, cells.height // line) if rng.random() < 0.4]
    if rng.random() < 0.4:
        draw.rectangle(
            (-line, 0, left - line * rng.uniform(0.4, 1), image.height), shifted(page, -12)
        )
    for y in range(top - line, -line, -line) if rng.random() < 0.9 else ():
        _write(
            rng, image, (left, y + line // 7), line * rng.uniform(0.55, 0.75), rng.randint(2, 12)
        )
    draw.circle((left - 1.6 * line, top - line * rng.uniform(0.3, 3)), 0.9 * line, vivid(rng))
    if cells.height // line not in goes_on and rng.random() < 0.8:
        _write(rng, image, (left, bottom + line // 6), line * 0.55, rng.randint(2, 8))
        for x in range(left, image.width, round(line * rng.uniform(3, 4.5))):
            box = x, bottom + 1.1 * line, x + 2.7 * line, bottom + 2.5 * line
            draw.rounded_rectangle(box, line // 5, shifted(page, rng.choice([30, 30, 70])))
            _write(rng, image, (x + line // 2, bottom + round(1.5 * line)), line * 0.6, 1)
    elif rng.random() < 0.8:
        for y in range(bottom + round(line * rng.uniform(0.1, 1.2)), image.height, line):
            _write(rng, image, (left, y), line * 0.7, rng.randint(2, 6))
    return goes_on


def bar(rng: Random, image: Image.Image, edge: int, is_above: bool, size: float) -> int:
    """Draws a toolbar that the board has scrolled under, and returns its far side."""
    tall = round(size * rng.uniform(0.7, 3))
    top, bottom = (
        (max(0, edge - tall), edge) if is_above else (edge, min(image.height, edge + tall))
    )
    strip = Image.new("RGB", (image.width, bottom - top), any_colour(rng))
    if rng.random() < 0.5:
        strip.paste(image.getpixel((0, 0)), (0, 0, *strip.size))
    for _ in range(rng.randint(1, 6)):
        _clutter(rng, strip, round(size * 0.6))
    image.paste(strip, (0, top))
    return top if is_above else bottom


def dialog(
    rng: Random, image: Image.Image, layer: Image.Image, view: Sequence[float], cell: float
) -> None:
    """Draws a dialog on a `layer` over the `view`, and may dim the image behind it."""
    if rng.random() < 0.4:
        image.paste(BLACK, mask=Image.new("L", image.size, rng.randint(60, 190)))
    size = [round(cell * rng.uniform(*span)) for span in ((3.5, 10), (2.5, 7))]
    box = Image.new("RGB", size, any_colour(rng))
    for _ in range(rng.randint(2, 7)):
        _clutter(rng, box, round(cell * rng.uniform(0.6, 1.2)))
    middle = (rng.gauss((a + b) / 2, (b - a) / 7) for a, b in (view[::2], view[1::2]))
    layer.paste(box, [round(at - side / 2) for at, side in zip(middle, size, strict=True)])


def backdrop(rng: Random, size: tuple[int, int], cell: int, *, is_dark: bool) -> Image.Image:
    """A page or a desktop, for a whole screenshot to lie on."""
    image = Image.new(
        "RGB", size, shifted((2, 3, 6), rng.randint(0, 58)) if is_dark else any_colour(rng)
    )
    for _ in range(rng.choice([0, 0, 0, 6, 20])):
        _clutter(rng, image, cell)
    return image


def put(image: Image.Image, icon: Image.Image, x: int, y: int, size: int) -> None:
    icon = icon.resize((size, size))
    image.paste(icon, (x, y), icon)


def _write(rng: Random, image: Image.Image, at: tuple[int, int], size: float, words: int) -> None:
    x, y = at
    behind = image.getpixel((min(max(x, 0), image.width - 1), min(max(y, 0), image.height - 1)))
    ink, path = (
        mixed(opposite(behind), behind, rng.uniform(0, 0.5)),
        rng.choice(glyphs.text_fonts()[::5]),
    )
    for word in rng.choices(_WORDS.split(), k=words):
        mask = _word(path, max(6, 2 * round(size / 2)), word)
        image.paste(ink, (x, y), mask)
        x += mask.width + round(size / 3)


@cache
def _word(path: Path, size: int, word: str) -> Image.Image:
    face = glyphs.font(path, size)
    mask = Image.new("L", (round(face.getlength(word)) + 1, size * 3 // 2))
    ImageDraw.Draw(mask).text((0, size * 0.85), word, 255, face, anchor="ls")
    return mask
