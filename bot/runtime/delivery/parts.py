"""Turns a `Message` into discord.py's arguments. This is the edge where text is worded."""

import io
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

import discord
from discord import ui

from bot.chat.markdown import MAX_CHARACTERS
from bot.chat.message import Box, Button, Form, Menu, Message, Upload
from bot.text import ENGLISH, Language

# More rows than this need Components V2, where the text is a component too.
_CLASSIC_ROWS = 5
# A revision rides in a component's numeric ID. Discord numbers the others from 1.
_REVISIONS = range(1000, 2**31)

V = TypeVar("V", ui.View, ui.LayoutView)


def for_sending(message: Message, language: Language) -> dict[str, Any]:
    """The arguments for a new message. Each retry needs fresh ones, as files are read once."""
    parts = for_editing(message, language)
    parts["files"] = parts.pop("attachments")
    if ping := message.ping:
        whom = [discord.Object(ping.id)]
        parts["content"] = f"{ping.mention}\n{parts['content']}"
        parts["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=not ping.is_role and whom, roles=ping.is_role and whom
        )
    return {name: part for name, part in parts.items() if part} | {"suppress_embeds": True}


def for_editing(message: Message, language: Language) -> dict[str, Any]:
    return (message.language or language).wholly(partial(_worded, message))


def _worded(message: Message, language: Language) -> dict[str, Any]:
    files = []
    if len(language(message.text)) > MAX_CHARACTERS:  # only a faulty catalogue is so wordy
        language = ENGLISH
    for number, picture in enumerate(message.picture or ()):
        name, alt_text = f"board{number or ''}.png", language(picture.alt_text)
        files.append(discord.File(io.BytesIO(picture.png), name, description=alt_text))
    if message.is_layout or len(files) > 1 or len(message.button_rows) > _CLASSIC_ROWS:
        # Discord turns a classic message into Components V2 only if the edit empties it.
        controls = _layout(message, language, files)
        return {"content": None, "embeds": [], "view": controls, "attachments": files}
    rows = tuple(map(tuple, message.button_rows))
    # Every spoiler board has the same buttons, and building them is much of its cost.
    is_usual = message.revision is None and all(isinstance(c, Button) for row in rows for c in row)
    buttons = (
        (_usual_view if is_usual else _view)(rows, message.revision, language) if rows else None
    )
    return {"content": language(message.text), "view": buttons, "attachments": files}


def as_modal(form: Form | Upload, language: Language) -> ui.Modal:
    return language.wholly(partial(_modal, form))


def _modal(form: Form | Upload, language: Language) -> ui.Modal:
    modal = ui.Modal(title=language(form.title), custom_id=form.custom_id)
    if isinstance(form, Upload):
        upload = ui.FileUpload[ui.Modal](custom_id="file")
        modal.add_item(ui.Label(text=language(form.label), component=upload))
    else:
        for field in form.fields:
            modal.add_item(_field(field, language))
        if form.footer:
            modal.add_item(ui.TextDisplay(language(form.footer)))
    modal.stop()
    return modal


def _field(field: Box | Menu, language: Language) -> ui.Label[ui.Modal]:
    if isinstance(field, Menu):
        menu = _menu(field, language, None)
        menu.placeholder, menu.required = None, False
        return ui.Label(text=language(field.placeholder), component=menu)
    box = ui.TextInput[ui.Modal](
        custom_id=field.custom_id,
        placeholder=language(field.placeholder),
        max_length=field.max_length,
        required=field.is_required,
    )
    return ui.Label(text=language(field.label), component=box)


def submitted(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed or chosen in each field of a form, by the field's ID."""
    data: Any = interaction.data
    fields = (each["component"] for each in data["components"] if "component" in each)
    return {f["custom_id"]: f.get("value") or "".join(f.get("values") or ()) for f in fields}


def picked(interaction: discord.Interaction) -> list[str]:
    """The values of the items that were chosen from a menu."""
    data: Any = interaction.data
    return [*map(str, data.get("values", ()))]


def is_pick(interaction: discord.Interaction) -> bool:
    return "values" in (interaction.data or {})


def same_controls(shown: discord.Message) -> ui.View | ui.LayoutView:
    kind = ui.LayoutView if shown.flags.components_v2 else ui.View
    controls = kind.from_message(shown, timeout=None)
    controls.stop()
    return controls


def is_out_of_date(shown: discord.Message, revision: int) -> bool:
    """Whether the message shows another revision. One that names none is taken as current."""
    stamps = (item.id for item in controls_of(shown) if item.id and item.id in _REVISIONS)
    return any(stamp != _stamp(revision) for stamp in stamps)


def controls_of(message: discord.Message) -> list[Any]:
    return [item for row in message.components for item in getattr(row, "children", ())]


def custom_ids_of(message: discord.Message) -> list[str]:
    return [getattr(control, "custom_id", None) or "" for control in controls_of(message)]


def _stamp(revision: int) -> int:
    return _REVISIONS[revision % len(_REVISIONS)]


def _finished(controls: V, revision: int | None) -> V:
    if revision is not None:
        *_, last = controls.walk_children()
        last.id = _stamp(revision)
    # The client routes clicks by `custom_id`. Stopping a view keeps discord.py from storing it.
    controls.stop()
    return controls


def _view(
    rows: Sequence[Sequence[Button | Menu]], revision: int | None, language: Language
) -> ui.View:
    controls = ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for button in buttons:
            controls.add_item(_control(button, language, row))
    return _finished(controls, revision)


_usual_view = lru_cache(maxsize=32)(_view)


def _layout(message: Message, language: Language, files: list[discord.File]) -> ui.LayoutView:
    controls = ui.LayoutView(timeout=None)
    controls.add_item(ui.TextDisplay(language(message.text)))
    for file in files:  # in one gallery they would be shown small, side by side
        item = discord.MediaGalleryItem(file.uri, description=file.description)
        controls.add_item(ui.MediaGallery(item))
    for buttons in message.button_rows:
        controls.add_item(ui.ActionRow(*(_control(button, language) for button in buttons)))
    return _finished(controls, message.revision)


def _control(control: Button | Menu, language: Language, row: int | None = None) -> ui.Item[Any]:
    return (
        _menu(control, language, row)
        if isinstance(control, Menu)
        else _button(control, language, row)
    )


def _menu(menu: Menu, language: Language, row: int | None) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=language(item.label),
            value=item.value,
            description=language(item.description),
            emoji=item.emoji,
        )
        for item in menu.items
    ]
    return ui.Select(
        custom_id=menu.custom_id,
        placeholder=language(menu.placeholder),
        options=options,
        max_values=len(options) if menu.pick_many else 1,
        row=row,
    )


def _button(button: Button, language: Language, row: int | None) -> ui.Button[Any]:
    return ui.Button(
        style=discord.ButtonStyle[button.colour],
        label=language(button.label),
        emoji=button.emoji,
        custom_id=button.custom_id,
        disabled=button.disabled,
        row=row,
    )
