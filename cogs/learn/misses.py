"""What a wrong tap teaches: why that cell was not provably safe, and then the answer."""

from dataclasses import replace

from bot.advice.explain import explain, names
from bot.advice.hints import picture_key
from bot.advice.lessons import idea_of
from bot.chat.message import Message
from bot.draw.groups import inks_for
from bot.draw.hints import hint_picture
from bot.draw.picture import draw, position_picture, seen_faces
from bot.draw.tiles import Mark
from bot.game import Cell, cell_name
from bot.game.areas import Area
from bot.game.puzzles.answers import explanation, layout_with_a_mine_at
from bot.game.puzzles.puzzle import Puzzle
from bot.game.teaching.hints import why_a_mine
from bot.text import lines, phrase, plural, sentences

_THE_ANSWER = phrase("**The answer**, in the last picture")


def after_a_miss(puzzle: Puzzle, cell: Cell) -> Message:
    """Explain a wrong pick and the right answer, with no reasoning given twice."""
    position = puzzle.position
    hint = explanation(puzzle, mine=position.grid.bit(cell))
    if hint.lesson and cell in hint.mines:
        heading = phrase("❌ **{cell} is a mine.**", cell=cell_name(cell))
        picture = hint_picture(position, hint, dug=cell, area=Area.whole(position.grid))
        return Message(lines(heading, explain(position, hint, 0)), picture=picture)
    wrong = why_not(puzzle, cell)
    right = _after_its_proof(puzzle, cell) if cell in puzzle.analysis.mines else the_answer(puzzle)
    first, *more = (each.picture for each in (wrong, right) if each.picture)
    return Message(lines(wrong.text, right.text), picture=first.followed_by(*more))


def _after_its_proof(puzzle: Puzzle, mine: Cell) -> Message:
    """The answer, which takes for known what the proof of that mine has found."""
    position, left = puzzle.position, puzzle.mines_left
    proof = why_a_mine(position, puzzle.total or 0, mine)
    known = replace(position, flags=position.flags | {*proof.mines})
    wiser = Puzzle.of(known, left and left - len(proof.mines))
    hint = explanation(wiser)
    would_repeat = proof.safe or inks_for(proof).keys() & inks_for(hint).keys()
    if not would_repeat and {*hint.safe} == puzzle.analysis.safe:
        return the_answer(wiser)
    safe = position.grid.cells(puzzle.safe)
    text = lines(_THE_ANSWER, phrase("Provably safe: {cells}", cells=names(safe)), idea_of(puzzle))
    return Message(text, picture=position_picture(known, safe))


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
    text = lines(_THE_ANSWER, explain(position, hint, puzzle.total or 0))
    return Message(text, picture=hint_picture(position, hint, area=Area.whole(position.grid)))
