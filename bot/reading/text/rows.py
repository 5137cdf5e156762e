"""Reads a board from rows of symbols, in a way that makes its numbers right if there is one."""

from typing import NamedTuple

from bot.game import UserError
from bot.reading.text.lines import lines_of
from bot.reading.text.rectangles import NO_BOARD, Shape, shapes_of
from bot.reading.text.symbols import Meaning, meaning_of
from bot.text import grouped, phrase

MAX_CHARACTERS = 100_000
TOO_LONG = phrase(
    "That is too long to be a board: the limit is {most} characters.", most=grouped(MAX_CHARACTERS)
)
_IN_DOUBT = phrase(
    "I can't tell where that board's rows and columns begin and end, as no way of reading it "
    "fits. Look for a broken spoiler, or try it without labels and other text."
)
_UNKNOWN_SYMBOLS = phrase(
    "I can't tell which symbol is the mine, as none of them fits the other cells."
)
# With a larger share of misfits, a guess at several unknown symbols is not to be trusted.
_TRUSTED = 1 / 8


class Reading(NamedTuple):
    shape: Shape
    meaning: Meaning

    @property
    def misfit_share(self) -> float:
        return self.meaning.misfits / (len(self.meaning.layout.numbers) or 1)


def read_rows(text: str) -> Reading:
    """Raises `UserError` with the reason if there is no board, or no telling what it is."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(TOO_LONG)
    failures: list[Reading | UserError] = []
    # With no spoilers, `**1**` may be a bold number or a 1 between mines.
    for bold in [True] if "||" in text or "**" not in text else [False, True]:
        for shape in shapes_of(lines_of(text, bold=bold)):
            if isinstance(shape, UserError):
                failures.append(shape)
            elif (meaning := meaning_of(shape.rows)) is None:
                failures.append(UserError(NO_BOARD))
            elif meaning.misfits:
                failures.append(Reading(shape, meaning))
            else:
                return Reading(shape, meaning)
    return _as_wrong(failures)


def _as_wrong(failures: list[Reading | UserError]) -> Reading:
    """Return the reading whose numbers are to be called wrong, or raise if in doubt.

    The numbers are called wrong only if the likeliest reading is also the best.
    """
    likeliest, readings = failures[0], [each for each in failures if isinstance(each, Reading)]
    if isinstance(likeliest, UserError):
        raise UserError(_IN_DOUBT) if readings else likeliest
    if (
        likeliest.shape.is_doubtful
        or min(each.misfit_share for each in readings) < likeliest.misfit_share
    ):
        raise UserError(_IN_DOUBT)
    if likeliest.meaning.unknown > 2 and likeliest.misfit_share > _TRUSTED:
        raise UserError(_UNKNOWN_SYMBOLS)
    return likeliest
