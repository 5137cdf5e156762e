"""From the bytes of a file to the picture that its sender sees."""

import contextlib
import io
import math
import warnings

import numpy as np
from PIL import AvifImagePlugin, ExifTags, Image, ImageFile, ImageOps, UnidentifiedImageError

from bot.reading.pictures.sighting import MAX_PIXELS, Problem, Unreadable

_FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF"]
_ANIMATED = "GIF", "PNG", "WEBP"
# These decoders hold several copies of the pixels, and so would pass the memory limit sooner.
_MOST_PIXELS_OF = {"WEBP": 8_400_000, "AVIF": 12_600_000, "HEIF": 25_000_000}
_MOST_PIXELS_PLAYED = 600_000_000
# A 5K screen is read as it is. Anything larger is reduced to about half as much.
_WORKING_PIXELS = 15_000_000
_STRIP, _THINNEST = 32, 50
_DECODING_ERRORS = OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError

# Each thread would reserve memory of its own.
AvifImagePlugin.DEFAULT_MAX_THREADS = 1
with contextlib.suppress(ImportError):  # it has no wheel for some machines
    import pillow_heif

    pillow_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False)
    _FORMATS.append("HEIF")


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does. It may still be broken."""
    try:
        opened(io.BytesIO(data))
    except Unreadable as error:
        return not isinstance(error.__cause__, UnidentifiedImageError)
    return True


def opened(file: io.BytesIO) -> ImageFile.ImageFile:
    """Open a picture by its header alone, and refuse one that is broken or too large."""
    try:
        with warnings.catch_warnings(action="ignore"):
            whole = Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise Unreadable(Problem.TOO_LARGE) from None
    except _DECODING_ERRORS as error:
        raise Unreadable(Problem.BROKEN) from error
    if (pixels := whole.width * whole.height) > MAX_PIXELS:
        raise Unreadable(Problem.TOO_LARGE)
    if max(whole.size) > _THINNEST * min(whole.size):
        raise Unreadable(Problem.NO_GAME)
    if pixels > _MOST_PIXELS_OF.get(whole.format or "", MAX_PIXELS):
        raise Unreadable(Problem.TOO_LARGE_FOR_ITS_FORMAT)
    return whole


def decoded(whole: ImageFile.ImageFile) -> tuple[Image.Image, float]:
    """Decode a picture to upright RGB, and close it to free the memory.

    Returns the result, and how many times smaller than the original it has been made.
    """
    width, is_huge = whole.width, whole.width * whole.height > _WORKING_PIXELS
    try:
        with contextlib.closing(whole), warnings.catch_warnings(action="ignore"):
            if is_huge and whole.format == "HEIF":
                # Pillow would hold a second copy of all the pixels. These come upright.
                return Image.fromarray(
                    np.asarray(pillow_heif.open_heif(whole.fp))[::2, ::2]
                ).convert("RGB"), 2
            _load_last_frame(whole)
            excess = whole.width * whole.height / _WORKING_PIXELS
            factor = math.ceil(math.sqrt(2 * excess)) if excess > 1 else 1
            image, scale = _as_rgb(whole, factor), factor * width / whole.width
            # Pillow raises errors of many kinds for damaged EXIF, and the pixels are still good.
            with contextlib.suppress(Exception):
                way_up = whole.getexif()[ExifTags.Base.Orientation]
                image.getexif()[ExifTags.Base.Orientation] = int(way_up)
    except Unreadable:
        raise
    except _DECODING_ERRORS:
        # A decoder that has run out of memory says only that it failed.
        raise Unreadable(Problem.TOO_MUCH_WORK if is_huge else Problem.BROKEN) from None
    ImageOps.exif_transpose(image, in_place=True)
    return image, scale


def _load_last_frame(whole: ImageFile.ImageFile) -> None:
    (width, height), file = whole.size, whole.fp
    if width * height > _WORKING_PIXELS:
        whole.draft("RGB", (width // 2, height // 2))
    # A recording ends where its player got stuck. A photo's other frames are only extras.
    frames = getattr(whole, "n_frames", 1) if whole.format in _ANIMATED else 1
    if frames * width * height > _MOST_PIXELS_PLAYED:
        raise Unreadable(Problem.TOO_LONG)
    if frames > 1:
        whole.seek(frames - 1)
    whole.load()
    if file:
        file.close()


def _as_rgb(whole: Image.Image, factor: int) -> Image.Image:
    size = math.ceil(whole.width / factor), math.ceil(whole.height / factor)
    image = Image.new("RGB", size, "white")
    # Converting it all at once would take a second copy.
    for top in range(0, whole.height, _STRIP * factor):
        strip = whole.crop((0, top, whole.width, min(whole.height, top + _STRIP * factor)))
        if strip.mode == "I;16":
            strip = strip.point(lambda grey: grey / 257)  # Pillow would clip it, and not scale it
        strip = strip.convert("RGBA" if whole.has_transparency_data else "RGB").reduce(factor)
        is_clear = strip.mode == "RGBA" and strip.getchannel("A").getextrema()[0] != 255
        image.paste(strip, (0, top // factor), strip if is_clear else None)
    return image
