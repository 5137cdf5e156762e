"""/leaderboard over a million results. Run as `python -m benchmarks.leaderboard`.

At worst, all are of one server: 5,000 players who have each raced on 200 days in a row.
"""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from benchmarks.standin import Result, fresh_bot, report, under, users
from bot.store import Database
from bot.store.races.standings import Period
from tests.standin import eventually
from tests.standin.payloads import GUILD_ID

PLAYERS, DAYS = 5_000, 200
_FILL = """
WITH RECURSIVE counting(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < :{limit})
INSERT INTO {into}
"""


def fill(database: sqlite3.Connection) -> None:
    now = datetime.now(UTC)
    values = {
        "days": DAYS,
        "players": PLAYERS,
        "place": GUILD_ID,
        "today": now.toordinal(),
        "now": now.timestamp(),
    }
    races = """races SELECT n, :place, :today - n + 1, '1644G00800T8PB3A', 'easy', 'easy',
        :now + 3600 - (n - 1) * 86400, X'00', 0, NULL, 0 FROM counting"""
    racers = """racers SELECT :place, n, 'Player ' || n, :now, abs(random() % 2000), n,
        3, 9, :today, 0 FROM counting"""
    database.execute(_FILL.format(limit="days", into=races), values)
    database.execute(_FILL.format(limit="players", into=racers), values)
    database.execute(
        "INSERT INTO results SELECT racers.place_id, user_id, day, races.id, 0, 0, NULL, "
        "abs(random() % 11), abs(random() % 300), 0, 0, 20, 0, 0 "
        "FROM racers CROSS JOIN races ORDER BY user_id, day"
    )


async def leaderboard(folder: Path) -> list[Result]:
    database = Database(folder / "data")
    await database.run(fill)
    await database.close()
    results = []
    async with fresh_bot(folder, latency=0) as (discord, _):
        for period in Period:
            times = []
            for _ in range(15):
                asked = await discord.slash(
                    "leaderboard", {"period": str(period)}, user=next(users)
                )
                await eventually(lambda asked=asked: asked.texts)
                assert asked.texts[0].count(" point") >= 11
                times.append(asked.acknowledged_after * 1000)
            results.append(
                under(f"`/leaderboard` for `{period}`, median", median(times), 100, "ms", 0)
            )
    return results


if __name__ == "__main__":
    report(leaderboard)
