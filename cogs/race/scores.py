"""Works out the points that a try earns."""

from bot.game.live import Outcome
from bot.game.matches.match import Match
from bot.store.races.results import Score
from cogs.race.luck import lucky_guesses

FULL_POINTS = 10
PENALTY = 2
LUCK_PENALTY = 1


def points(match: Match) -> int:
    if match.game.outcome is not Outcome.CLEARED:
        return 0
    return max(1, left_after_penalties(match, lucky_guesses(match)))


def left_after_penalties(match: Match, lucky: int) -> int:
    return FULL_POINTS - PENALTY * (match.mistakes + match.hints) - LUCK_PENALTY * lucky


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
    )
