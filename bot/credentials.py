"""Checks the bot token offline, and says where to get one. No message here quotes the value."""

from pydantic import SecretStr

from bot.game import UserError

WHERE_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose or create your application, press "
    "Reset Token on its Bot page, and put DISCORD_TOKEN=<that token> in a file named .env here."
)


def token_error(cause: str) -> UserError:
    return UserError(f"{cause} {WHERE_TO_GET_A_TOKEN}")


def usable_token(token: SecretStr | None) -> str:
    if token is None:
        raise token_error("DISCORD_TOKEN is not set.")
    return token.get_secret_value()
