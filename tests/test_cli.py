import json
import subprocess

import pytest

from tests import reference
from tests.shell import SPOILSWEEPER, clean_environment, spoilsweeper
from tests.standin import TOKEN


def test_with_no_token_the_bare_command_prints_a_board_and_the_next_step(cli):
    result = cli()
    assert result.status == 0
    assert len(reference.grid_of([result.out])) == 8
    assert "DISCORD_TOKEN=" in result.err


def test_a_seed_repeats_itself_across_processes():
    first, again, other = (spoilsweeper("board", "--seed", seed).stdout for seed in "aab")
    assert first == again != other


def test_json_holds_the_messages_that_text_mode_prints(cli):
    flags = "board", "--size", "EXPERT", "--density", "20%", "--seed", "1"
    record, text = json.loads(cli(*flags, "--json").out), cli(*flags)
    assert (record["width"], record["height"], len(record["mines"])) == (30, 16, 96)
    assert text.out == "\n".join(record["messages"]) + "\n"
    assert text.err.count("--- message") == len(record["messages"])
    grid = reference.grid_of(record["messages"])
    assert all(grid[y][x] == "||💣||" for x, y in record["mines"])
    assert grid[record["start"][1]][record["start"][0]] == "⬜"


def test_count_prints_different_boards(cli):
    assert len(set(cli("board", "--count", "3", "--json").out.splitlines())) == 3


def test_bubblewrap(cli):
    (message,) = json.loads(cli("bubblewrap", "--width", "3", "--json").out)["messages"]
    assert reference.grid_of([message]) == [["||pop||"] * 3] * 8


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["board", "--density", "0.2"], "--density is in per cent"),
        (["board", "--count", "0"], "--count must be"),
        (["board", "--colour"], "unrecognized arguments"),
        (["bubblewrap", "--width", "30", "--word", "😀" * 20], "(--width 9 --height 8)"),
        (["run"], "DISCORD_TOKEN is not set"),
        (["check"], "DISCORD_TOKEN is not set"),
    ],
)
def test_bad_input_exits_2_with_one_line(cli, arguments, says):
    result = cli(*arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert says in result.err


def test_check_loads_every_cog():
    result = spoilsweeper("check", DISCORD_TOKEN=TOKEN)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"minesweeper, bubblewrap" in result.stdout


def test_board_does_not_import_discord():
    imports = spoilsweeper("board", PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"bot.posts" in imports
    assert b"discord" not in imports


def test_an_ascii_locale_reads_and_writes_utf8():
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = spoilsweeper("board", "--mine", "💥", **ascii_locale)
    assert result.stdout.decode().count("||💥||") == 13


def test_a_closed_pipe_is_no_error():
    command = [SPOILSWEEPER, "board", "--count", "5000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=clean_environment(), **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
