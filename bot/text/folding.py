"""Lets typed words match, however their letters were written."""

import unicodedata


def folded(text: str) -> str:
    """The text in lower case, with no accents and no full-width or other variant letters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in letters if not unicodedata.combining(char))


def as_key(name: str) -> str:
    """A name without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, folded(name)))
