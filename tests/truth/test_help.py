"""No help is false. For a longer run: `python -m tests.truth.test_help FIRST_SEED LAST_SEED`."""

import asyncio
import io
import sys
from random import Random
from types import SimpleNamespace

from PIL import Image

from bot.draw.tiles import Mark
from bot.game import UserError
from bot.game.view import Count
from bot.reading.pictures import around
from bot.reading.pictures.views import view_of
from cogs.solve.helper import Helper
from cogs.solve.ids import HelpButton
from tests import pictures
from tests.truth.claims import cells_in, check, tally
from tests.truth.games import OWN_COLOUR, shot


async def _at_once(job, *arguments):
    return job(*arguments)


async def new_helper():
    workers = SimpleNamespace(long=SimpleNamespace(run=_at_once))
    helper = Helper(SimpleNamespace(workers=workers, route=lambda *_, **__: None))
    await helper.cog_load()
    return helper


async def pressed(helper, message, action, **form):
    ids = (HelpButton.among([button.custom_id]) for button in message.button_rows[0])
    button = next((each for each in ids if each.action == action), None)
    return button and await helper.after(button, form)


def colours(message):
    images = (Image.open(io.BytesIO(each.png)) for each in message.picture)
    return {colour for each in images for _, colour in each.convert("RGB").getcolors(2**16)}


async def check_buttons(helper, game, answer, cut):
    check(game, answer.text, cut)
    if shared := await pressed(helper, answer, "share"):
        knows = check(game, shared.text, cut).knows
        assert OWN_COLOUR not in colours(shared)
        for name, (_, mark) in pictures.read(shared.picture.png).items():
            assert mark not in (Mark.TICK, Mark.CROSS) or knows.proves(
                *cells_in(name), mark is Mark.CROSS
            )
    if odds := await pressed(helper, answer, "odds"):
        said = f"{odds.text}\n{odds.picture.alt_text}"
        knows = check(game, said, cut).knows
        for cell in cells_in(odds.picture.alt_text.partition("The chances")[2].partition("Row")[0]):
            assert all(knows.proves(each, True) for each in game.unclear & {*around(cell)})
        if "A dot" not in answer.text:
            listed = cells_in(odds.picture.alt_text.partition("The chances")[0])
            settled = (c for c in game.signs if knows.proves(c, True) or knows.proves(c, False))
            assert {*listed} == {*settled} - game.unclear


async def play(helper, seed):
    game = shot(rng := Random(seed))
    try:
        view = view_of(sighting := game.sighting())
    except UserError:
        return
    # The reader takes no counter where an unclear cell could be a flag.
    view = view.with_count(
        game.counter, rng.choice([Count.LEFT, Count.COUNTER][: 2 - bool(game.unclear)])
    )
    tally["games"] += 1
    answer, cut = await helper.answer(view, sighting), game.doubted
    if rng.random() < 0.3:
        said = "solved" if game.is_rest_solved else "no" if game.cut else "yes"
        answer = await pressed(helper, answer, "correct", whole=said)
        cut = {"yes": game.cut, "no": cut, "solved": cut | {"rest"}}[said]
        assert "whole board" not in answer.text
    await check_buttons(helper, game, answer, cut)
    for _ in range(3):
        if answer := answer and await pressed(helper, answer, "next"):
            await check_buttons(helper, game, answer, cut)


async def play_all(seeds):
    helper = await new_helper()
    for seed in seeds:
        try:
            await play(helper, seed)
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise


async def test_every_claim_holds_on_the_conditions_that_it_states():
    await play_all(range(250))
    assert all(
        tally[kind] for kind in ("cells", "groups", "guesses", "toss-ups", "ends", "verdicts")
    )


if __name__ == "__main__":
    asyncio.run(play_all(range(*map(int, sys.argv[1:]))))
    print(dict(tally))
