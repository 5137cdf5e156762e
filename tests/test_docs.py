import re
import tomllib
from pathlib import Path

import bot.game
from bot.host.settings import NAMES

LIBRARY = """Analysis Board Budget Cell Level Logic NoSuchBoard OutOfWork Position Proof
UserError analyse best_guess cell_name generate grade hard_steps shortest_proof
three_bv"""
ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_library_example_holds():
    (example,) = re.findall(r"```python\n(.*?)```", page("docs/command-line.md"), re.DOTALL)
    assert "assert" in example
    exec(example, {})


def test_every_setting_is_documented():
    for name in map(str.upper, NAMES):
        assert f"`{name}`" in page("docs/hosting.md")
        assert f"{name}=" in page(".env.example")


def test_the_layout_table_shows_every_package():
    packages = {init.parent.name for init in ROOT.glob("bot/*/__init__.py")}
    assert set(re.findall(r"^\| `bot/(\w+)/`", page("docs/design.md"), re.MULTILINE)) == packages


def test_every_link_between_pages_leads_to_a_heading():
    for source in ROOT / "README.md", *ROOT.glob("docs/*.md"):
        for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page(source)):
            headings = re.findall(r"(?m)^#+ (.*)", page(source.parent / name if name else source))
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, (source.name, name, anchor)


def test_the_fly_recipe_has_the_memory_to_read_a_screenshot():
    (recipe,) = re.findall(r"```toml\n(.*?)```", page("docs/hosting.md"), re.DOTALL)
    assert tomllib.loads(recipe)["vm"] == [{"memory": "512mb"}]


def test_no_recipe_redirects_a_backup():
    assert not re.search(r"backup - *>", page("docs/hosting.md") + page("docs/command-line.md"))


def test_the_library_keeps_its_names():
    assert {*bot.game.__all__} >= {*LIBRARY.split()}
