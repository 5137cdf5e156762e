import re
from pathlib import Path
from random import Random

import pytest

from bot.draw.tiles import Face
from bot.game import Board, cell_name, generate
from bot.game.codes import read_code, write_code
from bot.inputs import dealing
from tests import pictures, reference
from tests.cogs.replies import (
    buttons,
    labels,
    move,
    old_message,
    private_text,
    shown,
    stored,
    texts,
)
from tests.game.test_live import BOARD

CODE = write_code(BOARD)
TAP_BOARD = read_code("155010M44065GG3PF")
MINE = min(TAP_BOARD.mines)
HIDDEN = sorted(set(reference.numbers(TAP_BOARD)) - reference.opening(TAP_BOARD))
DAY = 24 * 3600


async def tap(player, game, cell):
    return await player.click(game, custom_id=buttons(game)[cell[1] * 5 + cell[0]]["custom_id"])


def face(game, cell):
    button = buttons(game)[cell[1] * 5 + cell[0]]
    return button.get("label") or button["emoji"]["name"]


@pytest.fixture
async def tap_game(alice, channel, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "generate", lambda *args, **kwargs: TAP_BOARD)
        return (await alice.slash(channel, "play")).response


@pytest.mark.parametrize("logic", ["fair", "easy", "medium", "hard", "luck"])
async def test_the_default_is_five_columns_of_buttons(alice, channel, logic):
    game = (await alice.slash(channel, "play", logic=logic)).response
    assert [len(row["components"]) for row in game.components[1:]] == [5, 5, 5, 5, 5, 3]
    assert "Mines left: 5" in shown(game)


async def test_a_preset_is_a_picture(alice, channel):
    game = (await alice.slash(channel, "play", size="expert")).response
    assert labels(game) == ["Type moves", "More cells", "Whole board", "Hint", "Give up"]
    assert game.attachments[0].description.startswith("A 30×16 minesweeper game")


async def test_tapping_to_a_win(alice, bob, channel, tap_game):
    for turn, cell in enumerate(HIDDEN):
        if face(tap_game, cell) == cell_name(cell):
            await tap([alice, bob][turn % 2], tap_game, cell)
    assert "Cleared" in shown(tap_game)
    assert sum(map(int, re.findall(r"\((\d+) cell", shown(tap_game)))) == len(HIDDEN)
    assert {
        cell for cell in reference.all_cells(TAP_BOARD) if face(tap_game, cell) == "🚩"
    } == TAP_BOARD.mines
    assert len(channel.history()) == 1

    again = (await bob.click(tap_game, label="New game")).response
    assert "Mines left: 5" in shown(again)
    assert "Cleared" in shown(tap_game)


async def test_the_flag_switch_is_each_players_own(alice, bob, tap_game):
    await alice.click(tap_game, label="Open / Flag")
    assert "Placing flags: alice" in shown(tap_game)
    await tap(bob, tap_game, HIDDEN[0])
    await tap(alice, tap_game, MINE)
    assert face(tap_game, HIDDEN[0]) in reference.SYMBOLS["emoji"]
    assert face(tap_game, MINE) == "🚩"
    assert "Mines left: 4 · Last move: alice" in shown(tap_game)

    assert "has a flag" in private_text(await tap(bob, tap_game, MINE))
    await tap(alice, tap_game, MINE)
    await tap(bob, tap_game, MINE)
    assert f"Boom!** bob opened {cell_name(MINE)}" in shown(tap_game)
    assert face(tap_game, MINE) == "💥"


async def test_a_hidden_mine_looks_like_any_hidden_cell(tap_game):
    hidden = [button for button in buttons(tap_game)[:25] if button.get("label")]
    assert len(hidden) == len(HIDDEN) + 5
    assert len({(re.sub(r":\d:\d:", "", b["custom_id"]), b["style"]) for b in hidden}) == 1
    assert write_code(TAP_BOARD) not in str(tap_game.components)


async def test_typed_moves_to_a_win_with_time_hints_and_shares(env, alice, bob, game):
    assert CODE not in game.content + str(game.components)
    await move(alice, game, "f1, flag C1")
    assert "Mines left: 2 · Last move: alice" in game.content
    await bob.click(game, label="Hint")
    await env.advance_time(125)
    await move(bob, game, "C2 3c b4 C4")
    assert game.content.splitlines() == [
        "🎉 **Cleared!**",
        "6×4 · 3 mines · medium, no guessing",
        "Time: 2 min 5 s · 1 hint",
        "• alice: 52% of the board (11 cells)",
        "• bob: 19% of the board (4 cells)",
        f"-# Code `{CODE}`",
    ]
    assert (labels(game), len(game.attachments)) == (["New game", "Review"], 1)
    assert pictures.showing(await pictures.attached(game), Face.FLAG) == {"C1", "A4", "D4"}


