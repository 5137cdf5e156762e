"""From an opened file to a `Sighting`."""

from dataclasses import replace

from PIL import Image, ImageFile

from bot.reading.pictures.counters import tally_among
from bot.reading.pictures.decoding import decoded
from bot.reading.pictures.photos import find_at_any_slant
from bot.reading.pictures.readouts import readouts_round
from bot.reading.pictures.sighting import Part, Problem, Sighting, Unreadable


def sight_in(whole: ImageFile.ImageFile) -> Sighting:
    image, scale = decoded(whole)
    found = find_at_any_slant(image)
    if not (parts := found.parts):
        raise Unreadable(Problem.NO_GAME)
    if any(part.is_wrapped for part in parts):
        raise Unreadable(Problem.WRAPPED)
    longest = max(len(parts[0].rows[0]), sum(len(part.rows) for part in parts))
    # The bot holds several copies of these pixels as it draws, so a large board gets small tiles.
    tile = 64 if longest <= 9 else 40 if longest <= 16 else 24
    pixels = b"".join(_cropped(found.image, part, tile).tobytes() for part in parts)
    in_place = [
        replace(part, box=[round(end * scale, 1) for end in found.source_box(part)])
        for part in parts
    ]
    seen = Sighting(in_place, tile, pixels)
    return replace(seen, tally=tally_among(readouts_round(found.image, parts), seen))


def _cropped(image: Image.Image, part: Part, tile: int) -> Image.Image:
    left, top, right, bottom = map(round, part.box)
    size = len(part.rows[0]) * tile, len(part.rows) * tile
    return image.crop((left, top, right, bottom)).resize(size, Image.Resampling.BILINEAR)
