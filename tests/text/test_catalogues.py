from datetime import timedelta
from random import Random

import discord
import pytest
from babel.messages.pofile import read_po

from bot.chat.message import Message
from bot.game import generate
from bot.game.codes import write_code
from bot.game.live import Action
from bot.game.teaching.walk import whole_walk
from bot.game.typed import Vocabulary, moves_in
from bot.runtime.delivery.parts import for_editing
from bot.text import ENGLISH, Language, duration, languages, lines, listed, per_cent, phrase, plural
from bot.text.catalogue import LONGEST, Catalogue
from bot.text.languages import FOLDER, codes, language_for
from cogs.play.words import every_vocabulary, vocabulary_of
from cogs.spoiler.hints import hint
from tests import reference
from tests.game.test_live import GRID

COMPLETE = ["de", "es-ES", "fr", "ja", "pt-BR", "ru"]
LANGUAGES = [language_for(code) for code in codes()]
with (FOLDER / "template.pot").open("rb") as file:
    MARKED = {(e.context, e.id[0] if e.pluralizable else e.id) for e in read_po(file) if e.id}


def test_the_languages_are_discords_locales():
    assert set(codes()) >= {"en-US", "de", "es-ES", "fr", "pt-BR", "ru", "ja"}
    assert set(codes()) <= {locale.value for locale in discord.Locale}


@pytest.mark.parametrize("code", codes()[1:])
def test_a_catalogue_is_sound_though_it_may_be_partial(code):
    assert language_for(code).catalogue.faults == []


@pytest.mark.parametrize("code", COMPLETE)
def test_a_catalogue_that_the_project_keeps_has_every_entry_and_no_other(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        done = [e for e in read_po(file) if e.id and any(e.string)]
    assert {(e.context, e.id[0] if e.pluralizable else e.id) for e in done} == MARKED


def test_english_keeps_discords_limits_too():
    assert all(len(text) <= LONGEST[place] for place, text in MARKED if place in LONGEST)


def entry(text, source="Hint {number}", before=""):
    return f'{before}msgid "{source}"\nmsgstr "{text}"'


def plural_entry(*forms):
    texts = "".join(f'\nmsgstr[{n}] "{form}"' for n, form in enumerate(forms))
    return f'msgid "Hint {{number}}"\nmsgid_plural "Hints {{number}}"{texts}'


BROKEN = {
    "missing": entry(""),
    "fuzzy": entry("Совет {number}", before="#, fuzzy\n"),
    "renamed placeholder": entry("Совет {номер}"),
    "lost placeholder": entry("Совет"),
    "attribute": entry("Совет {number.real}"),
    "format": entry("Совет {number:d}"),
    "stray brace": entry("Совет {number} }"),
    "stray markup": entry("**Совет {number}"),
    "too few forms": plural_entry("а {number}", "б {number}"),
    "too many forms": plural_entry(*["а {number}"] * 4),
    "too long for its place": entry("{number}" + "я" * 42, before='msgctxt "form"\n'),
    "not an entry": 'msgid "Hint {number}"\nmsgstr[x] oops',
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_entry_is_reported_and_stays_english_and_costs_no_other(kind):
    catalogue = Catalogue("ru", f"{BROKEN[kind]}\n\n{entry('Код', 'Code')}")
    assert len(catalogue.faults) == (kind != "missing")
    assert catalogue.gettext("Code") == "Код"
    assert catalogue.gettext("Hint {number}") == catalogue.ngettext("Hint {number}", "", 1)


def test_one_file_adds_a_language_and_an_unreadable_one_is_english(tmp_path, monkeypatch):
    (tmp_path / "nl.po").write_text(
        "\ufeff" + entry("Tip {number}") + "\n", "utf-8", newline="\r\n"
    )
    (tmp_path / "pl.po").write_bytes(b"\xff\xfe")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "codes", codes.__wrapped__)
    monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)
    assert language_for("nl").catalogue.gettext("Hint {number}") == "Tip {number}"
    assert language_for("pl") is ENGLISH


@pytest.mark.parametrize(
    ("locale", "code"), [("es-419", "es-ES"), ("en-GB", "en-US"), ("qaa", "en-US"), (None, "en-US")]
)
def test_the_nearest_language(locale, code):
    assert language_for(locale).code == code


def test_plurals_lists_durations_and_per_cents():
    russian, french, japanese = map(language_for, ["ru", "fr", "ja"])
    mines = [russian(plural("{count} mine", "{count} mines", n)) for n in (1, 3, 11, 21, 99)]
    assert mines == ["1 мина", "3 мины", "11 мин", "21 мина", "99 мин"]
    assert french(plural("{count} mistake", "{count} mistakes", 0)) == "0 erreur"
    assert french(per_cent(1 / 3, decimals=1)) == "33,3\u00a0%"
    assert french(listed("ABC", "or")) == "A, B ou C"
    assert japanese(duration(timedelta(seconds=65))) == "1分5秒"


@pytest.mark.parametrize(
    ("items", "joiner", "text"),
    [
        (["G2", "H2", "I2"], "and", "G2, H2 e I2"),
        (["I2", "O2"], "and", "I2 y O2"),
        (["Ana", "Hiena"], "and", "Ana y Hiena"),
        (["N3", "O3"], "or", "N3 u O3"),
        (["O3", "I3"], "or", "O3 o I3"),
        (["I2"], "and", "I2"),
    ],
)
def test_a_spanish_list_is_joined_by_the_sound_that_follows(items, joiner, text):
    assert language_for("es-ES")(listed(items, joiner)) == text
    assert language_for("pt-BR")(listed(items, "or")).endswith(" ou ".join(items[-2:]))


def test_hints_fit_a_message_in_every_language():
    board = generate(30, 30, 200, logic="evil", rng=Random(1))
    for number, _ in enumerate(whole_walk(board)):
        message = hint(write_code(board), number)
        for language in LANGUAGES:
            reference.assert_shown_in_full([language(message.text)])
            assert len(language(message.picture.alt_text)) <= 1024


@pytest.mark.parametrize(
    "typed",
    [
        "aufdecken A1 markieren B2 Flagge entfernen C3 ÖFFNEN D4",
        "A1 bandera B2 quitar bandera C3 abrir D4",
        "A1 drapeau B2 demarquer C3 révéler D4",
        "A1 bandeira B2 tirar C3 cavar D4",
        "А1 флаг В2 снять флаг С3 открыть D4",
        "Ａ１、旗Ｂ２、旗を外すC3、開く D4",
    ],
)
def test_typed_moves_take_every_languages_words(typed):
    assert moves_in(typed, GRID, every_vocabulary()) == moves_in(
        "A1 flag B2 unflag C3 dig D4", GRID, Vocabulary()
    )


def test_a_word_that_could_be_another_action_or_a_column_is_not_taken():
    def saying(**words):
        return Language(
            "de",
            Catalogue(
                "de", "\n\n".join(entry(t, s, 'msgctxt "moves"\n') for s, t in words.items())
            ),
        )

    words = vocabulary_of([ENGLISH, saying(dig="mark flag ab graben"), saying(flag="mark")])
    assert words.actions == {"dig": Action.DIG, "graben": Action.DIG, "unflag": Action.UNFLAG}


def test_a_message_that_a_wordy_catalogue_would_overfill_goes_in_english():
    wordy = Language("de", Catalogue("de", entry("{number}" + "x" * 60)))
    text = lines(*[phrase("Hint {number}", number=1)] * 40)
    assert len(wordy(text)) > 2000
    assert for_editing(Message(text), wordy)["content"] == text