async def test_one_bad_move_stops_the_whole_batch(alice, game):
    before = game.content
    text = private_text(await move(alice, game, "flag C1 Z9"))
    assert "`Z9` is off the board" in text
    assert "flag C1 Z9" in text
    await alice.submit_modal(await alice.click(game, label="Type moves"), {"text": "A1"})
    assert game.content == before


async def test_settled_cells_are_skipped(alice, game):
    assert "Nothing changed" in texts(await move(alice, game, "A1"))[-1]
    await move(alice, game, "A1 flag B1 C1")
    assert "Mines left: 2" in game.content


async def test_a_dig_that_a_flag_stopped_is_named(alice, game):
    assert (
        "didn't open C1, because it has a flag"
        in texts(await move(alice, game, "f C1 d C1 C2"))[-1]
    )
    assert "Mines left: 2" in game.content


async def test_a_hint_does_not_trust_flags(alice, game):
    honest = private_text(await alice.click(game, label="Hint")).splitlines()[1:]
    (safe,) = re.findall(r"[Ss]o (\w\d) is safe", honest[-1])
    await move(alice, game, f"flag {safe} F4")
    lines = private_text(await alice.click(game, label="Hint")).splitlines()
    assert lines[1:] == [*honest, f"Unflag {safe} first."]


async def test_only_the_starter_gives_up_and_a_late_form_changes_nothing(alice, bob, game):
    form = await bob.click(game, label="Type moves")
    assert "whoever started" in private_text(await bob.click(game, label="Give up"))
    await alice.click(game, label="Give up")
    assert texts(await bob.submit_modal(form, {"text": "C1"}))[-1] == "That game is over."
    assert "alice **gave up**" in game.content


@pytest.mark.parametrize(
    ("size", "label"), [("beginner", "Type moves"), ("tap", "Hint"), ("tap", "Open / Flag")]
)
async def test_solo(alice, bob, channel, size, label):
    game = (await alice.slash(channel, "play", size=size, solo=True)).response
    assert "solo game" in private_text(await bob.click(game, label=label))


async def test_a_stranger_makes_no_move_in_a_solo_game_nor_in_the_next(alice, bob, channel):
    game = (await alice.slash(channel, "play", solo=True, logic="medium")).response
    before = game.components
    hidden = next(button for button in buttons(game) if button["custom_id"].endswith("hidden"))
    assert "solo game" in private_text(await bob.click(game, custom_id=hidden["custom_id"]))
    assert game.components == before

    await alice.click(game, label="Give up")
    assert buttons(game)[-2]["custom_id"] == "again1:5:5:5:medium:1:1"
    again = (await bob.click(game, label="New game")).response
    assert "Only bob may move" in shown(again)
    assert "solo game" in private_text(await alice.click(again, label="Hint"))


async def test_tapping_a_number_that_has_its_flags_opens_its_neighbours(alice, bob, tap_game):
    def around(cell):
        return reference.neighbours(TAP_BOARD, cell)

    number = next(c for c in sorted(reference.opening(TAP_BOARD)) if around(c) & set(HIDDEN))
    await alice.click(tap_game, label="Open / Flag")
    for mine in around(number) & TAP_BOARD.mines:
        await tap(alice, tap_game, mine)
    await tap(bob, tap_game, number)
    for cell in around(number) - TAP_BOARD.mines:
        assert face(tap_game, cell) in reference.SYMBOLS["emoji"]


@pytest.mark.parametrize("settings", [{"cooldown_messages": 1}])
async def test_moves_are_free_of_the_cooldown_and_hints_are_not(alice, game):
    await move(alice, game, "flag C1")
    assert "Mines left: 2" in game.content
    assert "Try again in" in private_text(await alice.click(game, label="Hint"))


async def test_the_picture_that_is_sent_hides_the_mines(alice, game):
    await move(alice, game, "C2")
    cells = await pictures.attached(game)
    assert cells["C2"] == (1, None)
    assert {cells[cell_name(mine)][0] for mine in BOARD.mines} == {Face.HIDDEN}


