"""What each command does. Only `run` and `check` import discord, which is slow to load."""

import json
import sys
from argparse import Namespace
from random import Random

from bot.cli.streams import print_messages
from bot.config import load_settings
from bot.credentials import WHERE_TO_GET_A_TOKEN
from bot.options import BOARD_HELP, BUBBLE_HELP, BoardOptions, BubbleOptions
from bot.posts import BoardPost, board_post, bubble_messages
from bot.validation import number_within, whole_number

MAX_COUNT = 100_000


def run_or_welcome(arguments: Namespace) -> None:
    settings = load_settings()
    if settings.discord_token:
        run(arguments)
        return
    print_messages(board_post(BoardOptions(), settings.max_messages).messages)
    print(
        "\nPaste that board into any Discord chat to play it.\n"
        f"The bot itself needs a token. {WHERE_TO_GET_A_TOKEN}\n"
        "Then run this again: it logs the link that adds the bot to your server.",
        file=sys.stderr,
    )


def run(_: Namespace) -> None:
    from bot import runner

    runner.run(load_settings())


def check(_: Namespace) -> None:
    from bot import runner

    names = runner.check(load_settings())
    print(f"The settings are valid. Commands loaded: {', '.join(names)}.")


def board(arguments: Namespace) -> None:
    options = BoardOptions.parse({name: getattr(arguments, name) for name in BOARD_HELP})
    count = number_within("--count", arguments.count, 1, MAX_COUNT)
    limit = load_settings().max_messages
    number = whole_number(arguments.seed)
    rng = Random(arguments.seed if number is None else number)
    for _ in range(count):
        _print_board(board_post(options, limit, rng), as_json=arguments.json)


def bubblewrap(arguments: Namespace) -> None:
    options = BubbleOptions.parse({name: getattr(arguments, name) for name in BUBBLE_HELP})
    messages = bubble_messages(options, load_settings().max_messages)
    if arguments.json:
        print(json.dumps({"messages": messages}))
    else:
        print_messages(messages)


def _print_board(post: BoardPost, *, as_json: bool) -> None:
    if not as_json:
        print_messages(post.messages)
        return
    dealt = post.board
    record = {
        "width": dealt.width,
        "height": dealt.height,
        "mines": dealt.grid.cells(dealt.layout),
        "start": dealt.start,
        "logic": dealt.logic,
        "messages": post.messages,
    }
    print(json.dumps(record))
