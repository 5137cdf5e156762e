from cogs.learn.learners import Learners
from cogs.learn.progress import Progress
from tests.learn.test_screens import STATES
from tests.store.world import ALICE, BOB, DAY


async def test_progress_is_one_row_a_person_and_comes_back_whole(world):
    learners = Learners(world.database)
    assert await learners.get(ALICE.id) is None
    assert await learners.change(BOB.id, world.now, lambda new: new) == Progress()
    for state in *STATES.values(), Progress(2, 5, 1, None, (1, 2), (1, 2)):
        assert await learners.change(ALICE.id, world.now, lambda _, state=state: state) == state
        assert await learners.change(ALICE.id, world.now, lambda same: same) == state
    assert await learners.get(BOB.id) == Progress()
    assert await world.rows("SELECT count(*) FROM learners") == [(2,)]


async def test_it_goes_on_request_or_after_a_year_unused(world):
    learners = Learners(world.database)
    for user_id, days in (1, 0), (2, 1), (3, 1):
        await learners.change(user_id, world.now + days * DAY, lambda new: new)
    await world.personal.strike(2, 41, world.now)
    await world.personal.forget(3, world.now)
    await world.personal.delete_expired(world.now + 365 * DAY)
    assert await world.rows("SELECT user_id FROM learners") == [(2,)]
