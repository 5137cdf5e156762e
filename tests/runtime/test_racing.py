"""Races with the real process, where clicks can overlap and the process can die."""

import sqlite3
from contextlib import closing

from bot.game import cell_name
from bot.game.codes import read_layout
from tests.standin import Fault, eventually, payloads, running_bot
from tests.standin.playing import answered, board_of, id_of, press


def stored(folder, query):
    with closing(sqlite3.connect(folder / "data/spoilsweeper.db")) as database:
        return database.execute(query).fetchall()


async def press_play(discord, card):
    return await discord.click(card, card["components"][0]["components"][0]["custom_id"])


async def test_quick_presses_make_one_race_and_one_try(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        asked = [await discord.slash("race", user=user) for user in range(1, 5)]
        await eventually(lambda: all("Daily race" in str(each.texts) for each in asked))
        presses = [await press_play(discord, each.messages[-1]) for each in asked]
        await eventually(lambda: all(each.texts for each in presses))
    assert sum(not message["flags"] & 64 for each in asked for message in each.messages) == 1
    assert len({str(each.messages[0]["components"]) for each in presses}) == 1
    assert stored(tmp_path, "SELECT count(*) FROM races, games, results") == [(1,)]


async def test_a_result_is_committed_before_it_is_shown(discord, tmp_path):
    async with running_bot(discord, tmp_path) as bot:
        asked = await discord.slash("race")
        (card,) = await eventually(lambda: asked.texts and asked.messages)
        pressed = await press_play(discord, card)
        (attempt,) = await eventually(lambda: pressed.texts and pressed.messages)
        ((game_id, code),) = stored(tmp_path, "SELECT id, code FROM games")
        board = read_layout(code)
        discord.faults.append(unseen := Fault("/callback", stall=60))
        cells = " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening)))
        await discord.submit(attempt, f"play1:{game_id}:moves", cells)
        await eventually(lambda: not unseen.times)
        bot.process.kill()
    assert "Cleared" not in str(attempt["components"])
    async with running_bot(discord, tmp_path):
        again = await press_play(discord, card)
        assert "Cleared" in (await eventually(lambda: again.texts))[0]
        await eventually(lambda: "🥇 user7 · " in card["content"])


async def test_a_try_or_a_hint_that_could_not_be_shown_is_not_spent(discord, tmp_path):
    async def refused(pressing):
        discord.faults.append(Fault("/api/", 400, code=400001))
        exchange = await pressing()
        await eventually(lambda: "limiting uploads" in "".join(exchange.texts))
        return exchange.texts

    async with running_bot(discord, tmp_path):
        asked = await discord.slash("race", {"size": "intermediate"})
        (card,) = await eventually(lambda: asked.texts and asked.messages)
        assert "you still have your try" in (await refused(lambda: press_play(discord, card)))[0]
        for table in "games", "results", "racers":
            assert stored(tmp_path, f"SELECT * FROM {table}") == []

        pressed = await press_play(discord, card)
        (attempt,) = await eventually(lambda: pressed.texts and pressed.messages)
        await eventually(lambda: "still playing" in card["content"])
        ((game_id,),) = stored(tmp_path, "SELECT id FROM games")
        assert len(await refused(lambda: press_play(discord, card))) == 1
        await refused(lambda: discord.click(attempt, f"playhint1:{game_id}"))
        assert stored(tmp_path, "SELECT id, hints FROM games") == [(game_id, 0)]


async def test_quick_taps_in_a_row_all_count_in_their_order(discord, tmp_path):
    async with running_bot(discord, tmp_path, COOLDOWN_MESSAGES="2"):
        asked = await discord.slash("race")
        pressed = await press_play(
            discord, *await eventually(lambda: asked.texts and asked.messages)
        )
        (attempt,) = await eventually(lambda: pressed.texts and pressed.messages)
        ((game_id, code),) = stored(tmp_path, "SELECT id, code FROM games")
        board = read_layout(code)
        taps = [f"play1:{game_id}:tap:{x}:{y}:hidden" for x, y in board.mines]
        for custom_id in f"play1:{game_id}:mode", f"window1:{game_id}:down", *taps:
            await discord.click(attempt, custom_id)
        await eventually(lambda: "Mines left: 0 · Mistakes: 0" in pressed.texts[0])
        assert f"window1:{game_id}:up" in str(attempt["components"])


async def test_a_duel_in_a_dm_through_a_user_install_has_one_result(discord, tmp_path):
    def where(user):
        return {"user": user, "user_install": True, "guild_id": None, "context": 2}

    async with running_bot(discord, tmp_path):
        (card,) = (await answered(discord.challenge(8, **where(7)))).messages
        tries = {user: await press(discord, card, "Play", **where(user)) for user in (7, 8)}
        for user, attempt in tries.items():
            board, moves = board_of(attempt, tmp_path), id_of(attempt, "Hint").replace("hint", "")
            cells = " ".join(map(cell_name, board.grid.cells(board.safe ^ board.opening)))
            await discord.submit(attempt, f"{moves}:moves", cells, **where(user))
        await eventually(lambda: stored(tmp_path, "SELECT is_told FROM duels") == [(1,)])
    assert stored(tmp_path, "SELECT may_post FROM duels") == [(0,)]
    assert card["allowed_mentions"] == {"parse": [], "users": [8]}
    (result,) = (each for each in discord.messages if "wins" in each["content"])
    assert not result["flags"] & payloads.EPHEMERAL
    assert not [line for line in discord.requests if "/channels/" in line]


async def test_a_slow_challenge_still_notifies_and_a_refused_one_is_withdrawn(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        discord.faults.append(Fault("/api/(webhooks|.*/callback)", 400, code=200000))
        await answered(discord.challenge(9))
        assert stored(tmp_path, "SELECT * FROM duels") == []
        with closing(sqlite3.connect(tmp_path / "data/spoilsweeper.db")) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            asked = await discord.challenge(8)
            await asked.acknowledged.wait()
        await eventually(lambda: "Duel" in str(asked.texts))
    assert (asked.followups, len(asked.messages)) == (1, 1)
    assert asked.messages[0]["allowed_mentions"]["users"] == [8]


async def test_a_challenge_that_only_its_caller_sees_is_withdrawn(discord, tmp_path):
    discord.keeps_answers_private = True
    async with running_bot(discord, tmp_path):
        asked = await discord.challenge(8, user_install=True)
        await eventually(lambda: "can't challenge anyone here" in str(asked.texts))
    assert stored(tmp_path, "SELECT * FROM duels") == []


async def test_only_a_card_in_a_channel_that_the_bot_can_see_is_kept_for_editing(discord, tmp_path):
    async with running_bot(discord, tmp_path):
        await answered(discord.slash("race", channel=1))
        await answered(discord.slash("race", channel=2, app_permissions="0"))
        await answered(discord.slash("race", channel=3, user_install=True))
        await eventually(lambda: len(stored(tmp_path, "SELECT * FROM cards")) == 3)
    assert stored(tmp_path, "SELECT channel_id FROM cards WHERE is_editable") == [(1,)]
