"""Released names of live games, as adapters over today's."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.game.grid import Grid
from bot.game.live import Action, Game, Move
from bot.game.typed import Vocabulary, moves_in
from bot.live.display import hint_and_its_cells
from bot.live.match import Match
from bot.live.people import Actor
from bot.live.words import every_vocabulary, vocabulary_of
from bot.render.message import Message
from bot.text import Language


class Person(NamedTuple):
    """A user as earlier releases described one. It can stand wherever an `Actor` is wanted."""

    id: int
    name: str

    @property
    def is_moderator(self) -> bool:
        return isinstance(self, Moderator)


class Moderator(Person):
    pass


class Words(dict[str, Action]):
    may_follow: frozenset[str] = frozenset()


def read_moves(text: str, grid: Grid, more_words: Mapping[str, Action] | None = None) -> list[Move]:
    may_follow = more_words.may_follow if isinstance(more_words, Words) else frozenset()
    return moves_in(text, grid, Vocabulary(more_words or {}, may_follow))


def words_for_moves() -> Words:
    return _as_words(every_vocabulary())


def words_of(languages: Iterable[Language]) -> Words:
    return _as_words(vocabulary_of(languages))


def _as_words(vocabulary: Vocabulary) -> Words:
    words = Words(vocabulary.actions)
    words.may_follow = vocabulary.may_follow
    return words


def play_typed(self: Match, person: Actor, typed: str) -> Match:
    return self.play(person, self.read_typed(typed))


def live_hint(game: Game) -> Message:
    return hint_and_its_cells(game)[0]
