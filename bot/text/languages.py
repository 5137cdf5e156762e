"""The languages that the bot speaks: English, and one for each file in `catalogues/`."""

import logging
from functools import cache
from importlib import resources

from babel import UnknownLocaleError

from bot.game.errors import not_a_choice
from bot.game.wording import ENGLISH, Language, option
from bot.text.catalogue import Catalogue
from bot.text.folding import as_key
from bot.text.values import names_of

log = logging.getLogger(__name__)

FOLDER = resources.files("bot.text") / "catalogues"


@cache
def codes() -> tuple[str, ...]:
    """The code of each language, as Discord writes its locales. English comes first."""
    names = (
        file.name.removesuffix(".po") for file in FOLDER.iterdir() if file.name.endswith(".po")
    )
    return ENGLISH.code, *sorted(names)


def language_for(locale: object) -> Language:
    """Find the nearest language to a locale, such as Spanish for `es-419`, or else English."""
    return _load(_nearest(str(locale)) or ENGLISH.code)


def read_language(typed: str) -> Language:
    code = _nearest(typed.strip().replace("_", "-")) or _named(typed)
    if code is None:
        raise not_a_choice(option("language"), codes())
    return _load(code)


def _nearest(locale: str) -> str | None:
    if locale in codes():
        return locale
    wanted = locale.lower()
    exact = (code for code in codes() if code.lower() == wanted)
    akin = (code for code in codes() if code.partition("-")[0] == wanted.partition("-")[0])
    # Taiwan and the mainland write Chinese in different scripts.
    return next(exact, None) or (None if wanted.startswith("zh-") else next(akin, None))


def _named(typed: str) -> str | None:
    """Find a language's code by its English name or its own, unless two have that name."""
    wanted = as_key(typed)
    found = [code for code in codes() if wanted in map(as_key, names_of(code))]
    return found[0] if len(found) == 1 else None


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    try:
        catalogue = Catalogue(code, (FOLDER / f"{code}.po").read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, UnknownLocaleError) as error:
        log.warning("%s.po can't be used, so that language is English: %s", code, error)
        return ENGLISH
    for fault in catalogue.faults:
        log.warning("In %s.po, %s. It stays English.", code, fault)
    return Language(code, catalogue, strict=Language(code, catalogue.strict()))
