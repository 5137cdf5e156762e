"""Turns a `Message` into discord.py's arguments."""

import io
from typing import Any

import discord
from discord import ui

from bot.render.message import Button, Form, Message

# More rows than this need Components V2, where the text is a component too.
_CLASSIC_ROWS = 5


def for_sending(message: Message) -> dict[str, Any]:
    """Build these anew for each try, as a file can be read only once."""
    parts = for_editing(message)
    parts["files"] = parts.pop("attachments")
    return {name: part for name, part in parts.items() if part} | {"suppress_embeds": True}


def for_editing(message: Message) -> dict[str, Any]:
    files = []
    if picture := message.picture:
        files.append(
            discord.File(io.BytesIO(picture.png), "board.png", description=picture.alt_text)
        )
    if len(message.button_rows) > _CLASSIC_ROWS:
        return {"view": _layout(message), "attachments": files}
    view = _view(message) if message.button_rows else None
    return {"content": message.text, "view": view, "attachments": files}


def as_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.custom_id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", placeholder=form.placeholder, max_length=form.max_length
    )
    modal.add_item(ui.Label(text=form.label, component=box))
    modal.stop()
    return modal


def submitted_text(interaction: discord.Interaction) -> str:
    data: Any = interaction.data
    return str(data["components"][0]["component"]["value"])


# The client routes clicks by `custom_id`. Stopping a view keeps discord.py from storing it.
def _view(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    for row, buttons in enumerate(message.button_rows):
        for button in buttons:
            view.add_item(_button(button, row))
    view.stop()
    return view


def _layout(message: Message) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(message.text))
    for buttons in message.button_rows:
        view.add_item(ui.ActionRow(*map(_button, buttons)))
    view.stop()
    return view


def _button(button: Button, row: int | None = None) -> ui.Button[Any]:
    return ui.Button(
        style=discord.ButtonStyle[button.colour],
        label=button.label,
        emoji=button.emoji,
        custom_id=button.custom_id,
        disabled=button.disabled,
        row=row,
    )
