"""Plays live games and races on the stand-in, as a player's client would."""

import json
import sqlite3
from contextlib import closing

from bot.game.codes import read_layout
from tests.standin.process import eventually


def controls(message):
    return [each for row in message["components"] for each in row.get("components", ())]


def id_of(message, label):
    return next(each["custom_id"] for each in controls(message) if each.get("label") == label)


async def answered(sending):
    exchange = await sending
    await eventually(lambda: exchange.texts)
    return exchange


async def press(discord, message, label, **context):
    """The new message that the button is answered with."""
    exchange = await answered(discord.click(message, id_of(message, label), **context))
    return exchange.messages[-1]


async def edited(message, sending):
    """Returns once the interaction has changed the message."""
    before = json.dumps(message)
    exchange = await sending
    await exchange.acknowledged.wait()
    await eventually(lambda: json.dumps(message) != before)


async def type_moves(discord, game, typed, **context):
    await edited(game, discord.submit(game, f"play1:{_game_id(game)}:moves", typed, **context))


def board_of(game, folder):
    with closing(sqlite3.connect(folder / "data/spoilsweeper.db")) as database:
        query = "SELECT code FROM games WHERE id = ?"
        return read_layout(database.execute(query, [_game_id(game)]).fetchone()[0])


def _game_id(game):
    return id_of(game, "Hint").partition(":")[2]
