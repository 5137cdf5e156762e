"""The flags that `Match` was released with, and the functions that took them as arguments."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.game import Cell
from bot.game.live import Game
from bot.live import controls
from bot.live.display import game_screen
from bot.live.match import Match
from bot.live.modes import Mode, Solo, View
from bot.live.record import Mishap, Record, Turn
from bot.race.mode import Try
from bot.race.rules import Finish
from bot.race.scores import score_of
from bot.race.tries import try_screen
from bot.render.message import Button, Message
from bot.store import games
from bot.store.matches import save_match
from bot.store.results import record_score


class Entry(NamedTuple):
    race_id: int
    closes_at: datetime


tap = property(lambda match: match.view is View.BUTTONS)
solo = property(lambda match: isinstance(match.mode, Solo))
entry = property(lambda match: _entry_in(match.mode))
first = property(lambda match: match.record.first)


def _entry_in(mode: Mode) -> Entry | None:
    return Entry(mode.race_id, mode.closes_at) if isinstance(mode, Try) else None


def todays_fields(**given: Any) -> dict[str, Any]:
    """Turn the released arguments of `Match` into today's fields.

    `dataclasses.replace` gives today's fields too, and the released ones override them.
    """
    board, mode, record = given["game"].board, given.get("mode"), given.get("record", Record())
    is_solo, is_tap = given.pop("solo", isinstance(mode, Solo)), given.get("view") is View.BUTTONS
    entered = given.pop("entry", mode and _entry_in(mode))
    mode = Try(*entered) if entered else Solo() if is_solo else Mode()
    view = View.BUTTONS if given.pop("tap", is_tap) else mode.view_for(board)
    begun, turns = given.pop("first", record.first), given.pop("turns", record.turns)
    record = Record(begun).extended(begun or Game.begin(board), turns)
    return given | {"mode": mode, "view": view, "record": record}


def last_mishap(first: Game, turns: Sequence[Turn]) -> Mishap | None:
    return Record().extended(first, turns).mishap


def suits_a_window(match: Match) -> bool:
    return match.view is not View.BUTTONS and match.mode.view_for(match.game.board) is View.WINDOW


def play_buttons(match: Match, paging: Sequence[Button] = ()) -> list[Button]:
    leading = controls.switch_button if match.view is View.BUTTONS else controls.typing_button
    return [leading(match), *paging, *controls.hint_and_give_up(match)]


def match_message(match: Match, page: Cell | None = None, *, window: bool = False) -> Message:
    without = View.BUTTONS if match.view is View.BUTTONS else View.MENUS
    return game_screen(replace(match, view=View.WINDOW if window else without), page)


def try_message(
    match: Match,
    entry: Entry,
    now: datetime,
    page: Cell | None = None,
    *,
    window: bool = False,
    finish: Finish | None = None,
) -> Message:
    shown = replace(match, view=View.WINDOW if window else View.MENUS)
    return try_screen(shown, Try(*entry), now, page, finish)


def record_result(connection: Connection, race_id: int, match: Match) -> None:
    record_score(connection, score_of(match, race_id))


async def change(
    self: games.Games, match_id: int, now: datetime, step: Callable[[Match], Match]
) -> bool:
    """Load, play, score and save, all in one transaction. Returns whether the game changed."""

    def job(connection: Connection) -> bool:
        before = games._load(connection, match_id, now, None).as_of(now)
        if before.game.is_over or (after := step(before)) == before:
            return False
        after = replace(after, touched_at=now)
        save_match(connection, after, before)
        if isinstance(after.mode, Try) and after.game.is_over:
            record_result(connection, after.mode.race_id, after)
        return True

    return await self._database.run(job)
