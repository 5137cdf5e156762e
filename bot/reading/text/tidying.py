"""Undoes what spreadsheets, source code and questioners add to a board with no spoilers."""

import re
from collections import Counter
from string import ascii_lowercase, ascii_uppercase, digits

from bot.reading.text.blocks import MOST_LINES, columns_labelled
from bot.reading.text.cells import one_sign_each
from bot.reading.text.columns import PUNCTUATION
from bot.reading.text.signs import FLAGS, HIDDEN

_COMMENT = re.compile(r"\s*(//+!?|--|;;+|[#*%;])(?: |$)")
_DECIMAL = re.compile(r"(?<![\w.])(-?[0-9]{1,2})\.0+(?![\w.])")
# It never backtracks over a long gap, which would take minutes.
_SEVERAL_FIELDS = re.compile(r"^\W*+\w[^,;\s]*+[,;\s].*[\w*?#]|[*?#][,;]")
_BOX = re.compile(r"\[ ?\]")
_WORD = re.compile(r"[^\W\d_]+")


def tidied(text: str) -> str:
    if text.count("\n") > MOST_LINES:
        return text
    lines = _unbracketed(_uncommented(text.splitlines()))
    return "\n".join(_unlettered(_without_empty_margins([*map(_without_decimals, lines)])))


def _may_be_a_row(line: str) -> bool:
    """Whether its only words are cells: one or two letters repeated, or letters in order."""
    words = _WORD.findall(line.lower())
    has_cells = bool(line.strip(" \t`"))
    return has_cells and all(len({*word}) < 3 or word in ascii_lowercase for word in words)


def _uncommented(lines: list[str]) -> list[str]:
    found = [_COMMENT.match(line) for line in lines if _may_be_a_row(line) and "```" not in line]
    if len(found) < 2 or len(marks := {each and each[1] for each in found}) > 1 or None in marks:
        return lines
    mark, rows = str(marks.pop()), [each.string[each.end() :] for each in found if each]
    signs = {*"".join(row.strip() for row in rows)}
    # A lone # or * may be a column of cells, unless the rest is written another way.
    if len(mark) == 1 and " " in signs and (mark in signs or not signs & HIDDEN):
        return lines
    if len(mark) == 1 and max(map(len, rows)) < 2:
        return lines
    return [re.sub(rf"^\s*{re.escape(mark)} ?", "", line) for line in lines]


def _without_decimals(line: str) -> str:
    if re.fullmatch(r"[^,]*(?:[0-9],0+(?:[;\t][^,]*|\s*$))+", line) and {*";\t"} & {*line}:
        line = line.replace(",", ".")
    bare = _DECIMAL.sub(r"\1", line)
    # Alone, or among other dots, `1.0` is three cells.
    return bare if "." not in bare and _SEVERAL_FIELDS.search(bare) else line


def _without_empty_margins(lines: list[str]) -> list[str]:
    """Drop a table's empty rows and columns. A title or a remark stays where it is."""
    for separator in ",;\t":
        table = {
            at: line.split(separator)
            for at, line in enumerate(lines)
            if _may_be_a_row(one_sign_each(line).replace(separator, ","))
        }
        if rows := _filled_part(table):
            kept = {at: line.strip(separator) for at, line in enumerate(lines) if at not in table}
            kept |= {at: separator.join(row) for at, row in rows.items()}
            return [kept[at] for at in sorted(kept)]
    return lines


def _filled_part(table: dict[int, list[str]]) -> dict[int, tuple[str, ...]]:
    """Return the rows, by line, less their padding. Return none if empty fields may be cells."""
    if len(widths := {*map(len, table.values())}) != 1:
        return {}
    rows = {at: row for at, row in table.items() if any(map(str.strip, row))}
    columns = [each for each in zip(*rows.values(), strict=True) if any(map(str.strip, each))]
    signs = {one_sign_each(field.strip()) for column in columns for field in column}
    may_be_hidden = all(map(str.isdigit, signs - FLAGS))
    if len(columns) < 2 or "" in signs or may_be_hidden:
        return {}
    empty_rows = table.keys() - rows
    if "0" in signs:
        is_padded = bool(empty_rows) or len(columns) not in widths
    else:
        # An empty row between others is then a row of blanks, and so may an empty column be.
        is_padded = bool(empty_rows) and not any(min(rows) < at < max(rows) for at in empty_rows)
    return dict(zip(rows, zip(*columns, strict=True), strict=True)) if is_padded else {}


def _unbracketed(lines: list[str]) -> list[str]:
    """Write `[]` as a hidden cell, unless numbers have brackets too and it may be a blank."""
    text = "\n".join(filter(_may_be_a_row, lines))
    if not _BOX.search(text) or "[" in _BOX.sub("", text):
        return lines
    return [_BOX.sub("?", line).replace(" ", "") if _may_be_a_row(line) else line for line in lines]


def _unlettered(lines: list[str]) -> list[str]:
    """Write cells that a question names a, b, c and so on as hidden ones."""
    for alphabet in ascii_lowercase, ascii_uppercase:
        names, rows = _names_in(lines, alphabet)
        counts = Counter("".join(rows))
        hidden = max(sorted(HIDDEN - {*names}), key=counts.__getitem__)
        named = [row for row in rows if {*row} & {*names}]
        others = [row for row in rows if row not in named and re.search(r"[\w?#]", row)]
        has_others = bool(counts.keys() - {*names, *digits, *PUNCTUATION, "`"})
        headers = (line for line in lines if columns_labelled(line))
        is_a_header = has_others and any({*names} - FLAGS <= {*line} for line in headers)
        are_labels = [row.lstrip()[0] for row in named] == [*names] and all(
            map(columns_labelled, others)
        )
        if len(names) >= (1 if counts[hidden] else 2) and not is_a_header and not are_labels:
            signs = str.maketrans(dict.fromkeys(names + hidden, "?"))
            return [line.translate(signs) if line in rows else line for line in lines]
    return lines


def _names_in(lines: list[str], alphabet: str) -> tuple[str, list[str]]:
    """Find the longest start of an alphabet whose letters each name one cell, and their rows."""
    letters = [{*filter(str.isalpha, line)} - HIDDEN - FLAGS for line in lines]
    for names in (alphabet[:length] for length in range(len(alphabet), 0, -1)):
        rows = [line for line, used in zip(lines, letters, strict=True) if used <= {*names}]
        if all("".join(rows).count(name) == 1 for name in names):
            return names, rows
    return "", []
