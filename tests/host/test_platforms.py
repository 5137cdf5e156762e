"""Hosting panels, and containers whose volume belongs to root."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from bot.host import VERSION
from tests.shell import clean_environment
from tests.standin import TOKEN

ROOT = Path(__file__).parents[2]


def test_one_file_runs_a_copy_that_is_not_installed():
    for package in "bot", "cogs":
        shutil.copytree(ROOT / package, Path("copy", package))
    Path("libraries").mkdir()
    for library in Path(sysconfig.get_path("purelib")).iterdir():
        if "spoilsweeper" not in library.name and library.name not in ("bot", "cogs"):
            Path("libraries", library.name).symlink_to(library)
    environment = clean_environment(PYTHONPATH=str(Path.cwd() / "libraries"), DISCORD_TOKEN=TOKEN)

    def run(argument):
        command = [sys.executable, "-S", "copy/bot/__main__.py", argument]
        return subprocess.check_output(command, env=environment, text=True)

    assert "minesweeper" in run("check")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert run("--version").strip() == project["version"] == VERSION


def test_railways_dockerfile_lacks_only_the_volume():
    usual, railway = (
        (ROOT / name).read_text() for name in ("Dockerfile", ".ci/Dockerfile.railway")
    )
    assert "VOLUME" not in railway
    assert [line for line in usual.splitlines() if line != "VOLUME /data"] == railway.splitlines()[
        1:
    ]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can change user")
def test_root_hands_its_own_files_to_the_user_and_becomes_them():
    Path("data").mkdir()
    for name in "data/spoilsweeper.db", "data/another", "outside":
        Path(name).touch()
    Path("data/heartbeat").symlink_to("../outside")
    script = (
        "import os, pwd; from bot.host.users import give_up_root; give_up_root();"
        "print(*{*os.getresuid(), *os.getresgid(), *os.getgroups()})"
    )
    environment = clean_environment(RUN_AS="nobody")
    ids = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "0" not in ids.split()
    paths = "data", "data/spoilsweeper.db", "data/another", "outside"
    assert [Path(each).owner() for each in paths] == ["nobody", "nobody", "root", "root"]


@pytest.mark.parametrize(
    ("machine", "release", "has_wheel"),
    [
        ("x86_64", "6.1.0-28-amd64", True),
        ("AMD64", "11", True),
        ("arm64", "24.1.0", True),
        ("aarch64", "6.6.51+rpt-rpi-2712", True),
        ("aarch64", "6.6.51+rpt-rpi-v8", False),
        ("armv7l", "6.6.51+rpt-rpi-v7", False),
        ("x86", "10", False),
    ],
)
def test_heif_is_needed_only_where_it_is_sure_to_have_a_wheel(machine, release, has_wheel):
    root, here = (
        Path(__file__).parents[2],
        {"platform_machine": machine, "platform_release": release},
    )
    for name in "pyproject.toml", "requirements.txt":
        line = re.search(r'pillow-heif[>=][^"\\]*', (root / name).read_text())[0]
        assert Requirement(line.strip()).marker.evaluate(here) == has_wheel
