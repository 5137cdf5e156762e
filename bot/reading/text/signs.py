"""What each sign usually stands for in an unfinished game."""

from typing import NamedTuple

from bot.reading.text.cells import BLANKS


class Oddness(NamedTuple):
    """How unusual it is for a sign to have each meaning. None means that it never does."""

    hidden: int | None
    blank: int | None
    flag: int | None


NEVER_MINES = frozenset("?？❓❔HhUu")
HIDDEN = NEVER_MINES | frozenset("#xX■█▓▒")
MINES = frozenset("*💣💥")
FLAGS = frozenset("🚩⛳🏴🏳🏁⚑⚐FfPp!")
HIDDEN_OR_BLANK = (BLANKS | frozenset(" .·-_□░🟩🟫🟪🟨🟧🟥")) - {"0"}
_KNOWN = (
    (NEVER_MINES, Oddness(0, None, 4)),
    (HIDDEN, Oddness(0, 4, 2)),
    (HIDDEN_OR_BLANK, Oddness(1, 1, 4)),
    (FLAGS, Oddness(5, None, 0)),
    ({"*"}, Oddness(2, None, 0)),
    (MINES, Oddness(None, None, 0)),
    ({"/"}, Oddness(4, 0, 4)),
)


def oddness_of(sign: str) -> Oddness:
    return next((oddness for signs, oddness in _KNOWN if sign in signs), Oddness(1, 2, 1))
