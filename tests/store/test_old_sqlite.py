import re
import sqlite3
from pathlib import Path

import pytest

from bot.store import Database, Servers, StoreUnavailable
from tests.standin import TOKEN


async def test_an_upsert_names_its_key_as_sqlite_3_34_requires():
    database, statements = Database(Path()), []
    await database.run(lambda db: db.set_trace_callback(statements.append))
    await Servers(database).change(1, language="de")
    await database.close()
    assert re.findall(r"ON CONFLICT (.*?)DO", "".join(statements)) == ["(id) "]


async def test_an_older_sqlite_is_named_and_the_disk_is_not_blamed(monkeypatch, caplog):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 0))
    with pytest.raises(StoreUnavailable):
        await Servers(Database(Path())).change(1, language="de")
    assert "need SQLite 3.34 or later, and this Python has 3.33.0" in caplog.text
    assert "free space" not in caplog.text
    assert not Path("spoilsweeper.db").exists()


@pytest.mark.parametrize(("version", "status"), [((3, 33, 9), 2), ((3, 34, 0), 0)])
def test_check_says_so_too(monkeypatch, cli, version, status):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    result = cli("check")
    assert (result.status, "SQLite 3.34" in result.err) == (status, bool(status))
