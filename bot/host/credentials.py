"""Checks the bot token offline, and says where to get one. No message here quotes the value."""

import re
from pathlib import Path

from bot.game import UserError
from bot.host.settings import Settings

WHERE_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose or create your application, press "
    "Reset Token on its Bot page, and put DISCORD_TOKEN=<that token> in a file named .env here."
)

_TOKEN = r"[\w-]+\.[\w-]+\.[\w-]+"
_MIX_UPS = {
    r"(?i).*(your|paste).*token.*": "is still the example's placeholder",
    r"\d{17,20}": "looks like the application ID, not the bot token",
    r"[0-9a-fA-F]{64}": "looks like the public key, not the bot token",
    r"[\w-]{32}": "looks like the OAuth2 client secret, not the bot token",
}


def token_error(settings: Settings, cause: str) -> UserError:
    return UserError(
        f"DISCORD_TOKEN, from {settings.token_source}, {cause}. {WHERE_TO_GET_A_TOKEN}"
    )


def usable_token(settings: Settings) -> str:
    if settings.discord_token is None:
        # Notepad adds .txt to a name, and Explorer then hides it.
        misnamed = " There is a .env.txt here: rename it to .env." * Path(".env.txt").exists()
        raise UserError(f"DISCORD_TOKEN is not set.{misnamed} {WHERE_TO_GET_A_TOKEN}")
    token = settings.discord_token.get_secret_value()
    if re.fullmatch(_TOKEN, token, re.ASCII):
        return token
    for pattern, cause in _MIX_UPS.items():
        if re.fullmatch(pattern, token):
            raise token_error(settings, cause)
    raise token_error(settings, "is not a bot token, which has three parts with dots between them")
