"""Reads board files and prints messages for the command line."""

import io
import json
import os
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from bot.game import UserError
from bot.game.formats import mbf
from bot.reading.pictures import MAX_BYTES
from bot.reading.pictures.sighting import FORMATS
from bot.reading.text.rows import MAX_CHARACTERS, TOO_LONG

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")
_EVENTS = re.compile(r"(?im)^events:\s*\n(?=\s*-?[0-9]+[.,][0-9])")
_REPLAYS = (".rmv", ".avf", ".mvf", ".evf")
_SAMPLE = 2000
_SLACK = 16


def use_utf8() -> None:
    """Make the output UTF-8 whatever the locale says, as boards are emoji."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def arguments() -> list[str]:
    """The command line, with UTF-8 that an ASCII locale could not read put right."""
    return [word.encode(errors="surrogateescape").decode(errors="replace") for word in sys.argv[1:]]


def discard_output() -> None:
    """Keep Python's last flush from tripping over a closed pipe again."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in sys.stdout, sys.stderr:
        os.dup2(nowhere, stream.fileno())


def read_board_file(name: str) -> str:
    return board_text(name, read_file(name))


def read_file(name: str) -> bytes:
    """Read a file, or standard input for `-`, up to one byte past the limit for a picture."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Can't read {name!r}: {error.strerror}.") from None


def is_picture(data: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        return False
    except (Image.DecompressionBombError, OSError, ValueError):
        pass  # the reader says what is wrong with it
    return True


def board_text(name: str, data: bytes) -> str:
    """The text of a board file. A binary MBF is given as hex."""
    most_bytes = 4 * MAX_CHARACTERS + 4  # the widest encoding, and its byte-order mark
    data = data[: most_bytes + 1]
    if len(data) == mbf.stated_size(data) and mbf.is_plausible(data):
        return data.hex(" ")
    if data.startswith(b"*rmv") or name.lower().endswith(_REPLAYS):
        raise UserError("That is a replay, which I can't read: save it as MBF or RAWVF first.")
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
    if len(_NOT_TEXT.findall(text[:_SAMPLE])) * 10 > len(text[:_SAMPLE]):
        if mbf.is_plausible(data) and len(data) < 2 * mbf.stated_size(data) + _SLACK:
            return data.hex(" ")  # whose reader says what is wrong with it
        raise UserError(
            "That is neither text nor a picture that I can open. Save a picture as PNG or JPEG, "
            "and a replay as MBF or RAWVF."
        )
    # In RAWVF, most of the file is the replay's events.
    board, *events = _EVENTS.split(text, maxsplit=1)
    if len(data) > most_bytes and not events:
        raise UserError(TOO_LONG)
    return board


def print_messages(messages: Sequence[str]) -> None:
    """Print messages to stdout, and the marks between them to stderr."""
    for number, message in enumerate(messages, 1):
        if len(messages) > 1:
            print(f"--- message {number} of {len(messages)} ---", file=sys.stderr, flush=True)
        print(message, flush=True)
