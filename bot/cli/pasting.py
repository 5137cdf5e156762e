"""A puzzle as text for any chat, with its answer under spoilers."""

from bot.advice import lessons
from bot.chat.markdown import ZERO_WIDTH_SPACE, small_print, spoiler
from bot.chat.spoilers import NUMBERS, Style
from bot.game import Cell
from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.puzzle import Puzzle
from bot.text import lines, phrase

_KEY = phrase(
    "Under a spoiler, ✅ is provably safe, 💣 is provably a mine, and ❓ could be either."
)


def to_paste(puzzle: Puzzle, kind: Kind) -> str:
    position, known = puzzle.position, puzzle.analysis

    def shown(cell: Cell) -> str:
        if cell in position.numbers:
            return NUMBERS[Style.EMOJI][position.numbers[cell]]
        if cell in position.flags:
            return "🚩"
        return spoiler("✅" if cell in known.safe else "💣" if cell in known.mines else "❓")

    columns = range(position.width)
    rows = (ZERO_WIDTH_SPACE.join(shown((x, y)) for x in columns) for y in range(position.height))
    heading = lessons.title(kind), lessons.task(puzzle), lessons.mines_left(puzzle)
    return lines(*heading, *rows, small_print(_KEY))
