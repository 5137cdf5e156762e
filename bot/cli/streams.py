"""Reads board files and prints messages for the command line."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.game import UserError
from bot.reading.pictures import MAX_BYTES
from bot.reading.text.files import board_text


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


def print_messages(messages: Sequence[str]) -> None:
    """Print messages to stdout, and the marks between them to stderr."""
    for number, message in enumerate(messages, 1):
        if len(messages) > 1:
            print(f"--- message {number} of {len(messages)} ---", file=sys.stderr, flush=True)
        print(message, flush=True)
