"""The host's settings: from the environment, else from .env in the working directory."""

import os
import re
from pathlib import Path

from pydantic import SecretStr, ValidationInfo, field_validator

from bot.game import UserError
from bot.host import envfile
from bot.inputs.validation import Typed, choice, number_within

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
NAMES = (
    "discord_token",
    "data_dir",
    "log_level",
    "max_messages",
    "cooldown_messages",
    "cooldown_seconds",
    "privacy_url",
)
_RANGES = {"max_messages": (1, 100), "cooldown_messages": (1, 1000), "cooldown_seconds": (0, 86400)}


class Settings(Typed):
    discord_token: SecretStr | None = None
    token_source: str = "the environment"
    data_dir: Path = Path("data")
    log_level: str = "INFO"
    max_messages: int = 10
    cooldown_messages: int = 30
    cooldown_seconds: int = 60
    privacy_url: str | None = None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _drop_prefix(cls, value: object) -> object:
        return re.sub(r"(?i)^bot\s+", "", value) if isinstance(value, str) else value

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, value: Path) -> Path:
        try:
            return value if os.path.isdir(value) else value.expanduser()  # noqa: PTH112
        except RuntimeError:
            raise UserError("DATA_DIR begins with ~, but that user has no home folder.") from None

    @field_validator("privacy_url")
    @classmethod
    def _check_link(cls, value: str) -> str:
        link = value.strip().removeprefix("<").removesuffix(">")
        if not re.fullmatch(r"(?i)https?://[^\s<>]{1,500}", link):
            raise UserError("PRIVACY_URL must be one web address, beginning with https://.")
        return link

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, value: object) -> str:
        spelled_out = "WARNING" if str(value).upper() == "WARN" else value
        return choice("LOG_LEVEL", spelled_out, LOG_LEVELS)

    @field_validator(*_RANGES, mode="before")
    @classmethod
    def _read_number(cls, value: object, info: ValidationInfo) -> int:
        name = str(info.field_name)
        return number_within(name.upper(), value, *_RANGES[name])


def load_settings() -> Settings:
    environment = envfile.from_environment(NAMES)
    source = None if "discord_token" in environment else "the .env file"
    values = envfile.from_file(Path(".env"), NAMES) | environment
    return Settings.parse({**values, "token_source": source})
