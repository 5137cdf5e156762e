"""Help with a game as messages: the answer with its buttons, the odds, and the public answer."""

from collections.abc import Mapping

from PIL import Image

from bot.advice.conditions import estimate_note, provided
from bot.advice.help import Help, help_with
from bot.chat.markdown import small_print
from bot.chat.message import Button, Message, Picture
from bot.draw.hints import located_hint_picture
from bot.draw.views import faces_of, odds_picture, view_picture
from bot.game import Cell
from bot.game.areas import LONGEST_SIDE, Area
from bot.game.teaching.claims import Premises
from bot.game.teaching.guesses import likely_chances
from bot.game.view import View
from bot.text import label, lines, phrase, sentences
from cogs.solve.ids import Action, HelpButton

_PRESS_CORRECT = phrase("Press **Correct** to tell me more.")
_DOTS = phrase("A dot is a cell that I told you to open.")
_ODDS = phrase(
    "A tick is a safe cell, a cross is a mine, and each figure is that cell's chance of a mine."
)
_LABELS: dict[Action, str] = {
    "next": label("button", "Next"),
    # Translators: shows each cell's chance of a mine.
    "odds": label("button", "Odds"),
    # Translators: the verb. It opens a form to put right what the bot read.
    "correct": label("button", "Correct"),
    "share": label("button", "Share"),
}


def answer(view: View, key: str, own: Mapping[Cell, Image.Image] | None = None) -> Message:
    """The move comes first, on the player's `own` cells if any, and then what was read."""
    found = help_with(view)
    can_do = {"next": found.has_next, "odds": found.cell, "correct": True, "share": found.cell}
    buttons = [
        Button(text, HelpButton(action, key).custom_id)
        for action, text in _LABELS.items()
        if can_do[action]
    ]
    is_in_part = max(view.grid.width, view.grid.height) > LONGEST_SIDE
    read = [view_picture(view)] if found.hint and (own or is_in_part) else []
    text = lines(found.text(_PRESS_CORRECT), small_print(_DOTS) if view.opened else "")
    picture = marked(found, own)
    return Message(text, [buttons], picture.followed_by(*read))


def after_the_move(view: View) -> View:
    found = help_with(view)
    return view.after_opening(found.hint.safe) if found.hint and found.has_next else view


def odds(view: View) -> Message:
    found = help_with(view)
    chances, unknown = likely_chances(found.view), found.view.swayed
    chances = {cell: chances[cell] for cell in chances.keys() - unknown}
    picture = odds_picture(found.view, chances, found.cell or (0, 0))
    is_a_guess = found.cell not in found.view.proven.safe
    key = sentences(
        provided(_ODDS, Premises(found.view).counted()),
        phrase("My guess is underlined.") if is_a_guess else "",
        phrase("The chances of the others depend on a cell that I can't make out.")
        if unknown - view.unclear
        else "",
    )
    return Message(lines(key, _small(estimate_note(found.view))), picture=picture)


def shared(view: View) -> Message:
    """The answer for everyone to see. It is drawn from the cells, so no screen can show in it."""
    found = help_with(view)
    text = lines(found.words, small_print(_DOTS) if view.opened else "")
    return Message(text, picture=marked(found))


def _small(note: str) -> str:
    return small_print(note) if note else ""


def marked(found: Help, own: Mapping[Cell, Image.Image] | None = None) -> Picture:
    view = found.view
    if found.loss:
        is_small = max(view.grid.width, view.grid.height) <= LONGEST_SIDE
        area = Area.whole(view.grid) if is_small else None
        return found.loss.draw(area=area, has_map=not is_small, own=own)
    if not found.hint:
        return view_picture(view)
    return located_hint_picture(view.position, found.hint, own, faces_of(view))
