"""Deals boards that logic can clear, and grades any board. This code knows the mines."""

from bot.game.dealing.deduction import Deduction
from bot.game.dealing.evil import EVIL_STEPS, hard_steps, hard_steps_from, is_evil
from bot.game.dealing.generator import LOGICS, NoSuchBoard, generate
from bot.game.dealing.grading import easiest_blank, easiest_start, grade, grade_from
from bot.game.dealing.scatter import scatter

__all__ = [
    "EVIL_STEPS",
    "LOGICS",
    "Deduction",
    "NoSuchBoard",
    "easiest_blank",
    "easiest_start",
    "generate",
    "grade",
    "grade_from",
    "hard_steps",
    "hard_steps_from",
    "is_evil",
    "scatter",
]
