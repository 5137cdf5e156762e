"""Fills a store as players would, with no Discord. The board is drawn in `tests.game.test_live`."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from itertools import count
from types import SimpleNamespace

from bot.game.live import Action, Move
from bot.game.matches.modes import Mode, Solo, Try
from bot.game.matches.people import Actor, Player
from bot.runtime.workers import Workers
from bot.store import Games, PersonalData, Races, Schedules, Servers, Standings, Tries
from bot.store.races.records import Race
from bot.store.schedules import Schedule
from cogs.play.clicks import Played
from cogs.play.moves import Moves
from cogs.play.referee import Referee
from cogs.race.entry import enter
from cogs.race.referee import TryReferee
from tests.game.test_live import BOARD, START
from tests.live.test_match import match_of
from tests.logic import lucky_cell, play_typed, provable

ALICE = Actor(811111111111111111, "alice")
BOB = Actor(822222222222222222, "bob")
CAROL = Actor(833333333333333333, "carol")
WORKERS = Workers()
HOME, AWAY = 41, 42
DAY = timedelta(days=1)
HOUR = timedelta(hours=1)


def real_moves(bot, games):
    shared = Referee(bot, games)
    return Moves(bot, games, {Mode: shared, Solo: shared, Try: TryReferee(bot, games)})


async def change(games, game_id, now, step):
    """Make a move as a click does. Returns whether the game changed."""
    bot = SimpleNamespace(workers=WORKERS, clock=SimpleNamespace(now=lambda: now))
    return (
        await real_moves(bot, games).make(game_id, lambda match: Played(step(match)))
    ).has_changed


class World:
    """Its clock, `now`, starts at noon UTC on a Monday."""

    def __init__(self, database):
        self.database, self.now = database, datetime(2027, 1, 4, 12, tzinfo=UTC)
        self.games, self.races = Games(database), Races(database)
        self.servers, self.schedules = Servers(database), Schedules(database)
        self.personal, self.standings = PersonalData(database), Standings(database)
        self.tries = Tries(database)
        self.ids = count(100)

    async def rows(self, query):
        return await self.database.read(lambda db: [*map(tuple, db.execute(query))])

    async def game(self, starter, place=HOME, **changes):
        match = replace(
            match_of(START),
            id=next(self.ids),
            players=(Player(starter.id, starter.name),),
            started_at=self.now,
            touched_at=self.now,
            **changes,
        )
        await self.games.add(match, place)
        return match.id

    async def get(self, game_id):
        return await self.games.get(game_id, self.now)

    async def change(self, game_id, step, now=None):
        return await change(self.games, game_id, now or self.now, step)

    async def recap(self, place, now):
        day, ends_at, _ = await self.races.today(place, now)
        return (await self.standings.morning_news(place, day, ends_at)).recap

    async def leave_for_good(self, place):
        await self.servers.mark_absent(place, self.now)
        await self.servers.delete_absent(1, frozenset(), self.now + 7 * DAY)

    async def move(self, game_id, person, typed):
        return await self.change(game_id, lambda match: play_typed(match, person, typed))

    async def schedule(self, channel_id, place=HOME):
        return await self.schedules.set(Schedule(channel_id, place, time(9), "UTC", self.now))

    async def daily(self, place=HOME):
        day, ends_at, _ = await self.races.today(place, self.now)
        race = Race(next(self.ids), place, day, BOARD, "easy", ends_at)
        return await self.races.add(race, self.now)

    async def one_off(self, place=HOME):
        race = Race(next(self.ids), place, None, BOARD, "fair", self.now + DAY)
        return await self.races.add(race, self.now)

    async def enter(self, person, race=None):
        race = race or await self.daily()
        return await enter(self.tries, race, next(self.ids), person, self.now)

    async def finish(self, attempt, *, seconds=60, mistakes=0, hints=0, lucky=0, gives_up=False):
        person, board = Actor(attempt.starter.id, attempt.starter.name), attempt.game.board

        def step(match):
            for _ in range(hints):
                match = match.take_hint(person)
            for mine in sorted(board.mines)[:mistakes]:
                match = match.play(person, [Move(Action.DIG, mine)])
            if gives_up:
                return match.give_up(person)
            for _ in range(lucky):
                match = match.play(person, [Move(Action.DIG, lucky_cell(match.game))])
            while not match.game.is_over:
                match = match.play(person, [Move(Action.DIG, c) for c in provable(match.game)])
            return match

        await self.change(attempt.id, step, attempt.started_at + timedelta(seconds=seconds))

    async def race(self, person, place=HOME, **how):
        attempt = await self.enter(person, await self.daily(place))
        await self.finish(attempt, **how)
        return attempt
