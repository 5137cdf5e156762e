"""Runs the command line, as `python -m bot` or as the one file that a hosting panel starts."""

import sys
from pathlib import Path

if not __package__:
    # Python has put this folder on the path, but the packages are in the one above.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from bot.cli import main

sys.exit(main())
