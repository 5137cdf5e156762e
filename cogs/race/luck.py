"""What a try owed to luck. Each turn is judged by the position before it."""

from enum import StrEnum

from bot.game.matches.match import Match
from bot.game.teaching.digs import Unproved
from cogs.play.review import unproved


class Symbol(StrEnum):
    PROVED = "🟩"
    LUCKY = "🟨"
    HINT = "💡"
    MINE = "💥"


def lucky_guesses(match: Match) -> int:
    turns = unproved(match.recorded_from, match.turns)
    return sum(_is_lucky(match, dig) for _, digs in turns for dig in digs)


def story(match: Match) -> list[Symbol]:
    """A symbol for each hint, and for each turn that opened cells."""
    unplaced = [0] * (match.hints - len(match.hints_given))
    events = [(turn, Symbol.HINT) for turn in (*unplaced, *(hint[0] for hint in match.hints_given))]
    for digging, digs in unproved(match.recorded_from, match.turns):
        if digging.cells & match.game.board.layout:
            symbol = Symbol.MINE
        else:
            symbol = Symbol.LUCKY if any(_is_lucky(match, dig) for dig in digs) else Symbol.PROVED
        events.append((digging.number, symbol))
    return [symbol for _, symbol in sorted(events, key=lambda event: event[0])]


def _is_lucky(match: Match, dig: Unproved) -> bool:
    board = match.game.board
    return not dig.is_tangled and bool(board.safe & board.grid.bit(dig.cell))
