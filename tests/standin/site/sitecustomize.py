"""Points discord.py at the stand-in. Python runs this at start-up when it is on PYTHONPATH."""

import os

import discord.gateway
import discord.http
import yarl

address = f"127.0.0.1:{os.environ['STAND_IN_PORT']}"
discord.http.Route.BASE = f"{os.environ.get('STAND_IN_SCHEME', 'http')}://{address}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


async def _at_once(*_, **__):
    """The stand-in needs no five seconds between one login and the next."""


discord.Client.before_identify_hook = _at_once
