"""What each command does. discord and the store are slow to load, so they are imported late."""

import json
import os
import re
import sys
from argparse import Namespace
from dataclasses import asdict
from datetime import UTC, date, datetime
from itertools import islice
from random import Random

from bot.advice.explain import explain
from bot.advice.hints import NOTHING_TO_HINT, stop_title
from bot.cli.pasting import to_paste
from bot.cli.records import board_record, puzzle_record, stop_record
from bot.cli.solving import Report, Stated, board_in, check_code, check_picture, check_text
from bot.cli.streams import print_messages, read_board_file, read_file
from bot.game import UserError
from bot.game.codes import write_code
from bot.game.formats import WRITERS, read_any_code
from bot.game.formats.layout import LONGEST_SIDE
from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.supply import puzzles_of
from bot.game.teaching.walk import whole_walk
from bot.host.credentials import WHERE_TO_GET_A_TOKEN
from bot.host.health import is_connected
from bot.host.settings import load_settings
from bot.inputs.dealing import deal
from bot.inputs.options import BOARD_HELP, BUBBLE_HELP, FIXED_BY_CODE, BoardOptions, BubbleOptions
from bot.inputs.validation import choice, number_within, whole_number
from bot.posts import BoardPost, board_post, bubble_messages, daily_post
from bot.reading.pictures import sight
from bot.reading.text.files import board_text
from bot.text import ENGLISH, Language, lines
from bot.text.languages import read_language

MAX_COUNT = 100_000


def run_or_welcome(arguments: Namespace) -> int:
    settings = load_settings()
    if settings.discord_token:
        return run(arguments)
    print_messages(board_post(BoardOptions(), settings.max_messages, ENGLISH).messages)
    print(
        "\nPaste that board into any Discord chat to play it.\n"
        f"The bot itself needs a token. {WHERE_TO_GET_A_TOKEN}\n"
        "Then run this again: it logs the link that adds the bot to your server.",
        file=sys.stderr,
    )
    return 0


def run(_: Namespace) -> int:
    from bot.runtime import runner

    return runner.run(load_settings())


def check(_: Namespace) -> None:
    from bot.runtime import runner

    settings = load_settings()
    names = runner.check(settings)
    print(
        f"The token from {settings.token_source} looks right; only Discord can confirm it.\n"
        f"DATA_DIR={settings.data_dir} LOG_LEVEL={settings.log_level} "
        f"MAX_MESSAGES={settings.max_messages} COOLDOWN_MESSAGES={settings.cooldown_messages} "
        f"COOLDOWN_SECONDS={settings.cooldown_seconds} PRIVACY_URL={settings.privacy_url or ''}\n"
        f"Commands loaded: {', '.join(names)}."
    )


def health(_: Namespace) -> int:
    connected = is_connected(load_settings().data_dir)
    print("Connected to Discord." if connected else "No bot with this DATA_DIR is connected.")
    return 0 if connected else 1


def forget(arguments: Namespace) -> int:
    from bot.cli.forgetting import forget_and_wipe
    from bot.store.files import FILE_NAME

    user_id = _read_user_id(arguments.user_id)
    held, obstacle = forget_and_wipe(data_dir := load_settings().data_dir, user_id)
    counts = f"Live games: {held.games}. Race results: {held.results}."
    if not (data_dir / FILE_NAME).exists():
        counts = (
            f"There is no database in {data_dir}, but the request holds for any that is put there."
        )
    if obstacle:
        print(
            f"That user's rows are deleted. {counts}\n"
            f"But old copies of them may be left in the database's files. {obstacle} "
            "Then run this again.",
            file=sys.stderr,
        )
        return 1
    print(f"That user is forgotten. {counts}")
    return 0


def backup(arguments: Namespace) -> None:
    from bot.cli import backups

    backups.back_up(load_settings().data_dir, arguments.file)


def restore(arguments: Namespace) -> None:
    from bot.cli import backups

    backups.restore(load_settings().data_dir, arguments.file)


