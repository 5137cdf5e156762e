"""The games that were helped with lately. They are in memory alone, with no picture or owner."""

import pickle
import zlib
from dataclasses import replace
from hashlib import sha256
from typing import cast

from cachetools import LRUCache

from bot.game import UserError
from bot.game.view import View
from bot.text import phrase

_GONE = phrase("I no longer have that game. Please send me its picture or its text again.")
_MOST_BYTES = 2**20


class Recent:
    def __init__(self) -> None:
        self._games = LRUCache[str, bytes](_MOST_BYTES, getsizeof=len)

    def keep(self, view: View) -> str:
        """Remember a game, less what was worked out from it, and return its key."""
        packed = zlib.compress(pickle.dumps(replace(view)))
        key = sha256(packed).hexdigest()[:24]
        self._games[key] = packed
        return key

    def get(self, key: str) -> View:
        if key not in self._games:
            raise UserError(_GONE)
        return cast(View, pickle.loads(zlib.decompress(self._games[key])))
