"""The `spoilsweeper` command."""

import sys
from collections.abc import Sequence

from bot.cli import streams
from bot.cli.arguments import build_parser
from bot.game import UserError
from bot.host.failure import Failure
from bot.host.users import give_up_root
from bot.text import Language

BAD_INPUT = 2
INTERRUPTED = 130
TERMINAL = Language(in_terminal=True)


def main(argv: Sequence[str] | None = None) -> int:
    streams.use_utf8()
    try:
        arguments = build_parser().parse_args(streams.arguments() if argv is None else argv)
        give_up_root()
        status: int | None = arguments.action(arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"spoilsweeper: {TERMINAL(error.text)}", file=sys.stderr)
        return BAD_INPUT
    except Failure as failure:
        print(f"spoilsweeper: {failure}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        streams.discard_output()
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    return status or 0
