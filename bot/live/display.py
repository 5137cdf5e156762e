"""A live game's one message, its form and its hints."""

from dataclasses import replace
from datetime import timedelta

from bot.game import Cell, Position, analyse, cell_name
from bot.game.codes import write_code
from bot.game.hints import hint_for
from bot.game.live import Game, Outcome
from bot.game.notation import MAX_LENGTH
from bot.live.ids import CellButton, Control, ControlButton, HintButton, Seen
from bot.live.match import Match, Player
from bot.live.start import Terms
from bot.render.explain import listed, names
from bot.render.hints import hint_message
from bot.render.markdown import as_text, count_nodes, counted
from bot.render.message import Button, Form, Message
from bot.render.picture import game_faces, game_picture
from bot.render.spoilers import NUMBERS, Style, code_line, summary
from bot.render.tiles import Face

# Together these keep the message inside Discord's limits, however many play.
_MOST_SHARES = 10
_MOST_EMOJI_IN_A_NAME = 8
_FACE_EMOJI = {Face.FLAG: "🚩", Face.WRONG_FLAG: "❌", Face.MINE: "💣", Face.EXPLODED: "💥"}


def match_message(match: Match) -> Message:
    text = _ending(match) if match.game.outcome else _status(match)
    if match.tap:
        return Message(text, [*_cell_buttons(match), _controls(match)])
    return Message(text, [_controls(match)], game_picture(match.game))


def move_form(match: Match) -> Form:
    return Form(
        title="Make your moves",
        custom_id=ControlButton(match.id, Control.SEND_FORM).custom_id,
        label="Cells to dig, flag or unflag",
        placeholder="B3 C4 flag E6 E7 dig F1",
        max_length=MAX_LENGTH,
    )


def live_hint(game: Game) -> Message:
    """A flag is used only if the numbers prove it."""
    board, grid = game.board, game.board.grid
    position = Position.seen(grid, board.layout, game.opened)
    if game.flagged:
        proven_flags = frozenset(filter(game.is_flagged, analyse(position).mines))
        position = replace(position, flags=proven_flags)
    hint = hint_for(position, board.mine_count, of_safety=True)

    title = "**Hint**" + (" · only proven flags are shown" if game.flagged else "")
    message = hint_message(title, position, hint, board.mine_count)
    if wrong := [cell for cell in hint.safe if game.is_flagged(cell)]:
        return Message(f"{message.text}\nUnflag {names(wrong)} first.", picture=message.picture)
    return message


def _status(match: Match) -> str:
    game = match.game
    mover = f"Last move: {_name(match.last_mover)}" if match.last_mover else "No moves yet"
    who = f"Only {_name(match.starter)} may move." if match.solo else "Anyone may move."
    lines = [
        f"**Minesweeper** · {summary(game.board)}",
        f"Mines left: {game.mines_left} · {mover}",
        f"-# {who}" + (" Taps dig; Dig / Flag switches yours alone." if match.tap else ""),
    ]
    if flagging := [_name(player) for player in match.players if player.flagging]:
        lines.insert(2, f"🚩 Placing flags: {listed(flagging)}")
    return "\n".join(lines)


def _ending(match: Match) -> str:
    game, board = match.game, match.game.board
    if game.outcome is Outcome.CLEARED:
        headline = "🎉 **Cleared!**"
    elif game.outcome is Outcome.BOOM:
        hit = names(board.grid.cells(game.opened & board.layout))
        headline = f"💥 **Boom!** {_name(match.last_mover or match.starter)} dug up {hit}."
    else:
        headline = f"🏳️ {_name(match.starter)} **gave up**."
    time = _duration(match.touched_at - match.started_at)
    lines = [headline, summary(board), f"Time: {time} · {counted(match.hints, 'hint')} used"]
    return "\n".join([*lines, *_shares(match), code_line(write_code(board))])


def _shares(match: Match) -> list[str]:
    diggers = sorted((p for p in match.players if p.cells_opened), key=lambda p: -p.cells_opened)
    shares = [(_name(player), player.cells_opened) for player in diggers[:_MOST_SHARES]]
    if rest := diggers[_MOST_SHARES:]:
        shares.append((counted(len(rest), "other"), sum(player.cells_opened for player in rest)))
    total = sum(cells for _, cells in shares)
    return [f"• {name}: {cells / total:.0%} ({counted(cells, 'cell')})" for name, cells in shares]


def _name(player: Player) -> str:
    name = player.name
    while count_nodes(as_text(name)) > _MOST_EMOJI_IN_A_NAME:
        name = name[:-1]
    return as_text(name)


def _duration(time: timedelta) -> str:
    """The two largest units, such as "3 min 12 s"."""
    minutes, seconds = divmod(max(0, int(time.total_seconds())), 60)
    hours, minutes = divmod(minutes, 60)
    parts = [(hours // 24, "d"), (hours % 24, "h"), (minutes, "min"), (seconds, "s")]
    while len(parts) > 1 and not parts[0][0]:
        del parts[0]
    return " ".join(f"{amount} {unit}" for amount, unit in parts[:2])


def _controls(match: Match) -> list[Button]:
    if match.game.outcome:
        return [Button("New game", Terms.like(match).button.custom_id, colour="green")]
    label, action = (
        ("Dig / Flag", Control.SWITCH_MODE) if match.tap else ("Move", Control.OPEN_FORM)
    )
    return [
        Button(label, ControlButton(match.id, action).custom_id, colour="green"),
        Button("Hint", HintButton(match.id).custom_id),
        Button("Give up", ControlButton(match.id, Control.GIVE_UP).custom_id, colour="red"),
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
