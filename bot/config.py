"""The host's settings: from the environment, else from .env in the working directory."""

import os

from dotenv import dotenv_values
from pydantic import SecretStr, field_validator

from bot.validation import Typed, choice, number_within

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class Settings(Typed):
    discord_token: SecretStr | None = None
    log_level: str = "INFO"
    max_messages: int = 10

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, value: object) -> str:
        return choice("LOG_LEVEL", value, LOG_LEVELS)

    @field_validator("max_messages", mode="before")
    @classmethod
    def _read_limit(cls, value: object) -> int:
        return number_within("MAX_MESSAGES", value, 1, 100)


def load_settings() -> Settings:
    values = {**dotenv_values(".env"), **os.environ}
    return Settings.parse(
        {name: values.get(name.upper()) or None for name in Settings.model_fields}
    )
