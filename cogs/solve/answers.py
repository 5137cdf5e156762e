"""Help with a game as messages: the answer with its buttons, the odds, and the public answer."""

from bot.advice.conditions import estimate_note, provided
from bot.advice.help import Help, help_with
from bot.chat.markdown import small_print
from bot.chat.message import Button, Message, Picture
from bot.draw.hints import area_of, hint_picture
from bot.draw.picture import Own
from bot.draw.views import faces_of, odds_picture, view_picture
from bot.game.teaching.claims import Premises
from bot.game.teaching.guesses import likely_chances
from bot.game.view import View
from bot.text import label, lines, phrase, sentences
from cogs.learn.ids import practice_row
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


def answer(view: View, key: str, own: Own | None = None) -> Message:
    """The move and its reason, on the player's `own` cells if there are any."""
    found = help_with(view)
    can_do = {"next": found.has_next, "odds": found.cell, "correct": True, "share": found.cell}
    buttons = [
        Button(text, HelpButton(action, key).custom_id)
        for action, text in _LABELS.items()
        if can_do[action]
    ]
    text = lines(found.text(_PRESS_CORRECT), _dots(found))
    return Message(text, [buttons, *practice_for(found)], marked(found, own))


def practice_for(found: Help) -> list[list[Button]]:
    if not found.loss or not found.premises:
        return []
    return practice_row(found.premises.view.position, found.loss.needed)


def after_the_move(view: View) -> View:
    found = help_with(view)
    return view.after_opening(found.hint.safe) if found.hint and found.has_next else view


def odds(view: View, own: Own | None = None) -> Message:
    found = help_with(view)
    # The figures must be those of the answer, so they rest on what it does.
    premises = (found.premises or Premises(found.view)).counted()
    view, guess = premises.view, found.hint.choice if found.hint else None
    chances, unknown = likely_chances(view), view.swayed
    chances = {cell: chances[cell] for cell in chances.keys() - unknown}
    named = [found.cell or (0, 0), *([guess.safer.cell] if guess and guess.safer else [])]
    picture = odds_picture(view, chances, named, own)
    key = sentences(
        provided(_ODDS, premises),
        phrase("My guess is underlined.") if found.cell not in view.proven.safe else "",
        phrase("The chances of the others depend on a cell that I can't make out.")
        if unknown - view.unclear
        else "",
    )
    return Message(lines(key, _small(estimate_note(view))), picture=picture)


def shared(view: View) -> Message:
    """The answer for everyone to see. It is drawn from the cells, so no screen can show in it."""
    found = help_with(view)
    return Message(lines(found.words, _dots(found)), picture=marked(found))


def _dots(found: Help) -> str:
    area = area_of(found.view.grid, [found.hint] if found.hint else [], shows_all=True)
    return small_print(_DOTS) if any(map(area.holds, found.view.opened)) else ""


def _small(note: str) -> str:
    return small_print(note) if note else ""


def marked(found: Help, own: Own | None = None) -> Picture:
    view = found.view
    if found.loss:
        return found.loss.draw(shows_all=True, own=own, faces=faces_of(view))
    if not found.hint:
        return view_picture(view, own)
    return hint_picture(view.position, found.hint, shows_all=True, own=own, faces=faces_of(view))
