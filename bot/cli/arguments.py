"""The commands and their flags. Values stay text here, for the option models to validate."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from typing import NoReturn

from bot.cli import actions
from bot.game import UserError
from bot.game.formats import WRITERS
from bot.host import VERSION
from bot.inputs.options import BOARD_CHOICES, BOARD_HELP, BUBBLE_HELP
from bot.text.languages import codes


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="spoilsweeper",
        description="Minesweeper for Discord. With no command: runs the bot if a token is set, "
        "and otherwise prints a board to paste.",
    )
    parser.add_argument("--version", action="version", version=VERSION)
    parser.set_defaults(action=actions.run_or_welcome)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(action: Callable[[Namespace], int | None], about: str) -> ArgumentParser:
        # Abbreviated flags would stop working whenever a similar flag was added.
        added = commands.add_parser(
            action.__name__, help=about, description=about, allow_abbrev=False
        )
        added.set_defaults(action=action)
        return added

    command(actions.run, "Start the bot")
    command(actions.check, "Validate the settings and load every cog, offline")
    command(actions.health, "Exit 0 while a running bot is connected")

    forget = command(
        actions.forget, "Delete all that is stored about a user, even while the bot runs"
    )
    forget.add_argument("user_id", metavar="USER_ID", help="Their Discord ID")

    backup = command(actions.backup, "Write a copy of the database, even while the bot runs")
    backup.add_argument("file", metavar="FILE", help="Where to, or - for standard output")
    restore = command(actions.restore, "Put a backup back, while the bot is stopped")
    restore.add_argument("file", metavar="FILE", help="The backup, or - for standard input")

    board = command(actions.board, "Print a board to paste")
    _add_options(board, BOARD_HELP)
    board.add_argument("--file", help="A board from another program, or - for standard input")
    board.add_argument(
        "--format",
        metavar="|".join(WRITERS),
        help="Print the board in this form, in place of messages",
    )
    board.add_argument("--seed", help="Any number or word; the same one gives the same boards")
    board.add_argument("--count", default=1, metavar="N", help="How many boards (default 1)")

    bubblewrap = command(actions.bubblewrap, "Print bubble wrap to paste")
    _add_options(bubblewrap, BUBBLE_HELP)

    daily = command(actions.daily, "Print the daily minesweeper")
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="Which day's (default: today, in UTC)")

    hints = command(actions.hints, "Print a board's first hint, and those at its hard places")
    hints.add_argument("--code", required=True, help="The code under the board")

    puzzle = command(actions.puzzle, "Print a puzzle from one of the lessons to paste")
    puzzle.add_argument("--lesson", default=1, metavar="N", help="From 1 to 8 (default 1)")
    puzzle.add_argument("--seed", help="Any number or word; the same one gives the same puzzles")
    puzzle.add_argument("--count", default=1, metavar="N", help="How many puzzles (default 1)")

    solve = command(actions.solve, "Check a board, or help with an unfinished game")
    solve.add_argument("file", nargs="?", help="Text or a screenshot, or - for standard input")
    solve.add_argument("--code", help="A board code, in place of a file")
    solve.add_argument("--mines", metavar="N", help="The mine total of an unfinished game")
    solve.add_argument("--mines-left", metavar="N", help="The number on the game's counter")
    solve.add_argument("--whole", action="store_true", help="The picture shows the whole board")
    solve.add_argument(
        "--rest-solved", action="store_true", help="It shows a part, and the rest is solved"
    )

    for speaker in board, bubblewrap, daily, hints, puzzle:
        speaker.add_argument(
            "--language", default="en-US", metavar="|".join(codes()), help="Of the text to paste"
        )
    for printer in board, bubblewrap, daily, hints, puzzle, solve:
        printer.add_argument("--json", action="store_true", help="Print one JSON object a line")
    return parser


def _add_options(parser: ArgumentParser, options: Mapping[str, str]) -> None:
    for name, about in options.items():
        if name == "covered":
            parser.add_argument("--covered", action="store_true", help=about)
        else:
            metavar = "|".join(BOARD_CHOICES.get(name, [name.upper()]))
            parser.add_argument(f"--{name}", metavar=metavar, help=about)
