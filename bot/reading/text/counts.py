"""The count of mines that a text gives with a game. It is taken only if it can mean nothing else.

So a clause counts only if every word of it is known here.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game import Budget, analyse
from bot.game.view import Count, View

_WORDS = {
    "mines": "mine[sn]?|minas?|bomb(?:s|en?|es|as?)?|мин[аы]?|бомб[аы]?|地雷数?|爆弾|💣",
    "left": "left|remain(?:s|ing)?|to go|(?:ü|ue?)brig(?:en?)?|verbleiben(?:de?n?)?|noch|"
    "rest(?:antes?|am?|e|ent)|quedan?|falta[nm]?|sobram?|остал[аои]сь|残り|あと|counter",
    "total": "(?:in |en |au |no )?total(?:es)?|in all|(?:ins)?gesamt|en tout|всего|合計|全部で?",
    "flags": "flag(?:s|ged)?|found|marked|flaggen|markiert|gefunden|banderas|bandeiras|marcadas|"
    "drapeaux|marquées|флаг(?:и|ов)|отмечено|旗|🚩",
    "idle": "(?:the|my)(?= game| board| counter| mine counter)|game|board|says|shows|has|count|"
    "i(?:['’]?[mv]e?)?|have|there(?:['’]s)?|are|is|only|just|still|now|stuck|with|help|number of|"
    "es|sind|gibt|nur|ich|habe?|das spiel|zeigt|sagt|anzahl|der|"
    "me|s[oó]lo|hay|tengo|el juego|dice|de|il|ne|que|plus|j['’]ai|le jeu|indique|nombre|"
    "só|apenas|ainda|há|tenho|o jogo|diz|у меня|только|ещ[её]|игра|показывает|пишет|です",
}
_LETTER = "[a-zà-ÿа-яё]"
_TOKEN = re.compile(
    r"(?P<share>(\d{1,4}) ?(?:/|(?:out )?of|von|de|sur|из) ?(\d{1,4}))"
    # A dash is a minus only where it touches the number and nothing before it.
    rf"|(?P<number>(?:(?<!{_LETTER})(?<!\d)-)?\d{{1,4}}(?!\d))|[ :=のはが個]|"
    + "|".join(rf"(?P<{kind}>(?:{words})(?!{_LETTER}))" for kind, words in _WORDS.items())
    + rf"|(?P<unknown>{_LETTER}+|.)"
)
_CLAUSE_ENDS = re.compile(
    r"(?<=\?)|[;·|•!()\[\]、。]|[,.](?!\d)|(?<=[^\s:]) - |(?<=\d) (?=[^\W\d]+ ?: ?-?\d)"
    r"|\d+ ?[x×] ?\d+(?: board| grid)?(?: with| mit| con| avec| com| с)?"
    r"|\b(?=(?:and|but|und|aber|pero|et|mais|mas|и|но) )\w+"
)
# With these, a small count may be that of one number or one corner.
_A_PLACE = re.compile(
    r"\b(?:around|near|next|beside|touch|here|corner|row|column|neben|hier|ecke|alrededor|junto|"
    r"aqu[ií]|esquina|autour|près|ici|coin|redor|perto|canto|вокруг|рядом|возле|здесь|угл)|周|隣|ここ"
)
_A_CELL = re.compile(r"\b[a-z]{1,2}\d|(?<![:\dx×])(?<!: )(?<!level )(?<![x×] )[1-8](?! ?[\dx×])")
_LONGEST_LINE, _MOST_ROUND_A_CELL, _WORK = 200, 8, 30_000


class _Said(NamedTuple):
    number: int
    kinds: tuple[Count, ...]  # what it may be
    share: int | None = None  # the smaller number of "3/10"


def states_a_count(line: str) -> bool:
    return any(_counts_in(line))


def with_count(view: View, remarks: Sequence[str]) -> View:
    """Give a game the count in the lines that came with it, unless it has one or they disagree."""
    if view.total is not None:
        return view
    found: dict[int | None, View] = {}
    for said in _said_in(remarks, view):
        flags = len(view.flags)
        if said.share not in (None, flags, said.number - flags):
            continue
        meanings = {(each := view.with_count(said.number, kind)).total: each for kind in said.kinds}
        if len(meanings) > 1:
            meanings = {total: each for total, each in meanings.items() if fits_its_total(each)}
        found |= meanings
    return found.popitem()[1] if len(found) == 1 else view


def fits_its_total(view: View) -> bool:
    """Whether some layout may have that many mines. On a part of a board, any count may fit."""
    return bool(view.cut) or analyse(view.bare, view.total, Budget(_WORK)).consistent is not False


def _said_in(remarks: Sequence[str], view: View) -> Iterator[_Said]:
    for line in remarks:
        yield from _counts_in(line)
    # A number with no words at all is a count, unless it may be the board's size.
    match re.findall(r"[^\s`]+", " ".join(line for line in remarks if re.search(r"\w", line))):
        case [lone] if re.fullmatch("-?[0-9]{1,3}", lone) and not view.is_pictured:
            if int(lone) not in (view.grid.width, view.grid.height):
                yield _Said(int(lone), (Count.TOTAL, Count.LEFT))


def _counts_in(line: str) -> Iterator[_Said]:
    # A letter that did not decode may have been a part of the word that gave the meaning.
    if len(line) > _LONGEST_LINE or "\ufffd" in line:
        return
    line = unicodedata.normalize("NFKC", line).lower().replace(":bomb:", "💣")
    line = re.sub("[−–]", "-", re.sub("^[-> ]*#+ |^> |[*_`\ufe0f\u20e3]", "", line))
    line = " ".join(line.replace("il y a", "il").split())
    clauses = [(clause, _tokens(clause)) for clause in _CLAUSE_ENDS.split(line)]
    # As in "3 mines (flagged)", a word of another clause may change the meaning.
    if any(each.keys() & {"left", "flags"} and not re.search(r"\d", c) for c, each in clauses):
        return
    for clause, tokens in clauses:
        if said := _meaning(clause.strip(), tokens):
            is_bare = not (
                said.share is not None or tokens.keys() & {"left", "total"} or ":" in clause
            )
            is_local = _A_PLACE.search(line) or _A_CELL.search(line[: line.index(clause)])
            is_talk = "idle" in tokens or re.search(r"\?|\b(?:and|but)\b", line)
            if not (0 <= said.number <= _MOST_ROUND_A_CELL and (is_local or (is_bare and is_talk))):
                yield said


def _tokens(clause: str) -> dict[str, list[re.Match[str]]]:
    tokens: dict[str, list[re.Match[str]]] = {}
    for found in _TOKEN.finditer(clause):
        if found.lastgroup:
            tokens.setdefault(found.lastgroup, []).append(found)
    return tokens


def _meaning(clause: str, tokens: dict[str, list[re.Match[str]]]) -> _Said | None:
    numbers, kinds = [*tokens.get("number", ()), *tokens.get("share", ())], tokens.keys() - {"idle"}
    if len(numbers) != 1 or "unknown" in kinds:
        return None
    if "share" in kinds:
        is_of_mines = kinds & {"mines", "flags"}
        return (
            _Said(int(numbers[0][3]), (Count.TOTAL,), int(numbers[0][2])) if is_of_mines else None
        )
    number, words = int(numbers[0][0]), kinds - {"number"}
    if words == {"mines", "left"} or (words == {"mines"} and number < 0):
        return _Said(number, (Count.LEFT,))
    if words == {"mines"} and "💣" in clause:
        # That is a game's own counter, unless the number comes first, as in a row of cells.
        return _Said(number, (Count.LEFT,)) if clause[0] == "💣" else None
    if words == {"mines"} and "idle" in tokens:
        return _Said(number, (Count.TOTAL, Count.LEFT))
    return _Said(number, (Count.TOTAL,)) if words in ({"mines"}, {"mines", "total"}) else None
