"""The buttons under a spoiler board, and what each answers.

They keep no state here. The message carries the board's code, and the `custom_id` the options.
Old messages keep their buttons for ever, so both formats are frozen: see docs/formats.md.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from bot.chat.markdown import code_block, dotted
from bot.chat.message import Button, Message, as_messages
from bot.chat.shapes import find_code
from bot.chat.spoilers import Look, code_line, summary
from bot.draw.picture import solution_picture
from bot.game import UserError
from bot.game.codes import read_code, read_layout, write_code
from bot.inputs.options import BoardOptions, BubbleOptions, Size
from bot.posts import BoardPost, board_messages, board_post, bubble_messages
from bot.text import Language, label, lines, phrase
from cogs.spoiler.ids import BoardAction, BoardButton, ScreenshotButton, SheetButton

_LABELS = {
    BoardAction.NEW: label("button", "New board"),
    BoardAction.HINT: label("button", "Hint"),
    BoardAction.SOLUTION: label("button", "Solution"),
    # Translators: the verb. It gives the board's text, to paste elsewhere.
    BoardAction.COPY: label("button", "Copy"),
}
_ASK_BY_CODE = phrase(
    "Discord didn't take all of this board. For the whole of it, give `/minesweeper` this code."
)


def with_buttons(post: BoardPost, *first: Button) -> list[Message]:
    *earlier, last = as_messages(post.messages, [*first, *_buttons(post.logic, post.look)])
    if earlier:
        last = replace(last, if_cut_short=lines(_ASK_BY_CODE, code_line(write_code(post.board))))
    return [*earlier, last]


@lru_cache(maxsize=32)
def _buttons(logic: str, look: Look) -> tuple[Button, ...]:
    return tuple(
        Button(name, BoardButton.of(action, logic, look).custom_id)
        for action, name in _LABELS.items()
    )


def new_sheet(options: BubbleOptions, limit: int, language: Language) -> list[Message]:
    again = SheetButton(options.width, options.height, options.word)
    # Translators: a sheet of bubble wrap.
    button = Button(label("button", "New sheet"), again.custom_id)
    return as_messages(bubble_messages(options, limit, language), [button])


def code_in(text: str, custom_ids: Iterable[str] = ()) -> str:
    """Find the code of a message's board. A hint keeps it out of sight, in a button."""
    button = ScreenshotButton.among(custom_ids)
    code = button.code if button else find_code(text)
    if code is None:
        raise UserError(phrase("I can't find the board's code in that message any more."))
    return code


def new_board(code: str, request: BoardButton, limit: int, language: Language) -> list[Message]:
    board, look = read_layout(code), request.look
    size = Size.of(board)._asdict()
    shown = {"covered": look.covered, "style": look.style, "mine": look.mine}
    options = BoardOptions.parse({**size, **shown, "logic": request.logic})
    return with_buttons(board_post(options, limit, language=language))


def solution(code: str, logic: str | None = None) -> Message:
    board = read_code(code)
    return Message(
        dotted(phrase("**Solution**"), summary(board, logic)), picture=solution_picture(board)
    )


def copy(code: str, request: BoardButton, limit: int, language: Language) -> list[Message]:
    texts = board_messages(read_code(code), request.look, limit, language)
    return as_messages([code_block(text) for text in texts])
