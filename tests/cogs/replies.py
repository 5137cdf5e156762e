"""Sets up simcord's world, and reads its results."""

import sqlite3
from contextlib import closing

import discord


def messages(result):
    return [message for message in (result.response, *result.followups) if message]


def shown(message):
    """Its text, which in Components V2 is the first component."""
    return message.content or message.components[0]["content"]


def texts(result):
    return [shown(message) for message in messages(result)]


def public(channel):
    return [message for message in channel.history() if not message.flags.ephemeral]


def pings(env):
    """Each mention that a request has let Discord notify."""
    bodies = [request.json for request in env.http_requests if isinstance(request.json, dict)]
    allowed = [body.get("data", body).get("allowed_mentions") or {} for body in bodies]
    assert not any(each.get("parse") for each in allowed)
    return [
        int(id_) for each in allowed for id_ in (*each.get("users", ()), *each.get("roles", ()))
    ]


def private_text(result):
    """The text of a reply that must be one private message."""
    (message,) = messages(result)
    assert message.ephemeral
    return shown(message)


def _controls(message, kind):
    rows = [row for row in message.components if row["type"] == 1]
    return [control for row in rows for control in row["components"] if control["type"] == kind]


def buttons(message):
    return _controls(message, 2)


def menus(message):
    return _controls(message, 3)


def labels(message):
    return [button.get("label") for button in buttons(message)]


async def old_message(env, channel, custom_id, text="Rows"):
    """A message of the bot's with one button, labelled Go."""
    view = discord.ui.View(timeout=None).add_item(
        discord.ui.Button(label="Go", custom_id=custom_id)
    )
    view.stop()
    return await env.bot.get_channel(channel.id).send(text, view=view)


async def new_thread(env, channel, private=False):
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    await env.bot.get_channel(channel.id).create_thread(name="side", type=kind)
    await env.settle()
    return channel.threads[-1]


def offered(message, kind):
    """The labels of the items of the menus whose placeholders begin with `kind`."""
    chosen = [menu for menu in menus(message) if menu["placeholder"].startswith(kind)]
    return {
        item["label"]: (menu["custom_id"], item["value"])
        for menu in chosen
        for item in menu["options"]
    }


async def pick(player, message, kind, *names):
    items = offered(message, kind)
    (custom_id,) = {items[name][0] for name in names}
    return await player.select(message, [items[name][1] for name in names], custom_id=custom_id)


def refused_pick(result):
    """The private reason, after the edit that takes the ticks off the menu."""
    redrawn, reason = messages(result)
    assert menus(redrawn)
    assert reason.ephemeral
    return reason.content


async def move(player, game, typed):
    return await player.submit_modal(await player.click(game, label="Type moves"), {"text": typed})


def stored(query, file="data/spoilsweeper.db"):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(query).fetchall()
