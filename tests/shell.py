"""The installed `spoilsweeper` command, with none of the developer's own settings."""

import os
import shutil
import subprocess
import sysconfig

from bot.host.settings import NAMES

SPOILSWEEPER = shutil.which("spoilsweeper", path=sysconfig.get_path("scripts"))


def is_setting(name):
    return name.lower() in NAMES


def clean_environment(**extra):
    inherited = {name: value for name, value in os.environ.items() if not is_setting(name)}
    # Compiling the source again would take each child process half a second.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    return inherited | {name: value for name, value in extra.items() if value is not None}


def spoilsweeper(*arguments, cwd=None, stdin=b"", **environment):
    return subprocess.run(
        [SPOILSWEEPER, *arguments],
        input=stdin,
        cwd=cwd,
        env=clean_environment(**environment),
        capture_output=True,
        timeout=60,
        check=False,
    )
