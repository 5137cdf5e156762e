"""Finds a board in a picture, and reads its cells. It knows no skin and gives no advice."""

import io

from bot.reading.pictures.process import Reader
from bot.reading.pictures.sighting import (
    MAX_BYTES,
    Part,
    Problem,
    Sighting,
    Unreadable,
    around,
    signs_of,
)

__all__ = [
    "MAX_BYTES",
    "Part",
    "Problem",
    "Reader",
    "Sighting",
    "Unreadable",
    "around",
    "sight",
    "signs_of",
]


def sight(data: bytes) -> Sighting:
    """Reads in this process, with no caps. The bot uses a `Reader`, and so never loads numpy."""
    if len(data) > MAX_BYTES:
        raise Unreadable(Problem.TOO_LARGE)
    from bot.reading.pictures.decoding import opened
    from bot.reading.pictures.files import sight_in

    return sight_in(opened(io.BytesIO(data)))
