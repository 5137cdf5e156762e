"""A program written against a release keeps working."""

import importlib
import pkgutil
import subprocess
import sys
from inspect import Parameter, signature
from pathlib import Path

import pytest

from bot.released.paths import MOVED_MODULES
from tests.shell import clean_environment
from tests.standin import TOKEN

LINES = (Path(__file__).parent / "names.txt").read_text(encoding="utf-8").splitlines()
RELEASED = [line for line in LINES if not line.startswith("#")]
MODULES = sorted({line.partition(":")[0] for line in RELEASED})


def assert_takes(function, parameters):
    """Every call that `parameters` allowed still binds, and to the same names."""
    accepted = signature(function)
    by_place, _, by_name = parameters.partition("*")
    by_place = [name for name in by_place.split(", ") if name]
    by_name = by_name.split(", ")[1:]

    names = [name.rstrip("=") for name in by_place]
    assert list(accepted.parameters)[: len(names)] == names
    accepted.bind(*names, **{name.strip("*="): None for name in by_name if name[0] != "*"})
    required = {name for name in by_place + by_name if not name.endswith("=")}
    for parameter in accepted.parameters.values():
        is_rest = parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        assert is_rest or parameter.name in required or parameter.default is not Parameter.empty


@pytest.mark.parametrize("module", MODULES)
def test_every_name_imports_from_its_old_path_and_takes_its_old_arguments(module):
    importlib.import_module(module)
    for line in RELEASED:
        if line.startswith(f"{module}:"):
            path, is_callable, parameters = line.removesuffix(")").partition("(")
            found = pkgutil.resolve_name(path)
            if is_callable:
                assert_takes(found, parameters)


@pytest.mark.parametrize("old", MOVED_MODULES)
def test_an_old_path_is_the_very_same_module(old):
    assert importlib.import_module(old) is importlib.import_module(MOVED_MODULES[old])


def test_the_product_uses_only_the_new_paths():
    script = (
        "import sys, bot.cli; bot.cli.main(['check']);"
        f"assert not {{*{list(MOVED_MODULES)}, 'bot.released.retired'}} & set(sys.modules)"
    )
    environment = clean_environment(DISCORD_TOKEN=TOKEN)
    assert b"loaded" in subprocess.check_output([sys.executable, "-c", script], env=environment)


def test_a_moved_module_is_still_an_attribute_of_its_old_package():
    script = "import bot.game; print(bot.game.solver.analyse is bot.game.analyse)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"True"
