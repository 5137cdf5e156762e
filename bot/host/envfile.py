"""Finds settings in the environment and in .env. A value is read as it was meant, or refused."""

import io
import json
import logging
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from string import Template

from dotenv import dotenv_values

from bot.game import UserError

MAX_FILE_BYTES = 64 * 1024
_QUOTED = re.compile(r"""["'“”‘’`](.*?)["'“”‘’`]\s*(#.*)?""", re.DOTALL)
_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_SAVE_AS_UTF8 = "Save .env as UTF-8."

# It warns of each line that it skips, such as a title. The lines that matter are refused here.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def from_environment(names: Collection[str]) -> dict[str, str]:
    """Read the settings from the environment.

    `docker run --env-file` passes quotes and comments on, so they are removed here.
    """
    found = {}
    # Upper case sorts first and is applied last, so it wins over another spelling.
    for key, typed in sorted(os.environ.items(), reverse=True):
        if (name := key.lower()) in names and (value := _uncommented(name, typed.strip())):
            found[name] = _checked(name, value, os.environ)
    return found


def from_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """Read the settings from a .env file, but for those that the environment has."""
    found: dict[str, str] = {}
    variables = dict(os.environ)
    for number, line in enumerate(_read(path).translate(_INVISIBLE).splitlines(), 1):
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        key, value = next(iter(parsed.items()), ("", None))
        named = re.match(rf"(?i)\s*(?:\w+\s+|\$env:)?({'|'.join(names)})\b", line)
        # The line itself may hold the token, so only its number is shown.
        if named and (value is None or key.lower() not in names):
            raise UserError(
                f"Line {number} of .env can't be read. Write it as {named[1].upper()}=value."
            )
        if key.lower() == "data_dir" and value and re.search(rf"{re.escape(value)}\s+#\d", line):
            raise UserError(f"The # on line {number} of .env begins a comment. Quote DATA_DIR.")
        if value := _unquoted(value or ""):
            variables[key] = Template(value).safe_substitute(variables)
            found[key.lower()] = value
    wanted = found.keys() & {*names} - from_environment(names).keys()
    return {name: _checked(name, found[name], variables) for name in wanted}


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
    if "\0" in (text := data.decode(json.detect_encoding(data), errors="replace")):
        raise UserError(f"Part of .env is in another encoding than the rest. {_SAVE_AS_UTF8}")
    return text


def _checked(name: str, typed: str, variables: Mapping[str, str]) -> str:
    """Fill in the variables in a value. Raises `UserError` if it is not what was meant."""
    if _is_data_dir(name, typed):
        return typed
    setting, value = name.upper(), Template(typed).safe_substitute(variables)
    if "\ufffd" in value:
        raise UserError(f"{setting} has a letter that can't be read. {_SAVE_AS_UTF8}")
    if re.search(r"[\x00-\x1f]", value):
        raise UserError(f"In double quotes, {setting}'s \\ begins an escape. Use single quotes.")
    if re.search(r"\$[{\w]|%\w+%" if name == "data_dir" else r"\$\{", value):
        raise UserError(f"{setting} names a variable that I can't fill in. Write the value out.")
    return value


def _uncommented(name: str, typed: str) -> str:
    if _QUOTED.fullmatch(typed) or _is_data_dir(name, typed):
        return _unquoted(typed)
    if name == "data_dir" and re.search(r"\s#\S", typed):
        raise UserError(
            "The # in DATA_DIR may begin a comment. Remove the comment, or make that folder first."
        )
    return _unquoted(_COMMENT.sub("", typed))


def _unquoted(value: str) -> str:
    value = value.translate(_INVISIBLE).strip()
    quoted = _QUOTED.fullmatch(value)
    return quoted[1].strip() if quoted else value


def _is_data_dir(name: str, typed: str) -> bool:
    """Whether this is DATA_DIR and names a real folder just as it stands, which leaves no doubt."""
    return name == "data_dir" and os.path.isdir(typed)  # noqa: PTH112 (it never raises)
