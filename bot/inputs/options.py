"""What users may ask for. Slash commands and the command line share these models."""

import unicodedata
from typing import NamedTuple, Self

import emoji
from pydantic import ValidationInfo, field_validator, model_validator

from bot.chat.markdown import from_shortcode, is_custom_emoji, one_line
from bot.chat.spoilers import DEFAULT_MINE, NUMBERS, Look, Style
from bot.game import Board, Logic, UserError
from bot.game.board import (
    MAX_SIDE,
    MIN_SIDE,
    check_size,
    mine_range,
    mines_at_density,
    most_mines,
)
from bot.game.dealing import LOGICS
from bot.inputs.validation import Typed, choice, number_within, whole_number
from bot.text import label, listed, option, options, phrase, sentences


class Size(NamedTuple):
    width: int
    height: int
    mines: int

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(board.width, board.height, board.mine_count)


PRESETS = {
    "beginner": Size(9, 9, 10),
    "phone": Size(9, 20, 34),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
}
# With a row of controls and the text, this is 35 of the 40 components that a message may have.
TAP_SIZE = Size(5, 5, 5)
STYLES = tuple(Style)
DEFAULT_SIDE = 8
DEFAULT_DENSITY = 20
DEFAULT_LOGIC = Logic.FAIR
DEFAULT_WORD = "pop"
MAX_WORD_LENGTH = 20
FIXED_BY_CODE = ("size", "width", "height", "mines", "density", "logic")

BOARD_CHOICES: dict[str, tuple[str, ...]] = {
    "size": tuple(PRESETS),
    "logic": LOGICS,
    "style": STYLES,
}

_SIDES = {"low": MIN_SIDE, "high": MAX_SIDE, "default": DEFAULT_SIDE}
BOARD_HELP = {
    "size": label("command", "A ready-made size; the other options override its parts"),
    "width": label(
        "command", "Columns, {low} to {high} (default {default}; up to 10 suit phones)", **_SIDES
    ),
    "height": label("command", "Rows, {low} to {high} (default: the same as the width)", **_SIDES),
    "mines": label("command", "How many mines"),
    "density": label(
        "command", "Mines as a per cent of the cells (default {default})", default=DEFAULT_DENSITY
    ),
    "logic": label(
        "command", "The reasoning that the board needs (default {default})", default=DEFAULT_LOGIC
    ),
    "covered": label("command", "Open nothing, and name a safe first cell"),
    "style": label("command", "Emoji, or text, which fits more cells in a message"),
    "mine": label("command", "An emoji to use for the mines"),
    "code": label(
        "command",
        "A board's code, or a board from another program, in place of size, mines and logic",
    ),
}
BUBBLE_HELP = {
    "width": label("command", "Columns, 1 to {high} (default {default})", **_SIDES),
    "height": label("command", "Rows, 1 to {high} (default {default})", **_SIDES),
    "word": label(
        "command",
        "What each bubble hides: up to {most} characters, or a custom emoji (default pop)",
        most=MAX_WORD_LENGTH,
    ),
}
PRIVATE_HELP = label("command", "Only you see it")


def _board_choice(value: object, info: ValidationInfo) -> str:
    return choice(option(str(info.field_name)), value, BOARD_CHOICES[str(info.field_name)])


