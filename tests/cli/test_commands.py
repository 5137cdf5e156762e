import json
import subprocess
from pathlib import Path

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
        (["board", "--code", "1", "--width", "9"], "leave out --width"),
        (["daily", "--date", "2026-02-30"], "YYYY-MM-DD"),
        (["solve"], "a file, - for standard input, or --code"),
        (["solve", "missing.txt"], "No such file"),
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


def test_a_code_reopens_the_same_messages(cli):
    dealt = cli("board", "--logic", "hard", "--seed", "1", "--json").out
    code = json.loads(dealt)["code"]
    assert cli("board", "--code", code.lower(), "--json").out == dealt
    assert json.loads(cli("solve", "--code", code, "--json").out)["logic"] == "hard"


def test_solve_reads_what_daily_prints():
    daily = spoilsweeper("daily", "--date", "2026-12-27").stdout
    assert b"It is hard" in spoilsweeper("solve", "-", stdin=daily).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_solve_reads_files_as_windows_saves_them(cli, tmp_path, encoding):
    dealt = json.loads(cli("board", "--size", "expert", "--seed", "2", "--json").out)
    text = "\n".join(dealt["messages"])
    (tmp_path / "board.txt").write_text(text, encoding=encoding, newline="\r\n")
    solved = json.loads(cli("solve", "board.txt", "--json").out)
    assert solved["consistent"]
    assert all(solved[key] == dealt[key] for key in ("width", "height", "mines", "logic"))


def test_hints_prints_every_stop(cli):
    code = "19901c0000g08004hgg0028d5rem"
    stops = [json.loads(line) for line in cli("hints", "--code", code, "--json").out.splitlines()]
    assert [stop["pattern"] for stop in stops] == ["1-1", "1-1", None, "1-1"]
    assert stops[2]["steps"][0] == {
        "number": [3, 0],
        "cells": [[4, 0], [4, 1]],
        "least": 1,
        "most": 1,
    }
    printed = cli("hints", "--code", code).out
    assert all(stop["text"] in printed for stop in stops)
    assert cli("hints").status == cli("hints", "--code", code[1:]).status == 2


MBF = bytes.fromhex("06 04 00 03 02 00 00 03 03 03")


def test_a_board_goes_in_from_a_file_and_out_in_any_form(cli):
    Path("board.abf").write_bytes(MBF)
    assert "6×4 · 3 mines" in cli("board", "--file", "board.abf").out
    assert cli("board", "--file", "board.abf", "--format", "MBF").out == MBF.hex(" ").upper() + "\n"
    assert cli("board", "--code", MBF.hex(), "--format", "pttacg").out == "?b=64&m=40028\n"
    assert json.loads(cli("solve", "--code", "?b=64&m=40028", "--json").out)["three_bv"] == 6
    assert "leave out --mines" in cli("board", "--file", "board.abf", "--mines", "3").err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MBF[:-1], "wrong length"),
        (MBF + bytes(2), "wrong length"),
        (b"*rmv" + bytes(range(256)) * 9, "replay"),
        (bytes([3, 32, 0, 16, 30]) + bytes(range(256)) * 9, "replay"),
    ],
    ids=["cut short", "too long", "rmv", "evf"],
)
def test_a_binary_file_that_is_no_board_gets_its_cause(cli, data, cause):
    Path("file").write_bytes(data)
    result = cli("solve", "file")
    assert (result.status, cause in result.err) == (2, True)


def test_a_long_replays_events_do_not_count_toward_the_limit(cli):
    head = "Width: 2\nHeight: 2\nMines: 1\nBoard:\n*0\n00\nEvents:\n"
    Path("game.rawvf").write_text(head + "0.01 mv 1 1 (8 8)\n" * 30_000)
    assert cli("solve", "game.rawvf").out.startswith("2×2 with 1 mine.")


def test_language_sets_what_is_printed_and_not_the_errors(cli):
    for command, says in ("board", "Сапёр"), ("daily", "Сапёр дня"), ("bubblewrap", "Пупырка"):
        assert says in cli(command, "--language", "RU").out
    assert "Подсказка 1" in cli("hints", "--code", "?b=64&m=40028", "--language", "ru").out
    assert "must be a whole number" in cli("board", "--language", "ru", "--width", "1").err
    assert "--language must be one of en-US, de" in cli("daily", "--language", "xx").err


def test_puzzles_repeat_with_their_seed_and_hide_the_answer_under_equal_spoilers(cli):
    asked = "puzzle", "--lesson", " 8", "--seed", "a", "--count", "3"
    records = [json.loads(line) for line in cli(*asked, "--json").out.splitlines()]
    for record, text in zip(records, cli(*asked).out.strip().split("\n\n"), strict=True):
        assert record.keys() == {"width", "height", "numbers", "flags", "mines_left", "safe"}
        cells = {
            (x, y): c for y, row in enumerate(reference.grid_of([text])) for x, c in enumerate(row)
        }
        assert [[*cell] for cell in cells if cells[cell] == "||✅||"] == record["safe"]
        assert {len(each) for each in cells.values() if "||" in each} == {5}
        assert f"Mines left: {record['mines_left']}" in text
    assert "Lektion 1 von 8" in cli("puzzle", "--language", "de").out
    assert "--lesson must be a whole number from 1 to 8" in cli("puzzle", "--lesson", "9").err
