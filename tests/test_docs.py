import re
import tomllib
from pathlib import Path

import pytest

import bot.game
import cogs
from bot.host.settings import NAMES, Settings
from bot.runtime.client import Spoilsweeper
from bot.store import database
from tests.cogs.replies import private_text, stored
from tests.cogs.test_privacy import delete_my_data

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


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    """A bot with the design page's example feature beside its own."""
    python, sql = re.findall(r"```(?:python|sql)\n(.*?)```", page("docs/design.md"), re.DOTALL)
    (tmp_path / "cheer.py").write_text(python)
    released = database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*released, sql])
    monkeypatch.setattr("cogs.__path__", [*cogs.__path__, str(tmp_path)])
    bot = Spoilsweeper(Settings())
    bot.shard_count = 1
    return bot


async def test_the_example_feature_works_and_its_rows_go_with_their_person(simcord_env):
    guild = simcord_env.create_guild()
    channel = guild.create_text_channel("games")
    alice, bob = (guild.add_member(simcord_env.create_user(name)) for name in ("alice", "bob"))
    posted = (await alice.slash(channel, "cheer")).response
    said = [private_text(await each.click(posted, label="Cheer")) for each in (alice, alice, bob)]
    assert said == [f"Your cheers: {count}." for count in (1, 2, 1)]
    await delete_my_data(alice, channel)
    assert stored("SELECT user_id FROM tallies") == [(bob.id,)]
