"""Decides which cells each typed word is about. What might mean a flag never opens a cell."""

from collections.abc import Iterator, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from itertools import chain, groupby, pairwise

from bot.game.errors import UserError
from bot.game.live import Action
from bot.game.wording import phrase

# Short for "open", but also "the" in Portuguese and "or" in Spanish.
ARTICLE = "o"
_ENGLISH_FLAGS = {"flag", "f", "unflag", "u"}
_FLAGGING = (Action.FLAG, Action.UNFLAG)


@dataclass(frozen=True)
class WordOrder:
    known: Mapping[str, Action]
    may_follow: AbstractSet[str]

    def words_first(self, clauses: list[list[str]]) -> list[str]:
        """The batch with one word before each run of cells. Raises `UserError` if in doubt."""
        words = list(chain(*clauses))
        runs = [list(run) for _, run in groupby(words, self._is_word)]
        said = {word.lower() for word in words if self._is_word(word)}
        if not self._is_word(words[0]) and self._is_word(words[-1]) and said <= self.may_follow:
            runs[::2], runs[1::2] = runs[1::2], runs[::2]
        elif misplaced := next(filter(self._is_word, self._suspects(clauses)), None):
            raise UserError(
                phrase(
                    "I can't tell which cells {word} is for. Put each word before its cells, as "
                    "in `open A1, flag B3`.",
                    word=quoted(misplaced),
                )
            )
        return list(self._one_word_a_run(runs))

    def _action(self, word: str) -> Action | None:
        return self.known.get(word.lower())

    def _is_word(self, word: str) -> bool:
        return word.lower() in self.known

    def _suspects(self, clauses: list[list[str]]) -> Iterator[str]:
        """Find the cells that a word may have been meant to follow.

        In `B3 flag, C4 flag, D5` the player does not mean to open B3.
        """
        yield from (clause[-1] for clause in clauses if len(clause) > 1)
        yield clauses[-1][-1]
        begins_with_a_cell = not self._is_word(clauses[0][0])
        for clause in clauses:
            said = [*filter(self._is_word, clause)]
            if begins_with_a_cell:
                # With no commas, the sign is a word that would say nothing new if it came first.
                yield from (a for a, b in pairwise(said) if self._action(a) is self._action(b))
            could_follow = clause[0] not in said or (begins_with_a_cell and clause == said)
            if could_follow and any(self._action(word) in _FLAGGING for word in said):
                yield from (word for word in said if word.lower() in self.may_follow)

    def _one_word_a_run(self, runs: list[list[str]]) -> Iterator[str]:
        in_force = ""
        for run, following in pairwise([*runs, []]):
            if not self._is_word(run[0]):
                yield from run
                continue
            # In `quitar bandera` or `marcar o H7`, the other words add nothing.
            word = max(reversed(run), key=self._weight)
            is_flagging = self._action(word) in _FLAGGING
            others = {each.lower() for each in run if self._action(each) not in _FLAGGING}
            if is_flagging and others - {ARTICLE}:
                raise unclear(following[0], " ".join(run))
            was_flagging = self._action(in_force) in _FLAGGING
            if word.lower() == ARTICLE and was_flagging and in_force.lower() not in _ENGLISH_FLAGS:
                raise unclear(following[0], word)
            yield (in_force := word)

    def _weight(self, word: str) -> tuple[bool, bool, bool]:
        action = self._action(word)
        return action is Action.UNFLAG, action is Action.FLAG, word.lower() != ARTICLE


def unclear(cell: str, after: str) -> UserError:
    return UserError(
        phrase(
            "I can't tell what to do with {cell} after {word}. Put `open` or `flag` before it.",
            cell=quoted(cell),
            word=quoted(after),
        )
    )


def quoted(word: str) -> str:
    shown = "".join(char if char.isprintable() and char != "`" else "?" for char in word[:20])
    return f"`{shown}`"