async def test_clicks_from_an_out_of_date_message(env, alice, channel, tap_game):
    stale = buttons(tap_game)[0]["custom_id"].partition(":tap:")[0]
    off_the_board = await old_message(env, channel, f"{stale}:tap:5:0:hidden")
    assert "newer version" in private_text(await alice.click(off_the_board, label="Go"))

    hint = await old_message(env, channel, buttons(tap_game)[26]["custom_id"])
    switch = await old_message(env, channel, f"{stale}:mode")
    await alice.click(tap_game, label="Give up")
    ended = stored("SELECT * FROM games"), stored("SELECT * FROM players")
    assert private_text(await alice.click(hint, label="Go")) == "That game is over."
    await alice.click(switch, label="Go")
    assert (stored("SELECT * FROM games"), stored("SELECT * FROM players")) == ended


async def test_a_board_that_opens_whole_is_no_game(alice, channel):
    code = write_code(Board(4, 4, layout=1, start=(3, 3), logic="easy"))
    assert "nothing to play" in private_text(await alice.slash(channel, "play", code=code))


async def test_a_name_stays_text(env, game):
    mallory = env.guild.add_member(env.create_user("m"), nick="||@everyone** <@1> http://a.bc")
    await move(mallory, game, "C2 C1")
    assert set(reference.node_types(game.content)) == {"emoji", "bold", "small"}
    assert "@everyone" not in game.content


async def test_a_crowd_with_costly_names_still_fits_one_message(env, alice, channel):
    board = generate(30, 16, 170, rng=Random(1))
    game = (await alice.slash(channel, "play", code=write_code(board))).response
    hidden = [
        c for c, n in reference.numbers(board).items() if n and c not in reference.opening(board)
    ]
    for number, cell in enumerate(hidden[:24]):
        player = env.guild.add_member(env.create_user(f"p{number}"), nick="|😀"[number % 2] * 32)
        await move(player, game, cell_name(cell))
    await alice.click(game, label="Give up")
    assert "16 others" in game.content
    assert "0.3% of the board (1 cell)" in game.content
    assert len(reference.node_types(game.content)) <= 198


async def test_a_game_and_its_open_form_outlive_a_restart_and_a_token(env, new_bot, alice, game):
    await env.advance_time(3600)
    form = await alice.click(game, label="Type moves")
    await env.restart_bot(new_bot())
    await alice.submit_modal(form, {"text": "flag C1"})
    assert "Mines left: 2" in game.content


async def test_a_saved_move_is_shown_however_busy_the_bot_is(env, alice, game):
    env.bot.workers.quick.capacity = 0
    await move(alice, game, "flag C1")
    assert "Mines left: 2" in game.content


async def test_a_game_untouched_for_30_days_is_deleted(env, alice, game):
    stored(f"UPDATE games SET touched_at = touched_at - {30 * DAY - 5400}")
    await env.advance_time(3600)
    assert stored("SELECT count(*) FROM players") == [(1,)]
    await env.advance_time(3600)
    assert stored("SELECT * FROM games") == stored("SELECT * FROM players") == []
    assert "30 days" in private_text(await alice.click(game, label="Type moves"))


async def test_spoiler_commands_make_no_database_and_need_none(env, alice, channel):
    await alice.slash(channel, "daily")
    await env.advance_time(60)
    assert not Path("data").exists()
    Path("data").write_text("in the way")
    assert "can't be opened or written" in private_text(await alice.slash(channel, "play"))
    board = (await alice.slash(channel, "minesweeper")).response
    assert "Hint 1" in private_text(await alice.click(board, label="Hint"))


async def test_evil_alone_starts_a_game_that_is_large_enough(alice, channel):
    game = (await alice.slash(channel, "play", logic="evil")).response
    assert "9×9 · 10 mines · evil, no guessing" in game.content


async def test_a_tap_games_code_replays_with_buttons(alice, channel):
    again = (await alice.slash(channel, "play", size="tap", code=write_code(TAP_BOARD))).response
    assert face(again, HIDDEN[0]) == cell_name(HIDDEN[0])
    assert "too large for buttons" in private_text(
        await alice.slash(channel, "play", size="tap", code=CODE)
    )
    assert "leave out `size`" in private_text(
        await alice.slash(channel, "play", size="expert", code=CODE)
    )
