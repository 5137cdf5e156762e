"""What someone who adds a language can count on."""

import pytest

from bot.chat.message import Box, Button, Form, Message
from bot.chat.shapes import caption_ending
from bot.chat.split import Sheet, split
from bot.game import UserError
from bot.game.typed import Vocabulary, moves_in
from bot.runtime.delivery.parts import as_modal, for_editing
from bot.text import ENGLISH, Language, label, languages, lines, listed, phrase, plural
from bot.text.catalogue import Catalogue
from bot.text.languages import codes, language_for, read_language
from cogs.play.words import vocabulary_of
from cogs.settings import language_choices
from tests.game.test_live import GRID

TURKISH = """\
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "{count} mine"
msgid_plural "{count} mines"
msgstr[0] "tek mayın"
msgstr[1] "{count} mayın"

msgid "That game is over."
msgstr "O oyun bitti."
"""
OVER, OTHER = phrase("That game is over."), phrase("Nothing was changed.")


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "codes", codes.__wrapped__)
    monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)

    def add(code, po):
        (tmp_path / f"{code}.po").write_text(po, "utf-8")
        return language_for(code)

    return add


def test_ten_lines_add_a_language(add, caplog):
    turkish = add("tr", TURKISH + '\nmsgid "Nothing was changed."\nmsgstr ""\n')
    assert turkish(OVER) == "O oyun bitti."
    mines = [turkish(plural("{count} mine", "{count} mines", count)) for count in (1, 5)]
    assert mines == ["tek mayın", "5 mayın"]
    assert read_language("türkçe").code == read_language("Turkish").code == "tr"
    assert caplog.text == ""


def test_a_message_is_in_one_language(add):
    turkish = add("tr", TURKISH)
    assert turkish(lines(OVER, listed("AB"))) == "O oyun bitti.\nA ve B"
    assert turkish(lines(OVER, listed("AB"), OTHER)) == f"{OVER}\nA and B\n{OTHER}"
    assert for_editing(Message(OVER), turkish)["content"] == "O oyun bitti."
    with_a_button = Message(OVER, [[Button(label("button", "Hint"), "x")]])
    assert for_editing(with_a_button, turkish)["content"] == OVER
    assert split(Sheet(OVER, [["a"]], OTHER), turkish) == [f"{OVER}\na\n{OTHER}"]


async def test_so_is_a_form(add):
    assert as_modal(Form(OVER, "x", [Box(OTHER, "y", OVER, 9)]), add("tr", TURKISH)).title == OVER


@pytest.mark.parametrize(("code", "forms"), [("fr", 2), ("ja", 2), ("tr", 1), ("ru", 4)])
def test_the_files_own_header_says_how_many_plural_forms_there_are(code, forms):
    header = f'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals={forms}; "\n"plural=n%{forms};\\n"\n\n'
    texts = "".join(f'\nmsgstr[{n}] "form {n}"' for n in range(forms))
    catalogue = Catalogue(code, f'{header}msgid "one"\nmsgid_plural "many"{texts}')
    assert catalogue.faults == []
    assert catalogue.ngettext("one", "many", 7) == f"form {7 % forms}"


def test_the_two_kinds_of_chinese_stay_apart(add):
    assert add("zh-CN", 'msgid "That game is over."\nmsgstr "游戏结束"')(OVER) == "游戏结束"
    assert language_for("zh-TW") is ENGLISH
    assert add("zh-TW", 'msgid "That game is over."\nmsgstr "遊戲結束"')(OVER) == "遊戲結束"
    assert language_for("zh-CN")(OVER) == "游戏结束"
    with pytest.raises(UserError):
        read_language("Chinese")


@pytest.mark.parametrize(
    ("code", "word", "typed"),
    [
        ("tr", "işaretle", "İŞARETLE B2"),
        ("tr", "İşaretle", "isaretle b2"),
        ("tr", "bayrağı", "BAYRAĞI B2"),
        ("th", "ปักธง", "ปักธงB2"),
        ("hi", "झंडा", "झंडा B2।"),
    ],
)
def test_typed_moves_take_any_script(code, word, typed):
    catalogue = Catalogue(code, f'msgctxt "moves"\nmsgid "flag"\nmsgstr "{word}"')
    words = vocabulary_of([ENGLISH, Language(code, catalogue)])
    assert moves_in(typed, GRID, words) == moves_in("flag B2", GRID, Vocabulary())


def test_a_caption_may_have_combining_marks():
    assert caption_ending("पंक्तियाँ 7–12 कुल 12")[:3] == (7, 12, 12)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("German", "de"),
        (" DEUTSCH ", "de"),
        ("espanol", "es-ES"),
        ("Brazilian Portuguese", "pt-BR"),
        ("русский", "ru"),
        ("日本語", "ja"),
        ("english", "en-US"),
    ],
)
def test_a_language_is_found_by_its_name(typed, code):
    assert read_language(typed).code == code


def test_suggestions_know_those_names_too():
    assert [choice.value for choice in language_choices("germ")] == ["de"]
