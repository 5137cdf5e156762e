"""A `custom_id` as a typed value. Old messages keep theirs for ever: see docs/formats.md."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Annotated, ClassVar, Self

from pydantic import Field

from bot.text import phrase

UNKNOWN_BUTTON = phrase(
    "That button is from a newer version of me. Ask this bot's host to upgrade."
)
# SQLite's integers are signed and have 64 bits.
RecordId = Annotated[int, Field(ge=0, lt=2**63)]
# An ID has only 100 characters, so a long number is written with CJK ideographs as its digits.
_ZERO, _DIGIT_BITS = 0x4E00, 14
Packed = Annotated[str, Field(pattern="^[\u4e00-\u8dff]+$")]


def packed(number: int) -> str:
    places = range(0, number.bit_length() or 1, _DIGIT_BITS)
    return "".join(chr(_ZERO + (number >> place) % 2**_DIGIT_BITS) for place in places)


def unpacked(digits: str) -> int:
    return sum(ord(digit) - _ZERO << place * _DIGIT_BITS for place, digit in enumerate(digits))


@dataclass(frozen=True)
class ComponentId:
    """The ID of a button, menu or form.

    Subclasses are pydantic dataclasses: `prefix` and then each field, with colons between.
    """

    prefix: ClassVar[str]

    @property
    def fields(self) -> str:
        return ":".join(_written(getattr(self, field.name)) for field in fields(self))

    @property
    def custom_id(self) -> str:
        return f"{self.prefix}:{self.fields}"

    @classmethod
    def read(cls, text: str) -> Self:
        """Read an ID from the text after its prefix. Raises `ValueError` if it is not exact."""
        # The last field keeps its colons, as a custom emoji has some.
        parts = text.split(":", len(fields(cls)) - 1) if fields(cls) else []
        value = cls(*(part or None for part in parts))
        if value.fields != text:
            raise ValueError(f"not a {cls.__name__}")
        return value

    @classmethod
    def among(cls, custom_ids: Iterable[str]) -> Self | None:
        """The first of some whole IDs that is of this kind, if any is."""
        for prefix, _, text in (custom_id.partition(":") for custom_id in custom_ids):
            if prefix == cls.prefix:
                with contextlib.suppress(ValueError):
                    return cls.read(text)
        return None


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)
