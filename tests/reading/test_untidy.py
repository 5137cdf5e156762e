"""Boards as spreadsheets, source code and questioners write them."""

import pytest

from bot.cli.solving import check_text

ROWS = ["#####", "#####", "##211", "##100"]
SPACED = [" ".join(row) for row in ROWS]
WHOLE = ["*1000", "11011", "0001*"]


@pytest.mark.parametrize("mark", ["// ", "  //! ", "-- ", "# ", " * ", "% ", ";; "])
@pytest.mark.parametrize("rows", [ROWS, SPACED])
def test_rows_in_a_comment(mark, rows):
    text = "\n".join(mark + row.replace("#", "?") for row in ["Where next", *rows])
    assert check_text(text).rows == ROWS


def test_a_column_of_hidden_cells_is_no_comment():
    assert check_text("\n".join(SPACED)).rows == ROWS
    assert check_text("# 1 0\n# 1 0\n# 1 0").rows == ["#10"] * 3


@pytest.mark.parametrize(
    ("separator", "point"), [(",", ".0"), (";", ",0"), ("\t", ".00"), ("\t", ",0"), (",", "")]
)
@pytest.mark.parametrize(("empty_rows", "empty_columns"), [(0, 0), (2, 0), (0, 2), (2, 2)])
@pytest.mark.parametrize("title", ["", "Stuck here, any ideas?", "Level two,,,,"])
def test_a_spreadsheet(separator, point, empty_rows, empty_columns, title):
    def read(rows):
        table = [[sign + point * sign.isdigit() for sign in row] for row in rows]
        table = [row + [""] * empty_columns for row in table + [[""] * 5] * empty_rows]
        return check_text("\r\n".join([title.replace(",", separator), *map(separator.join, table)]))

    verdict = read(WHOLE)
    assert (verdict.width, verdict.height, verdict.mines) == (5, 3, [(0, 0), (4, 2)])
    assert verdict.consistent
    assert read(ROWS).rows == ROWS


@pytest.mark.parametrize("start", ["", "\t"])
@pytest.mark.parametrize("separator", ",\t ")
def test_an_empty_row_between_others_is_a_row_of_blanks(start, separator):
    rows = ["1*1", "111", "   ", "111", "1*1"]
    verdict = check_text("\n".join(start + separator.join(row) for row in rows))
    assert (verdict.width, verdict.height, verdict.mines) == (3, 5, [(1, 0), (1, 4)])


@pytest.mark.parametrize("empty_columns", ["", ",,"])
@pytest.mark.parametrize("names", [{}, {"0": ":zero:", "1": ":one:"}])
def test_a_spreadsheet_of_shortcodes(names, empty_columns):
    signs = str.maketrans(names | {"*": ":bomb:"})
    rows = [",".join(row).translate(signs) + empty_columns for row in [*WHOLE, [""] * 5]]
    verdict = check_text("\n".join(rows))
    assert (verdict.width, verdict.height, verdict.mines) == (5, 3, [(0, 0), (4, 2)])


def test_empty_fields_are_cells_if_no_other_sign_stands_for_those():
    assert check_text("*,1,,\n1,1,,\n1,1,,\n*,1,,").width == 3
    assert check_text("0,0,0,0\n0,1,1,1\n0,1,F,1\n,,,").rows == ["0000", "0111", "01F1", "####"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("x x x x x\nx a b c d\nx e 2 1 1\nx f 1 0 0", ROWS),
        ("#####\n#ABCD\n#E211\n##100", ROWS),
        ("? ? a\n1 1 b", ["###", "11#"]),
        ("a b c d\n1 2 2 1\n0 0 0 0", ["####", "1221", "0000"]),
        ("  a b c d e\n" + "\n".join(f"{n} {row}" for n, row in enumerate(SPACED, 1)), ROWS),
    ],
)
def test_letters_name_hidden_cells_unless_they_are_labels(text, rows):
    assert check_text(text).rows == rows


@pytest.mark.parametrize("labels", ["0123456789AB", "0123456789abcdef", "123456789ABCDEFG"])
def test_labels_that_go_on_in_letters(labels):
    side = len(labels)
    rows = ["#" * side] * (side - 2) + ["#" * (side - 2) + end for end in ("11", "10")]
    lines = [" " + labels, *map("".join, zip(labels, rows, strict=True))]
    assert check_text("\n".join(map(" ".join, lines))).rows == rows


@pytest.mark.parametrize("quote", "'\"")
def test_a_list_with_spaces_for_hidden_cells(quote):
    cells = [[int(sign) if sign.isdigit() else " " for sign in row] for row in ROWS]
    text = str(cells).replace("], ", "],\n ").replace("'", quote)
    assert check_text(text).rows == ROWS


@pytest.mark.parametrize("sign", "x#?⬛")
@pytest.mark.parametrize(
    "rows", [["###", "#8#", "###"], ["###", "#2#", "###"], ["#5##", *["####"] * 3]]
)
def test_one_number_among_hidden_cells_is_a_game(sign, rows):
    assert check_text("\n".join(" ".join(row).replace("#", sign) for row in rows)).rows == rows
