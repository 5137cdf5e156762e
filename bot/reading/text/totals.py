"""The mine total that a text states beside its board, as in "Mines: 10" or "3 mines left"."""

import re
import unicodedata
from dataclasses import replace

from bot.game.view import View

_MINES = r"(?:\b(?:mine[sn]?|minas?|bomb(?:s|en|es|as)?|мин[аы]?)(?![^\W\d])|地雷数?|💣|:bomb:)"
_LEFT = r"left|remain\w{0,3}|übrig|verbleibend\w?|restantes?|осталось|残り"
_COUNT = r"(?<![0-9x×])([0-9]{1,4})(?![0-9]| ?[x×] ?[0-9])"
# In "Mines: 10 Time: 30" and in "Level 2 · 10 mines", the 10 is the one that is tied more closely.
_FORMS = (
    re.compile(rf"{_MINES}(?: ?(?:{_LEFT}|(?:in )?total|count))? ?[:=] ?{_COUNT}"),
    re.compile(rf"{_COUNT}個?の? ?{_MINES}"),
    re.compile(rf"{_MINES}(?: ?(?:{_LEFT}))? ?{_COUNT}"),
)
_LONGEST_LINE = 200
_WORDS_IN_A_TITLE, _MOST_ROUND_A_CELL = 5, 8


def stated_count(line: str) -> tuple[int, bool] | None:
    """Read a count of mines from a line, with whether it leaves out the flagged ones."""
    if len(line) > _LONGEST_LINE:
        return None
    bare = re.sub("[*_`\ufe0f\u20e3]", "", unicodedata.normalize("NFKC", line)).lower()
    plain = " ".join(bare.split())
    # In a row of a whole board, a mine has numbers beside it.
    # In an unfinished game a few letters may stand for cells.
    words = plain.replace(":bomb:", "")
    has_words = len({*filter(str.isalpha, words)}) > 3 or re.search(f"мин|地雷|{_LEFT}", words)
    if not has_words and not re.fullmatch(rf"{_MINES} ?:? ?[0-9]+", plain):
        return None
    found = next(filter(None, (form.search(plain) for form in _FORMS)), None)
    # A bare counter, as on a game's display, goes down with each flag.
    return (int(found[1]), not has_words or bool(re.search(_LEFT, plain))) if found else None


def with_caption(view: View, caption: str) -> View:
    """Take the count from the text that came with a game, unless the game has its own.

    In a sentence, mines that are not said to be left may be those round one number.
    """
    for line in caption.splitlines() if view.total is None else ():
        if found := stated_count(line):
            count, are_left = found
            if are_left:
                return view.with_mines_left(count)
            if len(line.split()) <= _WORDS_IN_A_TITLE and count > _MOST_ROUND_A_CELL:
                return replace(view, total=count)
    return view
