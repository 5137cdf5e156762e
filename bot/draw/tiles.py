"""Draws single tiles. Shapes are laid out on a square of side 100, drawn large and scaled down."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from PIL import Image, ImageColor, ImageDraw, ImageFont

# A tile's lines of pixels, a byte each.
Lines: TypeAlias = tuple[bytes, ...]

_SCALE = 3
_NUMBER_COLOURS = (
    "#0000f0",
    "#007a00",
    "#e00000",
    "#000080",
    "#800000",
    "#007a7a",
    "#000000",
    "#606060",
)
_OPEN, _LINE, _RAISED, _LIGHT, _SHADE = "#ececec", "#b4b4b4", "#a9b1bc", "#dde2e8", "#6d7580"
_BLAST = "#ff5a4d"
# The frame is opaque, so that it reads the same in light and dark themes.
_FRAME = "#30343b"


class Face(Enum):
    """What a tile shows, if not a number."""

    HIDDEN = auto()
    FLAG = auto()
    WRONG_FLAG = auto()
    MINE = auto()
    EXPLODED = auto()
    UNCLEAR = auto()  # in a screenshot
    OPENED = auto()  # on earlier advice, so its number is not known


class Mark(Enum):
    """A mark on a cell. Each has its own shape, so none rests on colour."""

    RING = auto()
    TICK = auto()
    CROSS = auto()
    STAR = auto()  # the best guess
    DUG = auto()
    CHOSEN = auto()  # underlines a cell that shows its chance
    # Of a supposition:
    SUPPOSED_MINE = auto()
    SUPPOSED_SAFE = auto()
    WOULD_BE_MINE = auto()
    WOULD_BE_SAFE = auto()
    FAILS = auto()


_MARK_COLOURS = {
    Mark.RING: "#ffe566",
    Mark.TICK: "#5fd77f",
    Mark.CROSS: "#c62828",
    Mark.STAR: "#ffb13b",
    Mark.DUG: "#6633cc",
    Mark.CHOSEN: "#ffb13b",
    Mark.SUPPOSED_MINE: "#ffb13b",
    Mark.SUPPOSED_SAFE: "#ffb13b",
    Mark.WOULD_BE_MINE: "#ffe0b3",
    Mark.WOULD_BE_SAFE: "#ffe0b3",
    Mark.FAILS: "#ffcccc",
}


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The typeface inside Pillow, so that no system font is needed."""
    return ImageFont.load_default(size)


