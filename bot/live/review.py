"""The review: each dig that was not provably safe, and what would have been better."""

import contextlib
from functools import lru_cache

from bot.game import Cell, OutOfWork, Position, cell_name
from bot.game.hints import Basis, Hint, hint_for, hint_from
from bot.game.judging import Fault, Gamble, gambles_in, seen_in
from bot.game.live import Game
from bot.live.ids import ReviewButton
from bot.live.match import Match
from bot.live.record import Digging, Turn, diggings
from bot.render.explain import advise, as_risk, explain
from bot.render.markdown import dotted, small_print
from bot.render.message import Button, Message
from bot.render.picture import hint_picture
from bot.text import label, lines, phrase, sentences

_NEARBY = 4


def verdict(gamble: Gamble) -> str:
    values = {"cell": cell_name(gamble.cell), "risk": as_risk(gamble.risk)}
    if gamble.fault is Fault.CERTAIN_MINE:
        return phrase("{cell} was provably a mine.", **values)
    if gamble.fault is Fault.NEEDLESS_GUESS:
        return phrase(
            "{cell} was a needless guess, at a risk of {risk}: another cell was provably safe.",
            **values,
        )
    if gamble.fault is Fault.FORCED_GUESS:
        return phrase(
            "{cell} was a forced guess, at a risk of {risk}: no cell was certain.", **values
        )
    return phrase("The position was too tangled for me to judge {cell}.", **values)


def review(match: Match, number: int) -> Message:
    found = _gambles(match.recorded_from, match.turns)
    title = phrase("**Review**")
    is_partial = match.recorded_from != Game.begin(match.game.board)
    caveat = (
        small_print(phrase("The first moves of this game are not on record.")) if is_partial else ""
    )
    if not found:
        praise = phrase("That was flawless: every dig was provably safe.")
        has_digs = any(diggings(match.recorded_from, match.turns))
        return Message(
            lines(title, praise if has_digs else phrase("There is no dig to review."), caveat)
        )

    number = min(number, len(found) - 1)
    digging, gamble = found[number]
    position, total = seen_in(digging.before), match.game.board.mine_count
    dug = {"name": match.players[digging.seat].shown, "cell": cell_name(gamble.cell)}
    if gamble.cell in match.game.board.mines:
        event = phrase("{name} dug {cell}, and hit a mine.", **dug)
    else:
        event = phrase("{name} dug {cell}, and got away with it.", **dug)
    hint = _hint_near(position, total, gamble.cell)
    better = _better(position, hint, total, gamble.cell)
    place = phrase("{number} of {total}", number=number + 1, total=len(found))
    text = lines(dotted(title, place), sentences(event, verdict(gamble)), better, caveat)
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
    return Message(text, [buttons], hint_picture(position, hint, dug=gamble.cell))


@lru_cache(maxsize=16)
def _gambles(first: Game, turns: tuple[Turn, ...]) -> list[tuple[Digging, Gamble]]:
    digs = [*diggings(first, turns)]
    found = gambles_in([(each.before, each.cells) for each in digs])
    return [(each, gamble) for each, its in zip(digs, found, strict=True) for gamble in its]


def _hint_near(position: Position, total: int, cell: Cell) -> Hint:
    """A safe move close to where the player was looking teaches more than one far away."""
    grid = position.grid
    nearby = grid.bit(cell)
    for _ in range(_NEARBY):
        nearby = grid.grow(nearby)
    with contextlib.suppress(OutOfWork):
        if hint := hint_from(position, [c for c in position.clues() if nearby >> c.at & 1]):
            return hint
    return hint_for(position, total, of_safety=True)


def _better(position: Position, hint: Hint, total: int, dug: Cell) -> str:
    if hint.basis is Basis.UNKNOWN:
        return ""
    if hint.basis is not Basis.GUESS:
        return lines(phrase("**The safe move**"), explain(position, hint, total))
    return phrase("It was the best guess.") if dug in hint.guess else advise(hint)
