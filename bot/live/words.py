"""Every language's words for typed moves. Players of one game may speak several."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from bot.game.live import Action
from bot.text import Language, label
from bot.text.languages import codes, language_for

_WORDS = {
    # Translators: every word that a player might type for this, with spaces between.
    Action.DIG: label("moves", "dig"),
    Action.FLAG: label("moves", "flag"),
    Action.UNFLAG: label("moves", "unflag"),
}


@cache
def words_for_moves() -> Mapping[str, Action]:
    return words_of(map(language_for, codes()))


def words_of(languages: Iterable[Language]) -> dict[str, Action]:
    """A word that stands for different actions in two languages is left out."""
    meanings = defaultdict[str, set[Action]](set)
    for language in languages:
        for action, words in _WORDS.items():
            for word in unicodedata.normalize("NFKC", language(words)).lower().split():
                # Short Latin words would be taken for columns.
                for spelling in {word, _unaccented(word)}:
                    if spelling.isalpha() and (len(spelling) > 2 or not spelling.isascii()):
                        meanings[spelling].add(action)
    return {word: actions.pop() for word, actions in meanings.items() if len(actions) == 1}


def _unaccented(word: str) -> str:
    plain = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
    return plain if len(plain) == len(word) else word
