"""Released types and methods give what they always gave."""

from bot.game.notation import read_moves

from bot.live.match import Moderator, Person
from bot.live.words import words_for_moves
from bot.race.tables import Period, Standing, TimedStanding
from bot.store.races import Card, MorningCard
from tests.game.test_live import GRID
from tests.live.test_match import SHARED, refusal
from tests.store.conftest import world  # noqa: F401
from tests.store.world import ALICE, BOB, DAY, HOME


def test_a_moderator_is_a_person_who_may_end_any_game():
    assert Moderator(3, "mo") == Person(3, "mo") == (3, "mo")
    assert SHARED.give_up(Moderator(3, "mo")).game.is_over
    assert refusal(SHARED.give_up, Person(3, "mo")).startswith("Only whoever started")


def test_words_are_a_mapping_that_knows_their_order():
    words = words_for_moves()
    assert read_moves("B2 markieren", GRID, words) == read_moves("flag B2", GRID)
    assert read_moves("marcar B2", GRID, dict(words)) == read_moves("flag B2", GRID)


async def test_cards_and_standings_are_plain_tuples(world):  # noqa: F811
    world.now -= DAY
    race = await world.daily()
    await world.finish(await world.enter(Person(*ALICE[:2]), race, MorningCard(1, 2, "de")))
    await world.enter(BOB, race, Card(3, 4, "fr"))
    cards = [await world.races.card_of(race.id, each.id) for each in (ALICE, BOB)]
    assert [(type(each), *each) for each in cards] == [
        (MorningCard, 1, 2, "de"),
        (Card, 3, 4, "fr"),
    ]

    (line,) = await world.standings.leaderboard(HOME, Period.WEEK, 0, world.now)
    assert line == Standing(1, ALICE.id, "alice", 10, 1)
    assert (type(line), line.seconds) == (TimedStanding, 60)
    news = await world.standings.news(HOME, race.day + DAY, race.ends_at + DAY)
    assert news.champion == line
    assert [each.rank for each in news.recap.results] == [(-10, False, 60), (0, True, 0)]
