"""Deals a new live game."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from bot.game import Board, Logic, UserError
from bot.game.live import Game
from bot.game.matches.corners import first_window
from bot.game.matches.match import Match
from bot.game.matches.modes import Display, Mode, Solo
from bot.game.matches.people import Actor, Player
from bot.inputs.dealing import deal
from bot.inputs.options import PRESETS, TAP_SIZE, PlayOptions, Size
from bot.text import option, phrase
from cogs.play.ids import AgainButton


@dataclass(frozen=True)
class Terms:
    """All that it takes to start a game, or another like it."""

    size: Size
    logic: str
    tap: bool
    solo: bool
    code: str | None = None

    @classmethod
    def asked(cls, options: PlayOptions) -> Self:
        name, logic = options.size, options.logic
        if not options.model_fields_set & {"size", "logic", "code"}:
            logic = Logic.EASY  # as this is most people's first game
        # A tap board is too small to be evil, and a code may be of any size.
        if "size" not in options.model_fields_set and (options.logic is Logic.EVIL or options.code):
            name = "beginner"
        tap = name == "tap"
        return cls(PRESETS.get(name, TAP_SIZE), logic, tap, options.solo, options.code)

    @classmethod
    def like(cls, match: Match) -> Self:
        tap, solo = match.display is Display.BUTTONS, isinstance(match.mode, Solo)
        return cls(Size.of(match.game.board), match.logic, tap, solo)

    @classmethod
    def behind(cls, button: AgainButton) -> Self:
        size = Size(button.width, button.height, button.mines)
        return cls(size, button.logic, button.tap, button.solo)

    @property
    def button(self) -> AgainButton:
        return AgainButton(*self.size, Logic(self.logic), self.tap, self.solo)


def playable(board: Board) -> Game:
    game = Game.begin(board)
    if game.outcome:
        raise UserError(
            phrase(
                "Every safe cell of that board is open from the start, so there is nothing to play."
            )
        )
    return game


def start_match(match_id: int, terms: Terms, starter: Actor, now: datetime) -> Match:
    board, logic = deal(terms.size, terms.logic, terms.code)
    game = playable(board)
    if terms.tap and (board.width > TAP_SIZE.width or board.height > TAP_SIZE.height):
        raise UserError(
            phrase(
                "That board is too large for buttons, which go up to {width}×{height}. Leave out "
                "{size}.",
                width=TAP_SIZE.width,
                height=TAP_SIZE.height,
                size=option("size"),
            )
        )
    mode = Solo() if terms.solo else Mode()
    display = Display.BUTTONS if terms.tap else mode.display_for(board)
    return Match(
        id=match_id,
        game=game,
        logic=logic,
        mode=mode,
        display=display,
        window=first_window(board).corner if display is Display.WINDOW else (0, 0),
        players=(Player(starter.id, starter.name),),
        started_at=now,
        touched_at=now,
    )
