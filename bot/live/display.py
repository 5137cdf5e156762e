"""A live game's one message, its form and its hints."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import Cell, Position, analyse, cell_name
from bot.game.codes import write_code
from bot.game.hints import hint_for
from bot.game.live import Game, Outcome
from bot.game.notation import MAX_LENGTH
from bot.live.ids import CellButton, Control, ControlButton, HintButton, Seen
from bot.live.match import Match, Player
from bot.live.start import Terms
from bot.render.explain import names
from bot.render.hints import hint_message
from bot.render.markdown import as_name, dotted, small_print
from bot.render.message import Button, Form, Message
from bot.render.picture import game_faces, game_picture
from bot.render.spoilers import NUMBERS, TITLE, Style, code_line, summary
from bot.render.tiles import Face
from bot.text import duration, label, lines, listed, per_cent, phrase, plural, sentences

# This keeps the message inside Discord's limits, however many play.
_MOST_SHARES = 10
_FACE_EMOJI = {Face.FLAG: "🚩", Face.WRONG_FLAG: "❌", Face.MINE: "💣", Face.EXPLODED: "💥"}


def match_message(match: Match) -> Message:
    text = _ending(match) if match.game.outcome else _status(match)
    if match.tap:
        return Message(text, [*_cell_buttons(match), _controls(match)], revision=match.revision)
    return Message(text, [_controls(match)], game_picture(match.game), match.revision)


def move_form(match: Match) -> Form:
    return Form(
        title=label("form", "Make your moves"),
        custom_id=ControlButton(match.id, Control.SEND_FORM).custom_id,
        label=label("form", "Cells to dig, flag or unflag"),
        placeholder=label("menu", "B3 C4 flag E6 E7 dig F1"),
        max_length=MAX_LENGTH,
    )


def stopped_by_flags(cells: Sequence[Cell]) -> str:
    return plural(
        "I didn't dig {cells}, because it has a flag. Take that off first.",
        "I didn't dig {cells}, because they have flags. Take those off first.",
        len(cells),
        cells=names(cells),
    )


def live_hint(game: Game) -> Message:
    """A flag is used only if the numbers prove it."""
    board, grid = game.board, game.board.grid
    position = Position.seen(grid, board.layout, game.opened)
    if game.flagged:
        proven_flags = frozenset(filter(game.is_flagged, analyse(position).mines))
        position = replace(position, flags=proven_flags)
    hint = hint_for(position, board.mine_count, of_safety=True)

    title = dotted(
        phrase("**Hint**"), phrase("only proven flags are shown") if game.flagged else ""
    )
    message = hint_message(title, position, hint, board.mine_count)
    if wrong := [cell for cell in hint.safe if game.is_flagged(cell)]:
        advice = phrase("Unflag {cells} first.", cells=names(wrong))
        return replace(message, text=lines(message.text, advice))
    return message


def _status(match: Match) -> str:
    game, mover = match.game, match.last_mover
    flagging = [player.name for player in match.players if player.flagging]
    who = phrase("Anyone may move.")
    if match.solo:
        who = phrase("Only {name} may move.", name=_name(match.starter))
    how = phrase("Taps dig; Dig / Flag switches yours alone.") if match.tap else ""
    return lines(
        dotted(TITLE, summary(game.board, match.logic)),
        dotted(
            phrase("Mines left: {mines}", mines=game.mines_left),
            phrase("Last move: {name}", name=_name(mover)) if mover else phrase("No moves yet"),
        ),
        phrase("🚩 Placing flags: {names}", names=listed(flagging, show=as_name))
        if flagging
        else "",
        small_print(sentences(who, how)),
    )


def _ending(match: Match) -> str:
    game, board = match.game, match.game.board
    if game.outcome is Outcome.CLEARED:
        headline = phrase("🎉 **Cleared!**")
    elif game.outcome is Outcome.BOOM:
        headline = phrase(
            "💥 **Boom!** {name} dug up {cells}.",
            name=_name(match.last_mover or match.starter),
            cells=names(board.grid.cells(game.opened & board.layout)),
        )
    else:
        headline = phrase("🏳️ {name} **gave up**.", name=_name(match.starter))
    figures = dotted(
        phrase("Time: {time}", time=duration(match.touched_at - match.started_at)),
        plural("{count} hint used", "{count} hints used", match.hints),
    )
    return lines(
        headline,
        summary(board, match.logic),
        figures,
        *_shares(match),
        code_line(write_code(board)),
    )


def _shares(match: Match) -> list[str]:
    diggers = sorted((p for p in match.players if p.cells_opened), key=lambda p: -p.cells_opened)
    shares = [(_name(player), player.cells_opened) for player in diggers[:_MOST_SHARES]]
    if rest := diggers[_MOST_SHARES:]:
        others = plural("{count} other", "{count} others", len(rest))
        shares.append((others, sum(player.cells_opened for player in rest)))
    total = sum(cells for _, cells in shares)
    return [
        plural(
            "• {name}: {share} ({count} cell)",
            "• {name}: {share} ({count} cells)",
            cells,
            name=name,
            share=per_cent(cells / total),
        )
        for name, cells in shares
    ]


def _name(player: Player) -> str:
    return as_name(player.name)


def _controls(match: Match) -> list[Button]:
    if match.game.outcome:
        return [
            Button(label("button", "New game"), Terms.like(match).button.custom_id, colour="green")
        ]
    if match.tap:
        name, action = label("button", "Dig / Flag"), Control.SWITCH_MODE
    else:
        name, action = label("button", "Move"), Control.OPEN_FORM
    return [
        Button(name, ControlButton(match.id, action).custom_id, colour="green"),
        Button(label("button", "Hint"), HintButton(match.id).custom_id),
        Button(
            label("button", "Give up"),
            ControlButton(match.id, Control.GIVE_UP).custom_id,
            colour="red",
        ),
    ]


def _cell_buttons(match: Match) -> list[list[Button]]:
    game, faces = match.game, game_faces(match.game)
    is_over = game.outcome is not None

    def button(cell: Cell) -> Button:
        seen = (
            Seen.OPEN if game.is_open(cell) else Seen.FLAG if game.is_flagged(cell) else Seen.HIDDEN
        )
        custom_id = CellButton(match.id, "tap", *cell, seen).custom_id
        face = faces.get(cell)
        if face is None:
            return Button(cell_name(cell), custom_id, colour="blurple")
        emoji = NUMBERS[Style.EMOJI][face] if isinstance(face, int) else _FACE_EMOJI[face]
        return Button(None, custom_id, emoji, "red" if face is Face.EXPLODED else "grey", is_over)

    return [[button((x, y)) for x in range(game.board.width)] for y in range(game.board.height)]
