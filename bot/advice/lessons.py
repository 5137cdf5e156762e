"""What each lesson says. The texts point at the marks in their example's picture."""

from typing import NamedTuple

from bot.chat.markdown import dotted
from bot.game.puzzles.kinds import Kind, kind_of, patterns_in
from bot.game.puzzles.puzzle import Puzzle
from bot.game.teaching.patterns import WALLS
from bot.text import joined, label, lines, listed, phrase, plural

LESSONS = len(Kind)
MIX = LESSONS + 1


class Lesson(NamedTuple):
    name: str
    example: Puzzle
    text: str


COURSE = {
    Kind.ONE_NUMBER: Lesson(
        label("menu", "One number"),
        Puzzle("01../011."),
        lines(
            phrase(
                "**The rules:** Some hidden cells are mines, and you win by opening all the "
                "others. A number says how many of the cells that touch it, corners too, are mines."
            ),
            phrase("**Step 1:** The 1 at B1 touches only one hidden cell, C1, so that is a mine."),
            phrase(
                "**Step 2:** The 1 at C2 touches that mine too, so its other hidden cells are safe."
            ),
        ),
    ),
    Kind.ONE_ONE: Lesson(
        label("menu", "The 1-1"),
        Puzzle("..../11.."),
        phrase(
            "The left 1 has its mine somewhere in the blue outline. The right 1 touches that whole "
            "outline, so the same mine is its own, and its other cells are safe."
        ),
    ),
    Kind.ONE_TWO: Lesson(
        label("menu", "The 1-2"),
        Puzzle("...../.122."),
        phrase(
            "The 1 allows only one mine in the blue outline, so the ringed 2 has its second mine "
            "outside it. The 2's first mine is then in the outline. That is the 1's mine too, so "
            "the 1's other cells are safe."
        ),
    ),
    Kind.WALL: Lesson(
        # Translators: straight lines of numbers with hidden cells on one side.
        label("menu", "Walls"),
        Puzzle("...../11211/00000"),
        lines(
            phrase(
                "A wall is a straight line of numbers with hidden cells on just one side. Beside "
                "1-2-1 the mines face the 1s, and beside 1-2-2-1 they face the 2s. Those numbers' "
                "other cells are safe."
            ),
            phrase(
                "**Why:** Each end of the wall is a 1-2. The 1 at B2 allows only one mine in the "
                "blue outline, so the 2 has its other mine at D1. The 1 at D2 gives B1 in the same "
                "way, and then both 1s have their mines."
            ),
        ),
    ),
    Kind.KNOWN_MINES: Lesson(
        label("menu", "Known mines"),
        Puzzle("..../12F."),
        phrase(
            "A flag is a mine that is already known, so take it off each number that it touches. "
            "This 2 needs just one more mine, which makes the ringed pair a 1-1."
        ),
    ),
    Kind.TWO_STEPS: Lesson(
        label("menu", "Two steps"),
        Puzzle("..../.221/.100"),
        phrase(
            "What one pair of numbers proves can unlock another pair. The 1-2 under the blue "
            "outline shows that B1 is a mine. The 2 at B2 then needs just one more, so it makes a "
            "1-1 with the 1 at B3."
        ),
    ),
    Kind.CHAIN: Lesson(
        # Translators: reasoning that runs through three numbers or more.
        label("menu", "Chains"),
        Puzzle(".../12./01."),
        phrase(
            "Sometimes no two numbers prove anything, but three or more do. Each 1 puts a mine in "
            "one of the outlines. The 2 touches both outlines, so it has all its mines, and its "
            "last cell is safe."
        ),
    ),
    Kind.COUNTING: Lesson(
        # Translators: counting the mines that are left.
        label("menu", "Counting"),
        Puzzle("1..../....1=2"),
        phrase(
            "When the numbers prove nothing, count the mines that are left. Here 2 are left, and "
            "each outline holds one. That leaves none for any other cell."
        ),
    ),
}
MIX_NAME = label("menu", "Endless mix")
_IDEAS = {
    Kind.ONE_NUMBER: phrase("One number at a time was enough."),
    Kind.TWO_STEPS: phrase("That took two steps: one pair of numbers, and then another."),
    Kind.CHAIN: phrase("That was a chain of three numbers or more."),
    Kind.COUNTING: phrase("That took counting the mines that were left."),
}


def title(lesson: int) -> str:
    if lesson == MIX:
        return joined("", ["**", MIX_NAME, "**"])
    place = phrase("**Lesson {number} of {total}**", number=lesson, total=LESSONS)
    return dotted(place, COURSE[Kind(lesson)].name)


def task(puzzle: Puzzle) -> str:
    return plural(
        "Tap the one cell that is provably safe.",
        "Tap all {count} cells that are provably safe.",
        puzzle.safe.bit_count(),
    )


def mines_left(puzzle: Puzzle) -> str:
    return (
        "" if puzzle.mines_left is None else phrase("Mines left: {mines}", mines=puzzle.mines_left)
    )


def idea_of(puzzle: Puzzle) -> str:
    """Name the pattern or idea that solves a puzzle."""
    if (kind := kind_of(puzzle)) in _IDEAS:
        return _IDEAS[kind]
    names = sorted({pattern.name for pattern in patterns_in(puzzle.position)})
    own = {Kind.ONE_ONE: ["1-1"], Kind.ONE_TWO: ["1-2"]}.get(kind) if kind else None
    shown = listed(own or [name for name in names if name in WALLS] or names)
    if kind is Kind.KNOWN_MINES:
        return phrase("The pattern, with the known mines taken off: **{names}**.", names=shown)
    return phrase("The pattern: **{names}**.", names=shown) if names else ""
