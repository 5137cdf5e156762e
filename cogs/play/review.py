"""The review: each dig that was not provably safe, and what would have been better."""

from dataclasses import replace
from functools import lru_cache

from bot.advice.explain import names
from bot.advice.hindsight import hindsight, verdict
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Button, Message
from bot.game import cell_name
from bot.game.live import Game
from bot.game.matches.match import Match
from bot.game.matches.record import Chord, Digging, Turn, diggings
from bot.game.teaching.digs import Unproved, unproved_in, view_in
from bot.game.teaching.judging import Fault, Gamble, judge
from bot.game.view import View
from bot.text import label, lines, phrase, plural, sentences
from cogs.learn.ids import practice_row
from cogs.play.ids import ReviewButton
from cogs.play.names import name_of


def lesson_of(gamble: Gamble, view: View) -> Message:
    text, draw, needed, _ = hindsight(gamble, view)
    return Message(text, practice_row(view.position, needed), draw())


def why_a_chord_failed(chord: Chord | None) -> str:
    if chord is None:
        return ""
    what = phrase(
        "That was a chord on the {number} at {cell}: choosing a number that has enough flags "
        "opens all the other cells around it.",
        number=chord.number,
        cell=cell_name(chord.cell),
    )
    why = plural(
        "But the flag on {cells} was wrong.",
        "But the flags on {cells} were wrong.",
        len(chord.wrong_flags),
        cells=names(chord.wrong_flags),
    )
    return sentences(what, why)


def review(match: Match, number: int) -> Message:
    turns = unproved(match.recorded_from, match.turns)
    found = [(digging, dig) for digging, digs in turns for dig in digs]
    title = phrase("**Review**")
    is_partial = match.recorded_from != Game.begin(match.game.board)
    caveat = (
        small_print(phrase("The first moves of this game are not on record.")) if is_partial else ""
    )
    if not found:
        praise = phrase("That was flawless: every cell that was opened was provably safe.")
        return Message(
            lines(
                title,
                praise if turns else phrase("No cell was opened, so there is nothing to review."),
                caveat,
            )
        )

    number = min(number, len(found) - 1)
    digging, dig = found[number]
    board, view = match.game.board, view_in(digging.before)
    gamble = Gamble(dig.cell, Fault.TANGLED) if dig.is_tangled else judge(view, dig.cell)
    dug = {"name": name_of(match.players[digging.seat]), "cell": cell_name(gamble.cell)}
    if gamble.cell in board.mines:
        event = phrase("{name} opened {cell}, and hit a mine.", **dug)
    else:
        event = phrase("{name} opened {cell}, and got away with it.", **dug)
    chord = digging.bad_chord
    if chord and board.grid.bit(gamble.cell) & chord.mines:
        event = sentences(event, why_a_chord_failed(chord))
        view = replace(view, flags=frozenset())  # as that has named the wrong ones
    lesson = lesson_of(gamble, view)
    place = phrase("{number} of {total}", number=number + 1, total=len(found))
    text = lines(dotted(title, place), sentences(event, verdict(gamble)), lesson.text, caveat)
    buttons = [
        Button(
            label("button", "Back"),
            ReviewButton(match.id, number - 1).custom_id,
            disabled=not number,
        ),
        Button(
            label("button", "Next"),
            ReviewButton(match.id, number + 1).custom_id,
            colour="blurple",
            disabled=number == len(found) - 1,
        ),
    ]
    return Message(text, [buttons, *lesson.button_rows], lesson.picture)


@lru_cache(maxsize=16)
def unproved(first: Game, turns: tuple[Turn, ...]) -> list[tuple[Digging, list[Unproved]]]:
    """Each turn that opened cells, with those of them that were not provably safe."""
    digs = [*diggings(first, turns)]
    return [*zip(digs, unproved_in([(each.before, each.cells) for each in digs]), strict=True)]
