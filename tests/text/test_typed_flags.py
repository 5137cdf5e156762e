"""Whatever could mean "flag this" is flagged, or refused."""

from itertools import product

import pytest

from bot.game import UserError
from bot.game.grid import grid_for
from bot.game.live import Action
from bot.game.typed import moves_in
from bot.text.languages import codes, language_for
from cogs.play.display import move_form
from cogs.play.words import every_vocabulary
from tests.live.test_match import SHARED

GRID = grid_for(9, 9)


def read(typed):
    return moves_in(typed, GRID, every_vocabulary())


@pytest.mark.usefixtures("afresh")
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("marcar o H7", "flag H7"),
        ("MARCAR oH7", "flag H7"),
        ("tirar bandeira o H7", "unflag H7"),
        ("marcar o H7, abrir o B3", "flag H7 open B3"),
        ("o H7 f B3 o C4", "open H7 flag B3 open C4"),
        ("B3 markieren", "flag B3"),
        ("B3 C4 markieren, A1 öffnen", "flag B3 C4 open A1"),
        ("B3 Flagge entfernen", "unflag B3"),
        ("A1, markieren B3", "A1 flag B3"),
        ("öffnen A1 markieren B3", "A1 flag B3"),
        ("B3、C4旗", "flag B3 C4"),
        ("B3に旗を立てる、A1を開く", "flag B3 open A1"),
        ("B3 C4🚩", "flag B3 C4"),
        ("reveler A1", "A1"),
        ("A1 bandera B3", "A1 flag B3"),
    ],
)
def test_natural_orders_and_articles(typed, meant):
    assert read(typed) == read(meant)


@pytest.mark.parametrize(
    "typed",
    [
        "B3 markieren C4",
        "B3 旗 C4",
        "B3 旗C4",
        "B3旗 C4",
        "B3 🚩 C4",
        "B3\nmarkieren\nC4",
        "öffnen A1, B3 markieren C4",
        "A1 öffnen B3 flag C4",
        "A1 flag B3 öffnen",
        "marcar B3 o C4",
        "marcar B3, oC4",
        "drapeau d B3",
        "B3 marcar",
    ],
)
def test_a_batch_that_could_mean_two_things_is_refused(typed):
    with pytest.raises(UserError, match="I can't tell"):
        read(typed)


def test_no_languages_flag_word_opens_its_cells_in_any_order():
    words = [
        word for word, action in every_vocabulary().actions.items() if action is not Action.DIG
    ]
    shapes = ["{0} {1} B3", "B3 {1} {0}", "{0} B3 {1} C4", "{0} B3, {1} C4", "B3 C4 {1} {0}"]
    flagged = 0
    for word, shape, small in product(words, shapes, ["", "o", "O", "a", "e", "y", "la", "на"]):
        try:
            moves = read(shape.format(word, small))
        except UserError:
            continue
        is_english_shorthand = word in ("flag", "unflag") and small in "oO" and "C4" in shape
        assert is_english_shorthand or Action.DIG not in {move.action for move in moves}
        flagged += 1
    assert flagged > 3 * len(words)


@pytest.mark.parametrize("code", codes())
def test_each_forms_example_can_be_typed(code):
    assert read(language_for(code)(move_form(SHARED).fields[0].placeholder)) == read(
        "B3 C4 flag E6 E7"
    )
