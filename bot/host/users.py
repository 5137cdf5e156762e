"""Lets a container that is started as root, to reach its volume, run as its own user."""

import os
import sys

from bot.game import UserError
from bot.host.settings import load_settings

_OWN_FILES = "spoilsweeper.db*", "forgotten*", "heartbeat*", "*.lock"


def give_up_root() -> None:
    """If this is root and `RUN_AS` names a user, give that user DATA_DIR and become them."""
    name = os.environ.get("RUN_AS")
    if sys.platform == "win32" or not name or os.geteuid() != 0:
        return
    import pwd

    folder = load_settings().data_dir
    try:
        user = pwd.getpwnam(name)
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for path in folder.resolve(), *(path for own in _OWN_FILES for path in folder.glob(own)):
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)
        os.setgroups([])
        os.setgid(user.pw_gid)
        os.setuid(user.pw_uid)
    except (KeyError, OSError) as error:
        raise UserError(f"I won't run as root, and can't switch to {name}: {error}.") from None
