"""Finds settings in the environment and in .env, as people really write them."""

import io
import os
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import parse_stream

from bot.game import UserError
from bot.inputs.decoding import decode

MAX_FILE_BYTES = 64 * 1024

_QUOTED = re.compile(r"""["'“”‘’`](.*?)["'“”‘’`]\s*(#.*)?""", re.DOTALL)
_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)


def from_environment(names: Collection[str]) -> dict[str, str]:
    """`docker run --env-file` passes quotes and comments on, so they are removed here."""
    found = {}
    # Upper case sorts first and is applied last, so it wins over another spelling.
    for key, raw in sorted(os.environ.items(), reverse=True):
        if key.lower() in names and (value := _tidy(raw)):
            found[key.lower()] = value
    return found


def from_file(path: Path, names: Collection[str]) -> dict[str, str]:
    found = {}
    for binding in parse_stream(io.StringIO(_read(path))):
        line = binding.original.string
        name = (binding.key or "").lower()
        if name in names and binding.value is not None:
            if value := _unquote(binding.value):
                found[name] = value
        elif garbled := re.match(rf"(?i)\s*(?:\w+\s+|\$env:)?({'|'.join(names)})\b", line):
            # The line itself may hold the token, so only its number is shown.
            number = binding.original.line + garbled[0].count("\n")
            setting = garbled[1].upper()
            raise UserError(f"Line {number} of .env can't be read. Write it as {setting}=value.")
    return found


def _read(path: Path) -> str:
    # Docker makes a folder where a mounted file is missing, and some people name a venv .env.
    if path.is_dir():
        return ""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise UserError(f".env can't be read: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f".env is over {MAX_FILE_BYTES // 1024} KiB, so it can't be settings.")
    return decode(data)


def _tidy(value: str) -> str:
    value = value.strip()
    return _unquote(value if _QUOTED.fullmatch(value) else _COMMENT.sub("", value))


def _unquote(value: str) -> str:
    value = value.replace("\u200b", "").strip()
    quoted = _QUOTED.fullmatch(value)
    return quoted[1].strip() if quoted else value
