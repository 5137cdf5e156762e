"""Gets the text out of a board file."""

import io
import json
import re

from bot.game import UserError
from bot.game.formats import mbf
from bot.reading.text.rows import MAX_CHARACTERS, TOO_LONG
from bot.text import phrase

MOST_BYTES = 4 * MAX_CHARACTERS + 4  # the widest encoding, and its byte-order mark
_A_REPLAY = phrase("That is a replay, which I can't read: save it as MBF or RAWVF first.")
_NOT_A_BOARD = phrase(
    "That is neither text nor a picture that I can open. Save a picture as PNG or JPEG, "
    "and a replay as MBF or RAWVF."
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")
_EVENTS = re.compile(r"(?im)^events:\s*\n(?=\s*-?[0-9]+[.,][0-9])")
_REPLAYS = (".rmv", ".avf", ".mvf", ".evf")
_SAMPLE = 2000
_SLACK = 16


def board_text(name: str, data: bytes) -> str:
    """The text of a board file. A binary MBF is given as hex."""
    data = data[: MOST_BYTES + 1]
    if len(data) == mbf.stated_size(data) and mbf.is_plausible(data):
        return data.hex(" ")
    if data.startswith(b"*rmv") or name.lower().endswith(_REPLAYS):
        raise UserError(_A_REPLAY)
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
    if len(_NOT_TEXT.findall(text[:_SAMPLE])) * 10 > len(text[:_SAMPLE]):
        if mbf.is_plausible(data) and len(data) < 2 * mbf.stated_size(data) + _SLACK:
            return data.hex(" ")  # whose reader says what is wrong with it
        raise UserError(_NOT_A_BOARD)
    # In RAWVF, most of the file is the replay's events.
    board, *events = _EVENTS.split(text, maxsplit=1)
    if len(data) > MOST_BYTES and not events:
        raise UserError(TOO_LONG)
    return board
