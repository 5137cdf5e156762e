"""What is kept of a try that has ended."""

from datetime import datetime
from typing import NamedTuple

from bot.game import three_bv
from bot.live.match import Match
from bot.race.luck import lucky_guesses
from bot.race.rules import points


class Score(NamedTuple):
    race_id: int
    user_id: int
    started_at: datetime
    points: int
    seconds: float
    mistakes: int
    hints: int
    lucky: int
    three_bv: int


def score_of(match: Match, race_id: int) -> Score:
    """Score a try that has ended. This can take most of a second, so call it on a worker."""
    earned = points(match)
    # Giving up quickly must not win a tie.
    seconds = max(0, (match.touched_at - match.started_at).total_seconds()) if earned else 0
    return Score(
        race_id=race_id,
        user_id=match.starter.id,
        started_at=match.started_at,
        points=earned,
        seconds=seconds,
        mistakes=match.mistakes,
        hints=match.hints,
        lucky=lucky_guesses(match) if earned else 0,
        three_bv=three_bv(match.game.board),
    )
