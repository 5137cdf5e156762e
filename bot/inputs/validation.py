"""Reads values as people type them, and words pydantic's complaints as one sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.game import UserError
from bot.game.errors import not_a_choice, out_of_range
from bot.text import option, phrase

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,18}(?=(\.0*)?$)")


class Typed(BaseModel):
    """Values that a person typed. Validators raise `UserError`, with the sentence to show."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """Validate `values`, where None means "not given"."""
        try:
            return cls(**{name: value for name, value in values.items() if value is not None})
        except ValidationError as error:
            problem = error.errors()[0]
            cause = problem.get("ctx", {}).get("error")
            if isinstance(cause, UserError):
                raise cause from None
            raise UserError(
                phrase(
                    "{option} has a value that can't be used.",
                    option=option(str(problem["loc"][0])),
                )
            ) from None


def whole_number(value: object) -> int | None:
    match = _WHOLE_NUMBER.match(re.sub("[−–－]", "-", str(value).strip()))
    return int(match[0]) if match else None


def number_within(label: str, value: object, low: int, high: int) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise out_of_range(label, low, high)
    return number


def choice(label: str, value: object, choices: Sequence[str]) -> str:
    """The one of `choices` that `value` is, whatever its letter case."""
    for each in choices:
        if each.casefold() == str(value).strip().casefold():
            return each
    raise not_a_choice(label, choices)
