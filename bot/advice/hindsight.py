"""What one gamble teaches: why that cell was a mine, and then the move to make instead."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.advice.explain import as_risk, explain, names, which_guess
from bot.advice.hints import picture_key
from bot.advice.moves import wrong_flags
from bot.chat.message import Picture
from bot.draw.groups import inks_for
from bot.draw.hints import hint_picture
from bot.draw.picture import LEGIBLE_COLUMNS
from bot.game import Cell, Position, cell_name
from bot.game.areas import Area
from bot.game.teaching.adviser import advise, proof_of_mine
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.judging import Fault, Gamble
from bot.game.view import View
from bot.text import lines, phrase, plural, sentences

_NEARBY = 4
# Of the two explanations together, to fit a message in every language.
_MOST_LINES = 13
_THE_SAFE_MOVE = phrase("**The safe move**")


class Hindsight(NamedTuple):
    text: str
    draw: Callable[..., Picture]  # which takes the options of `hint_picture`
    needed: Hint  # the reasoning that would have avoided the gamble
    better: Hint  # the move to make instead


def verdict(gamble: Gamble) -> str:
    cell, fault, guess, better = cell_name(gamble.cell), *gamble[1:]
    if fault is Fault.MINE:
        return phrase("{cell} was provably a mine.", cell=cell)
    if fault is Fault.UNSURE:
        return phrase("I can't prove that any cell was safe.")
    if fault is Fault.TANGLED:
        return phrase("The position was too tangled for me to judge {cell}.", cell=cell)
    if guess is None:
        return phrase("{cell} was a needless guess: another cell was provably safe.", cell=cell)
    values = {"cell": cell, "risk": as_risk(guess.risk)}
    if fault is Fault.NEEDLESS:
        return phrase(
            "{cell} was a needless guess, at a risk of {risk}: another cell was provably safe.",
            **values,
        )
    if better is None:
        return phrase(
            "{cell} was a forced guess, at a risk of {risk}: no cell was provably safe.", **values
        )
    if better.wins is not None and guess.wins is not None:
        return phrase(
            "No cell was provably safe, but {other} was a better guess: its chance to win was "
            "{more}, and that of {cell} was {less}.",
            other=cell_name(better.cell),
            more=as_risk(better.wins),
            cell=cell,
            less=as_risk(guess.wins),
        )
    return phrase(
        "No cell was provably safe, but {other} was a safer guess: its risk was {less}, and "
        "that of {cell} was {risk}.",
        other=cell_name(better.cell),
        less=as_risk(better.risk),
        **values,
    )


def hindsight(gamble: Gamble, view: View) -> Hindsight:
    position, total, dug = view.position, view.total or 0, gamble.cell
    if gamble.fault > Fault.NEEDLESS:
        hint = Hint(Basis.GUESS, choice=gamble.better) if gamble.better else Hint(Basis.UNKNOWN)
        picture = partial(hint_picture, position, hint, dug=dug)
        return Hindsight(_as_good_as_any(gamble, view), picture, hint, hint)
    proof = proof_of_mine(view, dug) if gamble.fault is Fault.MINE else Hint(Basis.UNKNOWN)
    if proof.basis is Basis.UNKNOWN:
        return move_instead(view, dug)

    why = lines(explain(position, proof, total), _misleading_flags(view, dug))
    wiser = replace(view, mines=position.flags | {*proof.mines})
    # Safe cells that the proof found on its way need no second proof.
    hint = Hint(Basis.UNKNOWN, safe=proof.safe) if proof.safe else _hint_near(wiser, dug)
    told = lines(why, _better(wiser.position, hint, total, proof))
    if hint.basis is Basis.UNKNOWN or not _fit_together(position, proof, hint, told):
        text = lines(why, _in_brief(hint), picture_key(proof))
        return Hindsight(text, partial(hint_picture, position, proof, dug=dug), proof, hint)
    picture = partial(hint_picture, position, proof, dug=dug, then=hint)
    return Hindsight(lines(told, picture_key(proof, hint)), picture, proof, hint)


def move_instead(view: View, dug: Cell | None = None) -> Hindsight:
    """Give the move that there was, in place of a dig."""
    position, hint = view.position, _hint_near(view, dug)
    better = _better(position, hint, view.total or 0)
    text = lines(_misleading_flags(view, dug), better, picture_key(hint))
    return Hindsight(text, partial(hint_picture, position, hint, dug=dug), hint, hint)


def _as_good_as_any(gamble: Gamble, view: View) -> str:
    if gamble.fault in (Fault.BEST, Fault.UNSURE):
        for cells in view.toss_ups:
            if gamble.cell in cells and gamble.cell not in view.swayed:
                return phrase(
                    "{cells} were a true toss-up, so each was as good a guess.", cells=names(cells)
                )
    return phrase("No other guess was clearly better.") if gamble.fault is Fault.BEST else ""


def _misleading_flags(view: View, dug: Cell | None) -> str:
    grid = view.grid
    near = grid.grow(grid.around(dug) & grid.layer(view.numbers)) if dug else 0
    is_beside = near & grid.layer(view.flags & view.proven.safe)
    return sentences(wrong_flags(view), phrase("That may have misled you.") if is_beside else "")


def _hint_near(view: View, cell: Cell | None) -> Hint:
    """Find a safe move near a cell, as that teaches more than one far away."""
    nearby = view.grid.bit(cell) if cell else 0
    for _ in range(_NEARBY):
        nearby = view.grid.grow(nearby)
    return advise(view, [[clue for clue in view.clues() if nearby >> clue.at & 1]])


def _better(position: Position, hint: Hint, total: int, *earlier: Hint) -> str:
    if hint.basis in (Basis.UNKNOWN, Basis.GUESS):
        return _in_brief(hint)
    return lines(_THE_SAFE_MOVE, explain(position, hint, total, inks_for(*earlier, hint)))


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
        return which_guess(hint.choice) if hint.choice else ""
    safe = plural(
        "{cells} was provably safe.",
        "{cells} were provably safe.",
        len(hint.safe),
        cells=names(hint.safe),
    )
    return lines(_THE_SAFE_MOVE, safe)
