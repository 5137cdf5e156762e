"""What one gamble teaches: why that cell was a mine, and then the move to make instead."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.advice.explain import as_risk, explain, names, which_guess
from bot.advice.hints import picture_key
from bot.chat.markdown import small_print
from bot.chat.message import Picture
from bot.draw.groups import inks_for
from bot.draw.picture import LEGIBLE_COLUMNS, hint_picture
from bot.game import Cell, Position, cell_name
from bot.game.areas import Area
from bot.game.teaching.adviser import advise, proof_of_mine
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.judging import Fault, Gamble, gamble_on
from bot.game.teaching.suggestions import Suggestion, suggest
from bot.game.view import View
from bot.text import lines, phrase, plural

_NEARBY = 4
# Of the two explanations together, to fit a message in every language.
_MOST_LINES = 13
_LAST_TAP = phrase("I take it that you opened no other cell after the mine.")
_THE_SAFE_MOVE = phrase("**The safe move**")


class Hindsight(NamedTuple):
    text: str
    draw: Callable[..., Picture]  # which takes the options of `hint_picture`
    needed: Hint  # the reasoning that would have avoided the gamble
    better: Hint  # the move to make instead


def verdict(gamble: Gamble) -> str:
    values = {"cell": cell_name(gamble.cell), "risk": as_risk(gamble.risk)}
    if gamble.fault is Fault.CERTAIN_MINE:
        return phrase("{cell} was provably a mine.", **values)
    if gamble.fault is Fault.NEEDLESS_GUESS:
        return phrase(
            "{cell} was a needless guess, at a risk of {risk}: another cell was provably safe.",
            **values,
        )
    if gamble.safer:
        return phrase(
            "No cell was provably safe, but {other} was a safer guess: its risk was {less}, and "
            "that of {cell} was {risk}.",
            other=cell_name(gamble.safer[0]),
            less=as_risk(gamble.safer[1]),
            **values,
        )
    if gamble.fault is Fault.FORCED_GUESS:
        return phrase(
            "{cell} was a forced guess, at a risk of {risk}: no cell was provably safe.", **values
        )
    return phrase("The position was too tangled for me to judge {cell}.", **values)


def hindsight(gamble: Gamble, view: View) -> Hindsight:
    position, total, dug = view.position, view.total or 0, gamble.cell
    is_mine = gamble.fault is Fault.CERTAIN_MINE
    proof = proof_of_mine(view, dug) if is_mine else Hint(Basis.UNKNOWN)
    if proof.basis is Basis.UNKNOWN:
        hint = _hint_near(view, dug)
        text = lines(_better(position, hint, total, dug), picture_key(hint))
        return Hindsight(text, partial(hint_picture, position, hint, dug=dug), hint, hint)

    why = explain(position, proof, total)
    wiser = replace(view, mines=position.flags | {*proof.mines})
    # Safe cells that the proof found on its way need no second proof.
    hint = Hint(Basis.UNKNOWN, safe=proof.safe) if proof.safe else _hint_near(wiser, dug)
    told = lines(why, _better(wiser.position, hint, total, dug, proof))
    if hint.basis is Basis.UNKNOWN or not _fit_together(position, proof, hint, told):
        text = lines(why, _in_brief(hint), picture_key(proof))
        return Hindsight(text, partial(hint_picture, position, proof, dug=dug), proof, hint)
    picture = partial(hint_picture, position, proof, dug=dug, then=hint)
    return Hindsight(lines(told, picture_key(proof, hint)), picture, proof, hint)


def why_lost(view: View, move: Suggestion) -> Hindsight:
    """Judge the position before a mine went off. The `move` is the best that it had."""
    title = phrase("**Just before the mine went off**")
    note = small_print(_LAST_TAP) if view.is_spoiler else ""
    if view.fatal and view.fatal not in view.proven.safe:
        gamble = gamble_on(view, view.fatal)
        found = hindsight(gamble, view)
        return found._replace(text=lines(title, verdict(gamble), found.text, note))
    hint = _plainly(move)
    finding = (
        phrase("I can't tell which mine it was, but there was a safe move.")
        if hint.safe
        else phrase("I can't tell which mine it was, and I find no safe move.")
    )
    better = _better(view.position, hint, view.total or 0, None)
    text = lines(title, finding, better, picture_key(hint), note)
    return Hindsight(text, partial(hint_picture, view.position, hint), hint, hint)


def _plainly(move: Suggestion) -> Hint:
    """A move that is safe only on some condition becomes a plain guess."""
    if move.chance and move.advice.hint.safe:
        return Hint(Basis.GUESS, guess=(move.cell,), risk=move.chance)
    return move.advice.hint


def _hint_near(view: View, cell: Cell) -> Hint:
    """Find a safe move near a cell, as that teaches more than one far away."""
    grid = view.grid
    nearby = grid.bit(cell)
    for _ in range(_NEARBY):
        nearby = grid.grow(nearby)
    focus = [clue for clue in view.clues() if nearby >> clue.at & 1]
    hint = advise(view, [focus]).hint if view.is_whole else Hint(Basis.UNKNOWN)
    if hint.basis is Basis.UNKNOWN and (move := suggest(view)):
        return _plainly(move)
    return hint


def _better(position: Position, hint: Hint, total: int, dug: Cell | None, *earlier: Hint) -> str:
    if hint.basis is Basis.UNKNOWN:
        return _in_brief(hint)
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