class BoardOptions(Typed):
    """A request for a board, as it was made. `dimensions` fills in the rest."""

    size: str | None = None
    width: int | None = None
    height: int | None = None
    # Their ranges depend on the board, so these two are read by `dimensions`.
    mines: int | str | None = None
    density: int | float | str | None = None
    logic: Logic = DEFAULT_LOGIC
    covered: bool = False
    style: Style = Style.EMOJI
    mine: str = DEFAULT_MINE
    code: str | None = None
    private: bool = False

    _read_choices = field_validator("size", "logic", "style", mode="before")(_board_choice)

    @field_validator("width", "height", mode="before")
    @classmethod
    def _read_side(cls, value: object, info: ValidationInfo) -> int:
        return number_within(option(str(info.field_name)), value, MIN_SIDE, MAX_SIDE)

    @field_validator("mine", mode="before")
    @classmethod
    def _read_mine(cls, value: object) -> str:
        text = str(value).strip()
        if is_custom_emoji(text):
            return text
        symbol = _emoji_form(text)
        if symbol is None:
            raise UserError(
                phrase("{mine} must be exactly one emoji, such as 💥.", mine=option("mine"))
            )
        if symbol in NUMBERS[Style.EMOJI]:
            raise UserError(
                phrase(
                    "{mine} must be an emoji that the blank and the numbers don't use, such as 💥.",
                    mine=option("mine"),
                )
            )
        return symbol

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        _refuse_beside_code(self, *FIXED_BY_CODE)
        if self.mines is not None and self.density is not None:
            raise UserError(
                phrase(
                    "Give either {mines} or {density}, not both.",
                    mines=option("mines"),
                    density=option("density"),
                )
            )
        if self.style is Style.TEXT and self.mine != DEFAULT_MINE:
            raise UserError(
                phrase(
                    "{mine} needs {emoji}, as its width would show among text cells.",
                    mine=option("mine"),
                    emoji=options(style=Style.EMOJI),
                )
            )
        check_size(*self.dimensions, self.logic)
        return self

    @property
    def look(self) -> Look:
        return Look(self.style, self.mine, self.covered)

    @property
    def dimensions(self) -> Size:
        preset = PRESETS[self.size] if self.size else None
        if preset:
            width, height = self.width or preset.width, self.height or preset.height
        else:
            width = self.width or self.height or DEFAULT_SIDE
            height = self.height or width

        if self.mines is not None:
            mines = whole_number(self.mines)
            if mines is None:
                raise UserError(mine_range(width, height, self.logic))
        elif self.density is not None:
            mines = mines_at_density(width * height, self._per_cent(width, height))
        elif preset:
            mines = -(-width * height * preset.mines // (preset.width * preset.height))
        else:
            mines = mines_at_density(width * height, DEFAULT_DENSITY)
        return Size(width, height, mines)

    def _per_cent(self, width: int, height: int) -> int:
        per_cent = whole_number(str(self.density).strip().removesuffix("%"))
        cells = width * height
        most, with_luck = (
            most_mines(cells, each) * 100 // cells for each in (self.logic, Logic.LUCK)
        )
        if per_cent is None or not 1 <= per_cent <= most:
            within = phrase(
                "{density} is in per cent (20 means 20%), and must be a whole number "
                "from 1 to {most} when the board is {width}×{height}.",
                density=option("density"),
                most=most,
                width=width,
                height=height,
            )
            more = phrase(
                "With {luck} it can be up to {most}.",
                luck=options(logic=Logic.LUCK),
                most=with_luck,
            )
            raise UserError(sentences(within, more if with_luck > most else ""))
        return per_cent


class BubbleOptions(Typed):
    width: int = DEFAULT_SIDE
    height: int = DEFAULT_SIDE
    word: str = DEFAULT_WORD

    @field_validator("width", "height", mode="before")
    @classmethod
    def _read_side(cls, value: object, info: ValidationInfo) -> int:
        return number_within(option(str(info.field_name)), value, 1, MAX_SIDE)

    @field_validator("word", mode="before")
    @classmethod
    def _read_word(cls, value: object) -> str:
        word = one_line(str(value))
        visible = any(unicodedata.category(char)[0] not in "CZM" for char in word)
        if not visible or (len(word) > MAX_WORD_LENGTH and not is_custom_emoji(word)):
            raise UserError(
                phrase(
                    "{word} must be 1 to {most} visible characters.",
                    word=option("word"),
                    most=MAX_WORD_LENGTH,
                )
            )
        return word


class PlayOptions(Typed):
    size: str = "tap"
    logic: Logic = DEFAULT_LOGIC
    code: str | None = None
    solo: bool = False

    @field_validator("size", "logic", mode="before")
    @classmethod
    def _read_choice(cls, value: object, info: ValidationInfo) -> str:
        choices = ("tap", *PRESETS) if info.field_name == "size" else LOGICS
        return choice(option(str(info.field_name)), value, choices)

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        _refuse_beside_code(self, *(["logic"] if self.size == "tap" else ["size", "logic"]))
        return self


class RaceOptions(Typed):
    """The options of /race. With none of them, it is today's race."""

    size: str = "beginner"
    logic: Logic = DEFAULT_LOGIC
    code: str | None = None

    _read_choices = field_validator("size", "logic", mode="before")(_board_choice)

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        _refuse_beside_code(self, "size", "logic")
        return self


def _refuse_beside_code(asked: Typed, *fixed_by_code: str) -> None:
    given = [name for name in fixed_by_code if name in asked.model_fields_set]
    if given and "code" in asked.model_fields_set:
        raise UserError(
            phrase(
                "A {code} is a whole board, so leave out {option}.",
                code=option("code"),
                option=listed([*map(option, given)]),
            )
        )


def _emoji_form(text: str) -> str | None:
    """An emoji or shortcode in the spelling that is always drawn as a picture, at full width."""
    text = from_shortcode(text)
    entry = emoji.EMOJI_DATA.get(text) or emoji.EMOJI_DATA.get(text.replace("\ufe0f", ""))
    return emoji.emojize(entry["en"]) if entry else None
