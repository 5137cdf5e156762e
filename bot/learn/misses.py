"""What a wrong tap teaches: why that cell was not provably safe, and then the answer."""

from bot.game import Cell, cell_name
from bot.game.areas import Area
from bot.game.puzzles.answers import explanation, layout_with_a_mine_at
from bot.game.puzzles.puzzle import Puzzle
from bot.game.teaching.hints import why_a_mine
from bot.render.explain import explain, names
from bot.render.hints import picture_key
from bot.render.message import Message
from bot.render.picture import draw, hint_picture, seen_faces
from bot.render.tiles import Mark
from bot.text import lines, phrase, plural, sentences


def why_not(puzzle: Puzzle, cell: Cell) -> Message:
    position, total, name = puzzle.position, puzzle.total or 0, cell_name(cell)
    if cell in puzzle.analysis.mines:
        proof = why_a_mine(position, total, cell)
        heading = phrase("❌ **{cell} is a mine**, as the first picture shows.", cell=name)
        picture = hint_picture(position, proof, dug=cell, area=Area.whole(position.grid))
        return Message(
            lines(heading, explain(position, proof, total), picture_key(proof)), picture=picture
        )

    mines = position.grid.cells(layout_with_a_mine_at(puzzle, cell))
    heading = phrase("❌ **{cell} could be a mine.**", cell=name)
    layout = plural(
        "With a mine at {cells}, as in the first picture, everything would still add up.",
        "With mines at {cells}, as in the first picture, everything would still add up.",
        len(mines),
        cells=names(mines),
    )
    marks = dict.fromkeys(mines, Mark.WOULD_BE_MINE) | {cell: Mark.SUPPOSED_MINE}
    picture = draw(position.width, position.height, seen_faces(position), marks, layout)
    return Message(sentences(heading, layout), picture=picture)


def the_answer(puzzle: Puzzle) -> Message:
    position, hint = puzzle.position, explanation(puzzle)
    text = lines(
        phrase("**The answer**, in the second picture"), explain(position, hint, puzzle.total or 0)
    )
    return Message(text, picture=hint_picture(position, hint, area=Area.whole(position.grid)))