def board(arguments: Namespace) -> None:
    given = {name: getattr(arguments, name) for name in BOARD_HELP}
    if arguments.file is not None:
        if clash := next(
            (name for name in (*FIXED_BY_CODE, "code") if given[name] is not None), None
        ):
            raise UserError(f"A --file is a whole board, so leave out --{clash}.")
        given["code"] = write_code(board_in(read_board_file(arguments.file)))
    options = BoardOptions.parse(given)
    write = arguments.format and WRITERS[choice("--format", arguments.format, tuple(WRITERS))]
    if write and arguments.json:
        raise UserError("Give either --format or --json, not both.")
    count = number_within("--count", arguments.count, 1, MAX_COUNT)
    limit, language = load_settings().max_messages, _language(arguments)
    rng = _seeded(arguments)
    for _ in range(count):
        if write:
            text = write(deal(options.dimensions, options.logic, options.code, rng)[0])
            print(text, end="\n\n" if count > 1 and "\n" in text else "\n")
        else:
            _print_board(board_post(options, limit, language, rng), as_json=arguments.json)


def bubblewrap(arguments: Namespace) -> None:
    options = BubbleOptions.parse({name: getattr(arguments, name) for name in BUBBLE_HELP})
    messages = bubble_messages(options, load_settings().max_messages, _language(arguments))
    if arguments.json:
        print(json.dumps({"messages": messages}))
    else:
        print_messages(messages)


def daily(arguments: Namespace) -> None:
    day = datetime.now(UTC).date() if arguments.date is None else _read_date(arguments.date)
    _print_board(daily_post(day, _language(arguments)), as_json=arguments.json)


def hints(arguments: Namespace) -> None:
    dealt, language = read_any_code(arguments.code), _language(arguments)
    if dealt.opening == dealt.safe:
        print(NOTHING_TO_HINT, file=sys.stderr)
    for number, stop in enumerate(whole_walk(dealt)):
        text = explain(stop.position, stop.hint, dealt.mine_count)
        if arguments.json:
            print(json.dumps(stop_record(stop, language(text))))
        else:
            print(language(lines(stop_title(number), text)), end="\n\n")


def puzzle(arguments: Namespace) -> None:
    kind = Kind(number_within("--lesson", arguments.lesson, 1, len(Kind)))
    count, language = number_within("--count", arguments.count, 1, MAX_COUNT), _language(arguments)
    for each in islice(puzzles_of(kind, _seeded(arguments)), count):
        if arguments.json:
            print(json.dumps(puzzle_record(each)))
        else:
            print(language(to_paste(each, kind)), end="\n\n" if count > 1 else "\n")


def solve(arguments: Namespace) -> None:
    if (arguments.file is None) == (arguments.code is None):
        raise UserError("Give solve one of these: a file, - for standard input, or --code.")
    if arguments.mines is not None and arguments.mines_left is not None:
        raise UserError("Give either --mines or --mines-left, not both.")
    most, mines, left = LONGEST_SIDE**2, arguments.mines, arguments.mines_left
    mines = None if mines is None else number_within("--mines", mines, 0, most)
    left = None if left is None else number_within("--mines-left", left, -most, most)
    if arguments.whole and arguments.rest_solved:
        raise UserError("Give either --whole or --rest-solved, not both.")
    stated = Stated(mines, left, arguments.whole, arguments.rest_solved)
    if arguments.code is not None:
        verdict = check_code(arguments.code)
    else:
        verdict = _check_file(arguments.file, stated)
    print(json.dumps(asdict(verdict)) if arguments.json else lines(verdict.summary, *verdict.rows))


def _check_file(name: str, stated: Stated) -> Report:
    # More threads would use more of the processor, and be no quicker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.reading.pictures.decoding import is_picture

    if is_picture(data := read_file(name)):
        return check_picture(sight(data), stated)
    return check_text(board_text(name, data), stated)


def _seeded(arguments: Namespace) -> Random:
    number = whole_number(arguments.seed)
    return Random(arguments.seed if number is None else number)


def _language(arguments: Namespace) -> Language:
    return read_language(arguments.language)


def _read_user_id(typed: str) -> int:
    found = re.fullmatch(r"(?:<@!?)?([0-9]{1,19})>?", typed.strip())
    if not found or int(found[1]) >= 2**63:
        raise UserError("USER_ID must be the number that Discord's Copy User ID gives.")
    return int(found[1])


def _read_date(typed: str) -> date:
    try:
        return datetime.strptime(re.sub("[/.]", "-", typed.strip()), "%Y-%m-%d").date()
    except ValueError:
        raise UserError("--date must be a real date, written YYYY-MM-DD.") from None


def _print_board(post: BoardPost, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(board_record(post)))
    else:
        print_messages(post.messages)
