"""A solo game as a window of buttons, under the whole board in emoji. It needs no upload."""

from dataclasses import replace
from typing import Literal

from bot.chat.markdown import ZERO_WIDTH_SPACE
from bot.chat.message import Button, Message
from bot.draw.picture import game_faces
from bot.game import Cell
from bot.game.areas import Area
from bot.game.matches.corners import last_corner, window_at
from bot.game.matches.match import Match
from bot.text import label, lines, phrase
from cogs.play import controls
from cogs.play.ids import WindowButton

HOW_TO_TAP = phrase(
    "The buttons are the marked part of the board. Tap one to open that cell. To place flags, "
    "press Open / Flag first."
)
# Black squares would vanish in Discord's dark theme.
_HIDDEN_INSIDE, _HIDDEN_OUTSIDE = "🟪", "🟫"
_FIRST_LETTER = ord("🇦")

_Way = Literal["left", "right", "up", "down"]
_LABELS: dict[_Way, str] = {
    # Translators: this and the next three move the window of buttons across the board.
    "left": label("button", "Left"),
    # Translators: the direction in which the window of buttons moves.
    "right": label("button", "Right"),
    "up": label("button", "Up"),
    "down": label("button", "Down"),
}


def moved_window(match: Match, way: _Way) -> Match:
    """Move the window to the board's edge, so that pressing twice by mistake does no harm."""
    (x, y), (right, bottom) = match.window, last_corner(match.game.board)
    places = {"left": (0, y), "right": (right, y), "up": (x, 0), "down": (x, bottom)}
    return replace(match, window=places[way])


def in_a_window(match: Match, heading: str, notes: str) -> Message:
    """The message of a game that is under way."""
    (x, y), (right, bottom) = match.window, last_corner(match.game.board)
    area = window_at(match.game.board, match.window)
    ways: dict[_Way, bool] = {"left": x > 0, "right": x < right, "up": y > 0, "down": y < bottom}
    moves = [
        Button(_LABELS[way], WindowButton(match.id, way).custom_id, colour="blurple")
        for way, is_open in ways.items()
        if is_open
    ]
    rows = [
        *controls.cell_buttons(match, area),
        [*moves, controls.switch_button(match)],
        [controls.typing_button(match), *controls.hint_and_give_up(match)],
    ]
    mode = phrase("🚩 Your taps place flags.") if match.starter.flagging else ""
    text = lines(heading, notes, _in_emoji(match, area, covered=True), mode)
    return Message(text, rows, revision=match.revision, is_layout=True)


def without_buttons(match: Match, text: str, buttons: list[Button], *, covered: bool) -> Message:
    """A game that was played in a window, and has stopped."""
    text = lines(text, _in_emoji(match, None, covered=covered))
    return Message(text, [buttons], revision=match.revision, is_layout=True)


def _in_emoji(match: Match, window: Area | None, *, covered: bool) -> str:
    """Write the board in emoji.

    Row numbers go last, where their width can't push the cells out of line.
    """
    board, faces = match.game.board, game_faces(match.game, covered=covered)
    columns = range(board.width)

    def emoji(cell: Cell) -> str:
        if cell in faces:
            return controls.emoji_for(faces[cell])
        return _HIDDEN_INSIDE if window and window.holds(cell) else _HIDDEN_OUTSIDE

    # With no gap, two letters would join into a country's flag.
    rows = [ZERO_WIDTH_SPACE.join(chr(_FIRST_LETTER + x) for x in columns)]
    for y in range(board.height):
        mark = " ◄" if window and y in window.rows else ""
        rows.append(f"{''.join(emoji((x, y)) for x in columns)} {y + 1}{mark}")
    if window:
        rows.append("".join("🔼" if x in window.columns else "➖" for x in columns))
    return "\n".join(rows)
