"""Every language's words for typed moves. Players of one game may speak several."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from bot.game.live import Action
from bot.game.typed import Vocabulary, as_typed
from bot.text import Language, label
from bot.text.folding import folded
from bot.text.languages import codes, language_for

_WORDS = {
    # Translators: every word that a player might type for this, with spaces between.
    Action.DIG: label("moves", "dig"),
    Action.FLAG: label("moves", "flag"),
    Action.UNFLAG: label("moves", "unflag"),
}
# Translators: in the order that is natural. If B3 comes first, the words may follow their cells.
_NATURAL_ORDER = label("moves", "flag B3")


@cache
def every_vocabulary() -> Vocabulary:
    return vocabulary_of(map(language_for, codes()))


def vocabulary_of(languages: Iterable[Language]) -> Vocabulary:
    """Collect the languages' words for moves, but for any that has two meanings."""
    meanings, may_follow = defaultdict[str, set[Action]](set), set[str]()
    for language in languages:
        for action, words in _WORDS.items():
            for spelling in _spellings(language(words)):
                meanings[spelling].add(action)
                if language(_NATURAL_ORDER).startswith("B3"):
                    may_follow.add(spelling)
    clear = {word: actions.pop() for word, actions in meanings.items() if len(actions) == 1}
    return Vocabulary(clear, frozenset(may_follow))


def _spellings(words: str) -> Iterator[str]:
    for word in as_typed(words).lower().split():
        plain = folded(word)
        for spelling in {word, plain if plain.isascii() else word}:
            is_a_word = all(unicodedata.category(char)[0] in "LM" for char in spelling)
            # Short Latin words would be taken for columns.
            if is_a_word and (len(spelling) > 2 or not spelling.isascii()):
                yield spelling
