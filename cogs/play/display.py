"""A live game's one message, its form and its hints."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.advice.explain import names
from bot.advice.hints import hint_message
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Box, Button, Form, Message
from bot.chat.spoilers import TITLE, summary
from bot.draw.picture import game_picture
from bot.game import Cell, cell_name
from bot.game.grid import Layer
from bot.game.live import Action, Game, Move
from bot.game.matches.match import Match
from bot.game.matches.modes import Display, Solo
from bot.game.matches.people import Player
from bot.game.teaching.adviser import advise
from bot.game.teaching.digs import view_in
from bot.game.typed import MAX_LENGTH
from bot.text import label, lines, listed, phrase, plural, sentences
from cogs.play import controls
from cogs.play.endings import ending, pause
from cogs.play.ids import Control, ControlButton
from cogs.play.names import name_of
from cogs.play.pages import Page, page_shown, pages_of
from cogs.play.window import HOW_TO_TAP, in_a_window, without_buttons

HOW_TO_MOVE = phrase("Pick cells from the menus, or press Type moves.")
_HOW_TO_PRESS = phrase("Tap a cell to open it. To place flags, press Open / Flag first.")
_MOST_NAMED = 4
_IN_A_ROW = 3
_MOST_ROWS = 5


def game_screen(match: Match, page: Cell | None = None) -> Message:
    """The message that shows a game.

    Its menus offer the page that has the cell `page`, or else the one nearest the last move.
    """
    game = match.game
    if game.outcome:
        text = ending(match) if game.is_over else pause(match)
        return stopped(match, text, controls.end_buttons(match), covered=not game.is_over)
    return under_way(match, _heading(match), partial(_notes, match), page)


def _notes(match: Match, how_to_move: str) -> str:
    who = phrase("Anyone may move.")
    if isinstance(match.mode, Solo):
        who = phrase("Only {name} may move.", name=name_of(match.starter))
    return small_print(sentences(who, how_to_move if may_be_new(match) else ""))


def may_be_new(match: Match) -> bool:
    """Whether a player may need telling how to move. Anyone can join a shared game at any time."""
    return not (match.last_mover and isinstance(match.mode, Solo))


def under_way(
    match: Match, heading: str, notes: Callable[[str], str], page: Cell | None
) -> Message:
    """Draw a game that takes moves. `notes` is called with the way to play in its display."""
    if match.display is Display.WINDOW:
        return in_a_window(match, heading, notes(HOW_TO_TAP))
    if match.display is Display.MENUS:
        return with_menus(match, lines(heading, _players(match), notes(HOW_TO_MOVE)), page)
    text = lines(heading, _players(match), notes(_HOW_TO_PRESS))
    buttons = [controls.switch_button(match), *controls.hint_and_give_up(match)]
    return Message(text, [*controls.cell_buttons(match), buttons], revision=match.revision)


def stopped(match: Match, text: str, buttons: list[Button], *, covered: bool) -> Message:
    """Draw a game that is paused or over. If `covered`, its mines stay hidden."""
    if match.display is Display.WINDOW:
        return without_buttons(match, text, buttons, covered=covered)
    if match.display is Display.MENUS:
        return Message(text, [buttons], game_picture(match.game, covered=covered), match.revision)
    return Message(text, [*controls.cell_buttons(match), buttons], revision=match.revision)


def with_menus(match: Match, text: str, page: Cell | None) -> Message:
    """Draw a game that is under way, as a picture with menus."""
    pages = pages_of(match.game)
    number = page_shown(match, pages, page)
    shown = pages[number]
    paging = controls.page_buttons(match, pages, number)
    buttons = [controls.typing_button(match), *paging, *controls.hint_and_give_up(match)]
    menus = controls.cell_menus(match, shown)
    # More than three worded buttons would wrap on a phone.
    has_room = len(buttons) > _IN_A_ROW and len(menus) + 2 <= _MOST_ROWS
    rows = [buttons[:-_IN_A_ROW], buttons[-_IN_A_ROW:]] if has_room else [buttons]
    return Message(
        lines(text, _page_note(match, shown)),
        [*menus, *rows],
        game_picture(match.game, shown.area, shown.cells),
        match.revision,
    )


def whole_board(game: Game) -> Message:
    return Message(phrase("**The whole board**"), picture=game_picture(game, covered=True))


def move_form(match: Match) -> Form:
    box = Box(
        label("form", "Cells to open, flag or unflag"),
        "text",
        label("menu", "open B3 C4, flag E6 E7"),
        MAX_LENGTH,
    )
    custom_id = ControlButton(match.id, Control.SEND_FORM).custom_id
    return Form(label("form", "Make your moves"), custom_id, [box])


def stopped_by_flags(cells: Sequence[Cell]) -> str:
    return plural(
        "I didn't open {cells}, because it has a flag. Take that off first.",
        "I didn't open {cells}, because they have flags. Take those off first.",
        len(cells),
        cells=names(cells),
    )


def not_played(game: Game, moves: Sequence[Move]) -> str:
    """Say which moves of a batch a flag or a mine keeps from being played, if any."""
    flagged, stopped = game.stopped_by_flags(moves), game.stopped_by_a_mine(moves)
    kinds = defaultdict[Action, list[str]](list)
    for action, cell in dict.fromkeys(stopped):
        kinds[Action.DIG if action is Action.CHORD else action].append(cell_name(cell))
    return lines(
        stopped_by_flags(flagged) if flagged else "",
        phrase("The mine stopped your turn, so I didn't play these moves:") if stopped else "",
        *(_undone(action, " ".join(cells)) for action, cells in kinds.items()),
    )


def _undone(action: Action, cells: str) -> str:
    if action is Action.FLAG:
        return phrase("• Put a flag on {cells}", cells=cells)
    if action is Action.UNFLAG:
        return phrase("• Take the flag off {cells}", cells=cells)
    # Translators: "Open" is the verb: it heads a menu of cells to open.
    return phrase("• Open {cells}", cells=cells)


def hint_and_its_cells(game: Game) -> tuple[Message, Layer]:
    """A hint, and the cells that it says to open. It trusts only flags that are proven."""
    board, view = game.board, view_in(game)
    position, hint = view.position, advise(view)
    title = dotted(
        phrase("**Hint**"), phrase("only proven flags are shown") if game.flagged else ""
    )
    message = hint_message(title, position, hint, board.mine_count)
    if wrong := [cell for cell in hint.safe if game.is_flagged(cell)]:
        advice = phrase("Unflag {cells} first.", cells=names(wrong))
        message = replace(message, text=lines(message.text, advice))
    return message, board.grid.layer([*hint.safe, *hint.guess])


def _players(match: Match) -> str:
    flagging = [player for player in match.players if player.flagging]
    return lines(
        phrase("🚩 Placing flags: {names}", names=_few(flagging)) if flagging else "",
        # Translators: players who opened a mine, and must wait before they move again.
        phrase("Sitting out: {names}", names=_few(match.sitting_out)) if match.sitting_out else "",
    )


def _heading(match: Match) -> str:
    game, mover = match.game, None if isinstance(match.mode, Solo) else match.last_mover
    return lines(
        dotted(TITLE, summary(game.board, match.logic)),
        dotted(
            phrase("Mines left: {mines}", mines=game.mines_left),
            plural("{count} mistake", "{count} mistakes", match.mistakes) if match.mistakes else "",
            phrase("Last move: {name}", name=name_of(mover)) if mover else "",
        ),
    )


def _few(players: Sequence[Player]) -> str:
    shown = [name_of(player) for player in players[:_MOST_NAMED]]
    rest = len(players) - len(shown)
    # Translators: other players, at the end of a list of names.
    return listed([*shown, plural("{count} other", "{count} others", rest)] if rest else shown)


def _page_note(match: Match, page: Page) -> str:
    first = phrase("Your picks are sent when the menu closes.") if may_be_new(match) else ""
    far = phrase("These cells touch no number, so opening one is usually a guess.")
    note = sentences(first, far if page.is_far else "")
    return small_print(note) if note else ""
