"""What a try owed to luck. Each turn is judged by the position before it."""

from enum import StrEnum

from bot.game.matches.match import Match
from bot.game.teaching.judging import Fault, Gamble
from cogs.play.review import judged


class Symbol(StrEnum):
    PROVED = "🟩"
    LUCKY = "🟨"
    HINT = "💡"
    MINE = "💥"


def lucky_guesses(match: Match) -> int:
    turns = judged(match.recorded_from, match.turns)
    return sum(_is_lucky(match, gamble) for _, gambles in turns for gamble in gambles)


def story(match: Match) -> list[Symbol]:
    """A symbol for each hint, and for each turn that opened cells."""
    unplaced = [0] * (match.hints - len(match.hints_given))
    events = [(turn, Symbol.HINT) for turn in (*unplaced, *(hint[0] for hint in match.hints_given))]
    for digging, gambles in judged(match.recorded_from, match.turns):
        if digging.cells & match.game.board.layout:
            symbol = Symbol.MINE
        else:
            symbol = Symbol.LUCKY if any(_is_lucky(match, g) for g in gambles) else Symbol.PROVED
        events.append((digging.number, symbol))
    return [symbol for _, symbol in sorted(events, key=lambda event: event[0])]


def _is_lucky(match: Match, gamble: Gamble) -> bool:
    board = match.game.board
    return gamble.fault is not Fault.UNKNOWN and bool(board.safe & board.grid.bit(gamble.cell))
