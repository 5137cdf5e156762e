from random import Random

from bot.game import cell_name, generate
from bot.game.codes import write_code
from tests import pictures, reference
from tests.cogs.replies import (
    labels,
    messages,
    offered,
    pick,
    private_text,
    refused_pick,
    texts,
)


async def test_a_game_is_won_without_typing(alice, bob, game):
    assert list(offered(game, "Open")) == ["A4", "B4", "C1", "C2", "C3", "C4"]
    await pick(alice, game, "Flag", "C1", "A4", "C2")
    assert "Mines left: 0" in game.content
    assert "C2" not in offered(game, "Open")
    await pick(bob, game, "Flag", "C2")
    await pick(bob, game, "Open", "C2", "C3", "B4", "C4")
    await pick(alice, game, "Open", "D1", "D2", "D3")
    await pick(alice, game, "Open", "E1")
    assert "Cleared" in game.content


async def test_paging_reaches_every_hidden_cell_and_names_it_in_the_picture(alice, channel):
    board = generate(30, 16, 99, rng=Random(1))
    game = (await alice.slash(channel, "play", code=write_code(board))).response
    first, seen = offered(game, "Open"), []
    for _ in range(40):
        seen += offered(game, "Open")
        assert pictures.showing(await pictures.attached(game), "named") == {*offered(game, "Flag")}
        await alice.click(game, label="More cells")
        if offered(game, "Open") == first:
            break
    hidden = set(reference.all_cells(board)) - reference.opening(board)
    assert sorted(seen) == sorted(map(cell_name, hidden))

    (whole,) = (await alice.click(game, label="Whole board")).response.attachments
    assert whole.description.startswith("A 30×16 minesweeper game. Open cells")
    while "Back" not in labels(game) and seen.pop():
        await alice.click(game, label="More cells")
    await alice.click(game, label="Back")
    assert offered(game, "Open") == first


async def test_a_stranger_picks_nothing_and_turns_no_page_in_a_solo_game(alice, bob, channel):
    game = (await alice.slash(channel, "play", size="expert", solo=True)).response
    await alice.click(game, label="More cells")
    before = game.components
    assert "solo game" in refused_pick(await pick(bob, game, "Open", min(offered(game, "Open"))))
    assert "solo game" in private_text(await bob.click(game, label="More cells"))
    assert (game.components, len(game.attachments)) == (before, 1)


async def test_help_has_a_menu_of_topics(alice, channel):
    page = (await alice.slash(channel, "help")).response
    topics, read = list(offered(page, "More help")), set()
    assert topics[1:5] == ["Rules and flags", "The levels", "Live games", "Patterns"]
    for topic in topics:
        (text,) = texts(await pick(alice, page, "More help", topic))
        assert text.startswith(f"**{topic}**")
        assert len(text) < 1000
        read.add(text)
    assert len(read) == len(topics)


async def test_any_refused_pick_is_unticked(env, alice, channel):
    board = messages(await alice.slash(channel, "minesweeper", size="intermediate"))[-1]
    hint = (await alice.click(board, label="Hint")).response
    env.bot.workers.long.capacity = 0
    assert "busy" in refused_pick(await pick(alice, hint, "Jump", max(offered(hint, "Jump"))))