def tile(face: Face | int, mark: Mark | None, size: int) -> Image.Image:
    is_raised = face in (Face.HIDDEN, Face.FLAG, Face.WRONG_FLAG)
    plain = _RAISED if is_raised else _BLAST if face is Face.EXPLODED else _OPEN
    image = Image.new("RGB", (100 * _SCALE,) * 2, _MARK_COLOURS[mark] if mark else plain)
    _draw_face(_Pen(image), face)
    if mark:
        _draw_mark(_Pen(image), mark)
    image = image.resize((size, size), Image.Resampling.LANCZOS)

    # Edges go on after scaling, to stay one sharp pixel line.
    edge, last = ImageDraw.Draw(image), size - 1
    if is_raised:
        for inset in range(max(2, size // 16)):
            near, far = inset, last - inset
            edge.line([(near, far), (near, near), (far, near)], _LIGHT)
            edge.line([(near, far), (far, far), (far, near)], _SHADE)
    else:
        edge.line([(0, last), (0, 0), (last, 0)], _LINE)
    return _in_palette(image)


def label(text: str, size: int) -> Image.Image:
    """A tile of the frame, with a column's letter or a row's number."""
    image = Image.new("RGB", (size, size), _FRAME)
    baseline = size // 2, size * 7 // 10
    ImageDraw.Draw(image).text(
        baseline, text, "white", _font(size * 6 // 10), anchor="ms", stroke_width=size / 80
    )
    return _in_palette(image)


def named_tile(name: str, size: int, mark: Mark | None = None) -> Image.Image:
    image = mosaic([[lines_of(tile, Face.HIDDEN, mark, size)]]).convert("RGB")
    font = _font(size * (52 if len(name) < 3 else 43 if len(name) < 4 else 33) // 100)
    ImageDraw.Draw(image).text((size // 2, size // 2), name, "black", font, anchor="mm")
    return _in_palette(image)


@lru_cache(maxsize=1024)
def lines_of(drawing: Callable[..., Image.Image], *arguments: object) -> Lines:
    image = drawing(*arguments)
    pixels = image.tobytes()
    lines = (pixels[first : first + image.width] for first in range(0, len(pixels), image.width))
    return tuple(map(_shared, lines))


@lru_cache(maxsize=2048)
def _shared(line: bytes) -> bytes:
    """Return one shared copy of a line of pixels, as most tiles' lines are alike."""
    return line


def mosaic(rows: Sequence[Sequence[Lines]]) -> Image.Image:
    """Join tiles into one image. Pasting them would wait for the interpreter's lock each time."""
    size = len(rows[0][0])
    pixels = b"".join(b"".join(line) for row in rows for line in zip(*row, strict=True))
    image = Image.frombytes("P", (len(rows[0]) * size, len(rows) * size), pixels)
    image.putpalette(_palette().getpalette() or [])
    return image


def _in_palette(image: Image.Image) -> Image.Image:
    """Convert a tile to the shared palette.

    With one palette for all tiles, a board is a byte a pixel and far quicker to compress.
    """
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@lru_cache(maxsize=1)
def _palette() -> Image.Image:
    named = _OPEN, _LINE, _RAISED, _LIGHT, _SHADE, _BLAST, _FRAME, *_NUMBER_COLOURS
    colours = [ImageColor.getrgb(name) for name in dict.fromkeys([*named, *_MARK_COLOURS.values()])]
    # For smoothed edges: a ramp of greys, and a cube of everything else.
    colours += [(grey, grey, grey) for grey in range(16, 225, 16)]
    colours += [(r, g, b) for r, g, b in product(range(0, 256, 51), repeat=3)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


class _Pen:
    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)

    def line(self, colour: str, width: int, *points: int) -> None:
        self._draw.line([p * _SCALE for p in points], colour, width * _SCALE, joint="curve")

    def shape(self, colour: str, *points: int) -> None:
        self._draw.polygon([p * _SCALE for p in points], colour)

    def circle(self, colour: str, centre: int, radius: int, width: int | None = None) -> None:
        box = [(centre - radius) * _SCALE] * 2 + [(centre + radius) * _SCALE] * 2
        self._draw.ellipse(box, None if width else colour, colour, (width or 1) * _SCALE)

    def glyph(self, colour: str, text: str, x: int = 50) -> None:
        self._draw.text(
            (x * _SCALE, 76 * _SCALE),
            text,
            colour,
            _font(72 * _SCALE),
            anchor="ms",
            stroke_width=3 * _SCALE,
        )


def _draw_face(pen: _Pen, face: Face | int) -> None:
    if isinstance(face, int):
        if face:
            pen.glyph(_NUMBER_COLOURS[face - 1], str(face))
    elif face in (Face.FLAG, Face.WRONG_FLAG):
        pen.shape("#e00000", 34, 14, 34, 62, 86, 38)
        pen.line("black", 8, 31, 14, 31, 84)
        if face is Face.WRONG_FLAG:
            _draw_cross(pen, "black", 14, 7)
    elif face in (Face.MINE, Face.EXPLODED):
        if face is Face.EXPLODED:
            pen.circle("white", 50, 46, width=6)
        _draw_mine(pen, 50, 36)
        pen.circle("white", 41, 6)
    elif face is Face.UNCLEAR:
        pen.circle(_FRAME, 50, 44)
        pen.glyph("white", "?")
    elif face is Face.OPENED:
        pen.circle(_SHADE, 50, 10)


def _draw_mark(pen: _Pen, mark: Mark) -> None:
    if mark is Mark.RING:
        pen.circle("black", 50, 47, width=7)
    elif mark is Mark.CHOSEN:
        pen.line("black", 9, 14, 84, 86, 84)
    elif mark is Mark.TICK:
        pen.line("black", 13, 22, 52, 42, 72, 78, 26)
    elif mark is Mark.CROSS:
        _draw_cross(pen, "white", 26, 13)
    elif mark is Mark.DUG:
        pen.glyph("white", "!")
    elif mark is Mark.STAR:
        pen.shape(
            "black", 50, 12, 59, 40, 89, 40, 65, 58, 74, 86, 50, 69, 26, 86, 35, 58, 11, 40, 41, 40
        )
    elif mark is Mark.FAILS:
        pen.circle("#c62828", 50, 47, width=9)
        pen.line("black", 5, 19, 81, 81, 19)
    else:
        _draw_supposed(pen, mark)


def _draw_supposed(pen: _Pen, mark: Mark) -> None:
    is_first = mark in (Mark.SUPPOSED_MINE, Mark.SUPPOSED_SAFE)
    at = 36 if is_first else 50
    if mark in (Mark.SUPPOSED_MINE, Mark.WOULD_BE_MINE):
        _draw_mine(pen, at, 25)
    else:
        pen.line("black", 9, at - 19, at + 1, at - 6, at + 14, at + 18, at - 16)
    if is_first:
        pen.glyph("black", "?", x=76)


def _draw_mine(pen: _Pen, at: int, reach: int) -> None:
    slant = round(reach * 0.7)
    for x, y in (0, reach), (reach, 0), (slant, slant), (slant, -slant):
        pen.line("black", 7, at - x, at - y, at + x, at + y)
    pen.circle("black", at, slant + 1)


def _draw_cross(pen: _Pen, colour: str, inset: int, width: int) -> None:
    pen.line(colour, width, inset, inset, 100 - inset, 100 - inset)
    pen.line(colour, width, inset, 100 - inset, 100 - inset, inset)
