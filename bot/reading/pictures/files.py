"""From the bytes of a file to a `Sighting`."""

import contextlib
import io
import math
import warnings
from dataclasses import replace

from PIL import ExifTags, Image, ImageFile, ImageOps

from bot.reading.pictures.search import find_board
from bot.reading.pictures.sighting import FORMATS, MAX_PIXELS, Part, Problem, Sighting, Unreadable

# A 4K screen is read as it is. Anything larger is reduced first.
_WORKING_PIXELS = 8_400_000
_STRIP, _THINNEST = 32, 50
_DECODING_ERRORS = OSError, ValueError, SyntaxError, EOFError


def opened(file: io.BytesIO) -> ImageFile.ImageFile:
    """Open a picture by its header alone, and refuse one that is broken or too large."""
    try:
        with warnings.catch_warnings(action="ignore"):
            whole = Image.open(file, formats=FORMATS)
    except Image.DecompressionBombError:
        raise Unreadable(Problem.TOO_LARGE) from None
    except _DECODING_ERRORS:
        raise Unreadable(Problem.BROKEN) from None
    if whole.width * whole.height > MAX_PIXELS:
        raise Unreadable(Problem.TOO_LARGE)
    if max(whole.size) > _THINNEST * min(whole.size):
        raise Unreadable(Problem.NO_GAME)
    # WebP's decoder holds four copies of the pixels.
    if whole.format == "WEBP" and whole.width * whole.height > _WORKING_PIXELS:
        raise Unreadable(Problem.TOO_MUCH_WORK)
    return whole


def sight_in(whole: ImageFile.ImageFile) -> Sighting:
    """Find the board in a picture, which is closed as soon as can be to free the memory."""
    is_huge = whole.width * whole.height > _WORKING_PIXELS
    try:
        with contextlib.closing(whole):
            image, scale = _decoded(whole)
    except _DECODING_ERRORS:
        # A decoder that has run out of memory says only that it failed.
        raise Unreadable(Problem.TOO_MUCH_WORK if is_huge else Problem.BROKEN) from None
    parts = find_board(image)
    if not parts:
        raise Unreadable(Problem.NO_GAME)
    longest = max(len(parts[0].rows[0]), sum(len(part.rows) for part in parts))
    # The bot holds several copies of these pixels as it draws, so a large board gets small tiles.
    tile = 64 if longest <= 9 else 40 if longest <= 16 else 24
    pixels = b"".join(_cropped(image, part, tile).tobytes() for part in parts)
    in_place = [replace(part, box=[round(end * scale, 1) for end in part.box]) for part in parts]
    return Sighting(in_place, tile, pixels)


def _decoded(whole: ImageFile.ImageFile) -> tuple[Image.Image, float]:
    """Decode a picture to upright RGB. Returns it, and how many times smaller it has been made."""
    (width, height), file = whole.size, whole.fp
    if width * height > _WORKING_PIXELS:
        whole.draft("RGB", (width // 2, height // 2))
    whole.load()
    upright = whole.getexif().get(ExifTags.Base.Orientation, 1)
    if file:
        file.close()
    excess = whole.width * whole.height / _WORKING_PIXELS
    factor = math.ceil(math.sqrt(2 * excess)) if excess > 1 else 1
    size = math.ceil(whole.width / factor), math.ceil(whole.height / factor)
    image = Image.new("RGB", size, "white")
    # Converting it all at once would take a second copy.
    for top in range(0, whole.height, _STRIP * factor):
        strip = whole.crop((0, top, whole.width, min(whole.height, top + _STRIP * factor)))
        strip = strip.convert("RGBA").reduce(factor)
        image.paste(strip, (0, top // factor), strip)
    scale = factor * width / whole.width
    image.getexif()[ExifTags.Base.Orientation] = upright
    ImageOps.exif_transpose(image, in_place=True)
    return image, scale


def _cropped(image: Image.Image, part: Part, tile: int) -> Image.Image:
    left, top, right, bottom = map(round, part.box)
    size = len(part.rows[0]) * tile, len(part.rows) * tile
    return image.crop((left, top, right, bottom)).resize(size, Image.Resampling.BICUBIC)
