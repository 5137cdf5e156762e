"""Works out what a player can prove, and the best guess. This code never sees the mines."""

from bot.game.solving.budget import BETWEEN_STRETCHES, Budget, OutOfWork
from bot.game.solving.clues import (
    Clue,
    Settled,
    independent_parts,
    reach,
    settled_by_one,
    simplify,
)
from bot.game.solving.conflicts import conflict_among
from bot.game.solving.estimates import estimated_chances
from bot.game.solving.guess import Guesser, best_guess
from bot.game.solving.proof import Proof, fewest_clues, shortest_proof
from bot.game.solving.solver import (
    Analysis,
    Position,
    analyse,
    census,
    certainties,
    mine_chances,
    only_count,
    settle,
)
from bot.game.solving.sweep import Sweep
from bot.game.solving.toss_ups import toss_ups

__all__ = [
    "BETWEEN_STRETCHES",
    "Analysis",
    "Budget",
    "Clue",
    "Guesser",
    "OutOfWork",
    "Position",
    "Proof",
    "Settled",
    "Sweep",
    "analyse",
    "best_guess",
    "census",
    "certainties",
    "conflict_among",
    "estimated_chances",
    "fewest_clues",
    "independent_parts",
    "mine_chances",
    "only_count",
    "reach",
    "settle",
    "settled_by_one",
    "shortest_proof",
    "simplify",
    "toss_ups",
]
