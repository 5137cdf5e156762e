"""What one gamble teaches: why that cell was a mine, and then the move to make instead."""

from dataclasses import replace

from bot.advice.explain import explain, names, which_guess
from bot.advice.hints import picture_key
from bot.chat.message import Button, Message
from bot.draw.groups import inks_for
from bot.draw.picture import LEGIBLE_COLUMNS, hint_picture
from bot.game import Cell, Position
from bot.game.areas import Area
from bot.game.puzzles.kinds import kind_needed
from bot.game.teaching.adviser import advise
from bot.game.teaching.hints import Basis, Hint, why_a_mine
from bot.game.teaching.judging import Fault, Gamble
from bot.game.view import View
from bot.text import label, lines, phrase, plural
from cogs.learn.ids import LessonButton

_NEARBY = 4
# Of the two explanations together, to fit a message in every language.
_MOST_LINES = 13
_THE_SAFE_MOVE = phrase("**The safe move**")


def lesson_of(gamble: Gamble, position: Position, total: int) -> Message:
    is_mine = gamble.fault is Fault.CERTAIN_MINE
    proof = why_a_mine(position, total, gamble.cell) if is_mine else Hint(Basis.UNKNOWN)
    if proof.basis is Basis.UNKNOWN:
        hint = _hint_near(position, total, gamble.cell)
        text = lines(_better(position, hint, total, gamble.cell), picture_key(hint))
        return Message(
            text, _practice(position, hint), hint_picture(position, hint, dug=gamble.cell)
        )

    why, practice = explain(position, proof, total), _practice(position, proof)
    wiser = replace(position, flags=position.flags | {*proof.mines})
    # Safe cells that the proof found on its way need no second proof.
    hint = (
        Hint(Basis.UNKNOWN, safe=proof.safe)
        if proof.safe
        else _hint_near(wiser, total, gamble.cell)
    )
    told = lines(why, _better(wiser, hint, total, gamble.cell, proof))
    if hint.basis is Basis.UNKNOWN or not _fit_together(position, proof, hint, told):
        text = lines(why, _in_brief(hint), picture_key(proof))
        return Message(text, practice, hint_picture(position, proof, dug=gamble.cell))
    picture = hint_picture(position, proof, dug=gamble.cell, then=hint)
    return Message(lines(told, picture_key(proof, hint)), practice, picture)


def _practice(position: Position, needed: Hint) -> list[list[Button]]:
    if (kind := kind_needed(position, needed)) is None:
        return []
    lesson = LessonButton("practise", kind.value)
    return [[Button(label("button", "Practise this"), lesson.custom_id, colour="green")]]


def _hint_near(position: Position, total: int, cell: Cell) -> Hint:
    """Find a safe move near a cell, as that teaches more than one far away."""
    grid = position.grid
    nearby = grid.bit(cell)
    for _ in range(_NEARBY):
        nearby = grid.grow(nearby)
    focus = [clue for clue in position.clues() if nearby >> clue.at & 1]
    return advise(View.of(position, total), [focus]).hint


def _better(position: Position, hint: Hint, total: int, dug: Cell, *earlier: Hint) -> str:
    if hint.basis is Basis.UNKNOWN:
        return ""
    if hint.basis is not Basis.GUESS:
        return lines(_THE_SAFE_MOVE, explain(position, hint, total, inks_for(*earlier, hint)))
    return phrase("It was the best guess.") if dug in hint.guess else which_guess(hint)


def _fit_together(position: Position, proof: Hint, hint: Hint, told: str) -> bool:
    """Whether one picture and one message can hold both explanations without confusion."""
    cells = [
        c for each in (proof, hint) for c in (*each.numbers, *each.safe, *each.mines, *each.guess)
    ]
    return (
        not any(each.lesson and each.lesson.case for each in (proof, hint))
        and len(told.splitlines()) <= _MOST_LINES
        and len(Area.around(position.grid, cells).columns) <= LEGIBLE_COLUMNS - 2
    )


def _in_brief(hint: Hint) -> str:
    if not hint.safe:
        return which_guess(hint) if hint.guess else ""
    safe = plural(
        "{cells} was provably safe.",
        "{cells} were provably safe.",
        len(hint.safe),
        cells=names(hint.safe),
    )
    return lines(_THE_SAFE_MOVE, safe)
