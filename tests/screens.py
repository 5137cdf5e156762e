"""A message written out as its reader sees it, for the snapshots in `__snapshots__` folders."""

from gettext import NullTranslations
from itertools import groupby

from babel.messages.pofile import read_po

from bot.chat.message import Menu
from bot.draw.tiles import Face, Mark
from bot.text import Language
from bot.text.languages import FOLDER
from tests import pictures

with (FOLDER / "template.pot").open("rb") as file:
    _ENTRIES = {(entry.context, entry.id) for entry in read_po(file)}
_FACES = {
    Face.HIDDEN: "#",
    Face.FLAG: "F",
    Face.WRONG_FLAG: "W",
    Face.MINE: "*",
    Face.EXPLODED: "X",
    0: ".",
}
_MARKS = {None: " ", "named": "'"} | {mark: mark.name[0].lower() for mark in Mark}


class _Template(NullTranslations):
    """English, but only what translators are given."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, place, message):
        assert (place, message) in _ENTRIES
        return message

    def ngettext(self, one, many, count):
        assert (None, (one, many)) in _ENTRIES
        return one if count == 1 else many


worded = Language(catalogue=_Template())


def screen(message):
    """In a picture, `'` is a cell that shows its name, and a small letter begins a mark's name."""
    parts = [worded(message.text)]
    for picture in message.picture or ():
        cells = pictures.read(picture.png)
        parts.append(f"Picture from {next(iter(cells))}: {worded(picture.alt_text)}")
        for _, row in groupby(cells, lambda name: name.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")):
            tiles = (
                f"{_FACES.get(face, face)}{_MARKS[mark]}" for face, mark in map(cells.get, row)
            )
            parts.append(" ".join(tiles).rstrip())
    parts += (" ".join(map(_control, row)) for row in message.button_rows)
    return "\n".join([*parts, f"Revision: {message.revision}" if message.revision else ""]).strip()


def _control(control):
    if isinstance(control, Menu):
        assert all(item.label and item.value for item in control.items)
        items = (
            "/".join(dict.fromkeys(filter(None, map(worded, vars(item).values()))))
            for item in control.items
        )
        many = "many" if control.pick_many else "one"
        return (
            f"<{worded(control.placeholder)} | {control.custom_id} | {many} of {' '.join(items)}>"
        )
    looks = control.emoji, worded(control.label), control.custom_id, control.colour
    return f"[{' | '.join(filter(None, (*looks, control.disabled and 'off')))}]"
