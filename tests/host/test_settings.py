from pathlib import Path

import pytest

from bot.game import UserError
from bot.host.settings import NAMES, Settings, load_settings
from tests.standin import TOKEN

CLEAN = f"DISCORD_TOKEN={TOKEN}\nMAX_MESSAGES=7\n"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


def loaded():
    settings = load_settings()
    return settings.discord_token.get_secret_value(), settings.max_messages


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_as_editors_save_them(encoding, newline):
    Path(".env").write_bytes(f"{CLEAN}# café\n".replace("\n", newline).encode(encoding))
    assert loaded() == (TOKEN, 7)


@pytest.mark.parametrize(
    "line",
    [
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN={} # from the portal",
        'DISCORD_TOKEN=" {} " # from the portal',
        "DISCORD_TOKEN='Bot {}'",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=bot  {}",
        "My bot's settings\nDISCORD_TOKEN={}",
        "DISCORD_TOKEN=paste-your-token-here\nDISCORD_TOKEN={}",
    ],
)
def test_lines_as_people_type_them(line):
    Path(".env").write_text(line.format(TOKEN) + "\nMAX_MESSAGES=7", encoding="utf-8")
    assert loaded() == (TOKEN, 7)


@pytest.mark.parametrize("form", ['"{}"', "'{}' # note", " {} \r", "Bot {}", '"Bot {}"', "{} # a"])
@pytest.mark.parametrize("key", ["DISCORD_TOKEN", "discord_token"])
def test_values_as_env_file_leaves_them(monkeypatch, key, form):
    monkeypatch.setenv(key, form.format(TOKEN))
    monkeypatch.setenv("MAX_MESSAGES", '"7"')
    assert loaded() == (TOKEN, 7)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    Path(".env").write_text(CLEAN)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load_settings().token_source == "the .env file"
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    assert (load_settings().token_source, loaded()) == ("the environment", ("a.b.c", 7))


def test_the_example_shows_the_real_defaults():
    defaults = load_settings()
    Path(".env").write_text(EXAMPLE.read_text().replace("\n#", "\n").replace("\n ", "\n# "))
    assert load_settings().model_copy(update={"discord_token": None}) == defaults


@pytest.mark.parametrize("command", ["run", "check"])
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("paste-your-token-here", "placeholder"),
        ("123456789012345678", "application ID"),
        ("ab12" * 16, "public key"),
        ("Ab-_" * 8, "client secret"),
        (TOKEN[:28], "three parts"),
        (f"{TOKEN} {TOKEN}", "three parts"),
    ],
)
def test_a_wrong_token_exits_2_with_the_cause(cli, command, value, cause):
    Path(".env").write_text(f"DISCORD_TOKEN={value}")
    result = cli(command)
    assert result.status == 2
    assert cause in result.err
    assert "Reset Token" in result.err
    assert value not in result.err


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f'\n\nDISCORD_TOKEN="{TOKEN}', "Line 3 of .env"),
        (f"DISCORD_TOKEN: {TOKEN}", "Write it as DISCORD_TOKEN=value"),
        (f"set DISCORD_TOKEN={TOKEN}", "Write it as DISCORD_TOKEN=value"),
        (f"MAX_MESSAGES={TOKEN}", "MAX_MESSAGES must be a whole number from 1 to 100"),
        (f"LOG_LEVEL={TOKEN}", "LOG_LEVEL must be one of"),
        ("#" * 70_000, "over 64 KiB"),
    ],
    ids=range(6),
)
def test_a_bad_file_names_the_cause_and_never_the_token(text, says):
    Path(".env").write_text(text)
    with pytest.raises(UserError, match=says) as refusal:
        load_settings()
    assert TOKEN not in str(refusal.value)


def test_notepads_extension_is_noticed(cli):
    Path(".env.txt").write_text(CLEAN)
    assert "rename it to .env" in cli("check").err


@pytest.mark.parametrize("typed", ["example.org/privacy", "https://a.b/> @everyone"])
def test_a_privacy_url_that_is_no_link_is_refused(typed):
    with pytest.raises(ValueError, match="PRIVACY_URL must be one web address"):
        Settings.parse({"privacy_url": typed})


def data_dir_from(source, value, monkeypatch):
    monkeypatch.setenv("HOME", "/home/me")
    if source == "the environment":
        monkeypatch.setenv("DATA_DIR", value)
    else:
        Path(".env").write_text(f"DATA_DIR={value}\n", encoding="utf-8")
    return str(load_settings().data_dir)


SOURCES = pytest.mark.parametrize("source", ["the environment", ".env"])


@SOURCES
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("José", "José"),
        ("${HOME}/bot", "/home/me/bot"),
        ('"$HOME/bot" # mine', "/home/me/bot"),
        ("~/bot", "/home/me/bot"),
        ("/srv/c#/bot # mine", "/srv/c#/bot"),
        ("'/srv/bot #2'", "/srv/bot #2"),
        (r"C:\new\table", r"C:\new\table"),
    ],
)
def test_data_dir_is_used_as_it_was_meant(monkeypatch, source, typed, meant):
    assert data_dir_from(source, typed, monkeypatch) == meant


@SOURCES
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/srv/bot #2", "comment"),
        ("${NOT_SET}/data", "variable"),
        ("$NOT_SET", "variable"),
        (r"%APPDATA%\bot", "variable"),
        ("~nobody-at-all/data", "no home folder"),
    ],
)
def test_a_data_dir_in_doubt_is_refused(monkeypatch, source, typed, cause):
    with pytest.raises(UserError, match=cause):
        data_dir_from(source, typed, monkeypatch)


@pytest.mark.parametrize("name", ["bot #2", "bot # two", "${HOME}", "~root"])
def test_a_folder_that_exists_under_the_very_name_is_used(monkeypatch, name):
    Path(name).mkdir()
    assert data_dir_from("the environment", name, monkeypatch) == name


def test_a_variable_may_come_from_an_earlier_line():
    Path(".env").write_text('OTHER="unclosed\nBASE=/srv\nDATA_DIR="${BASE}/bot"')
    assert load_settings().data_dir == Path("/srv/bot")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("DATA_DIR=José".encode("cp1252"), "DATA_DIR has a letter .* as UTF-8"),
        ("PRIVACY_URL=https://a.b/é".encode("cp1252"), "PRIVACY_URL has a letter"),
        (b"LOG_LEVEL=INFO\n" + "DATA_DIR=a".encode("utf-16-le"), "another encoding"),
        (rb'DATA_DIR="C:\new"', "single quotes"),
        (b"PRIVACY_URL=https://${NOT_SET}/p", "variable"),
    ],
)
def test_a_value_that_the_file_has_changed_is_refused(saved, cause):
    Path(".env").write_bytes(saved)
    with pytest.raises(UserError, match=cause):
        load_settings()


def test_a_value_that_the_environment_overrides_is_not_judged(monkeypatch):
    Path(".env").write_bytes("DATA_DIR=José".encode("cp1252"))
    monkeypatch.setenv("DATA_DIR", "/data")
    assert load_settings().data_dir == Path("/data")


def test_check_shows_every_setting_but_the_token(cli):
    Path(".env").write_text(f"{CLEAN}PRIVACY_URL=https://a.b/p")
    shown = cli("check").out
    assert [name for name in NAMES if f"{name.upper()}=" not in shown] == ["discord_token"]
    assert "PRIVACY_URL=https://a.b/p" in shown
