"""The games that were helped with lately. They are in memory alone, with no owner."""

import asyncio
import io
import pickle
import secrets
import zlib
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple, Self, cast

from cachetools import LRUCache
from PIL import Image

from bot.draw.picture import Own
from bot.game import UserError
from bot.game.view import View
from bot.reading.pictures import Sighting, signs_of
from bot.text import phrase

_GONE = phrase("I no longer have that game. Please send me its picture or its text again.")
_MOST_BYTES = 2**20
# The privacy policy gives this.
_SECONDS_FOR_A_PICTURE = 15 * 60


class Shot(NamedTuple):
    """The cells of a screenshot, packed small."""

    sighting: Sighting  # with no pixels
    jpeg: bytes

    @classmethod
    def of(cls, sighting: Sighting) -> Self:
        file = io.BytesIO()
        sighting.image().save(file, "JPEG", quality=80)
        return cls(replace(sighting, pixels=b""), file.getvalue())

    def unpacked(self) -> Sighting:
        return replace(self.sighting, pixels=Image.open(io.BytesIO(self.jpeg)).tobytes())


def own_cells(view: View, sighting: Sighting | None) -> Own | None:
    """The player's cells, less those that are unclear, were corrected or have been opened since."""
    if not sighting:
        return None
    read, now = signs_of(sighting.rows), signs_of(view.rows)
    ours = view.unclear | view.opened
    return {
        cell: tile
        for cell, tile in sighting.tiles().items()
        if cell not in ours and (read[cell] == now[cell] or read[cell] in "*XW")
    }


class Recent:
    """Keeps games and screenshots by key. After a dot, a key names one player's screenshot."""

    def __init__(self) -> None:
        self._games = LRUCache[str, bytes](_MOST_BYTES, getsizeof=len)
        self._shots = LRUCache[str, Shot](2 * _MOST_BYTES, getsizeof=lambda shot: len(shot.jpeg))

    def keep(self, view: View, earlier: str = "") -> str:
        """Remember a game, and return a key that also names any screenshot in `earlier`."""
        packed = zlib.compress(pickle.dumps(replace(view)))
        self._games[key := sha256(packed).hexdigest()[:24]] = packed
        return key + "".join(earlier.partition(".")[1:])

    def keep_shot(self, shot: Shot) -> str:
        self._shots[name := secrets.token_hex(8)] = shot
        asyncio.get_running_loop().call_later(_SECONDS_FOR_A_PICTURE, self._shots.pop, name, None)
        return f".{name}"

    def get(self, key: str) -> View:
        if (packed := self._games.get(key.partition(".")[0])) is None:
            raise UserError(_GONE)
        return cast(View, pickle.loads(zlib.decompress(packed)))

    def shot(self, key: str) -> Shot | None:
        return self._shots.get(key.partition(".")[2])
