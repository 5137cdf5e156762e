"""The one private message of /learn, in each of its states."""

from dataclasses import replace

from bot.advice import lessons
from bot.advice.explain import names
from bot.advice.hints import hint_message
from bot.advice.lessons import MIX
from bot.chat.markdown import dotted, small_print
from bot.chat.message import Button, Item, Menu, Message
from bot.chat.spoilers import NUMBERS, Style
from bot.draw.hints import hint_picture
from bot.game import Cell, cell_name
from bot.game.areas import Area
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind
from bot.text import joined, label, lines, phrase, sentences
from cogs.learn.ids import LessonButton, LessonMenu, PuzzleCell, PuzzleHint
from cogs.learn.misses import after_a_miss
from cogs.learn.progress import TO_PASS, Attempt, Progress

_KEY = phrase(
    "A ring marks a number to look at, a cross a mine and a tick a safe cell. A cell is named by "
    "its column's letter and its row's number."
)
_HOW = phrase("Cells with names are hidden. Any guess is a miss, even a lucky one.")
_FLAGS = phrase("🚩 is a known mine.")
_ENDS_THE_RUN = phrase(
    "⚠️ Pressing Next ends your run in the lesson that has ▶️ in the menu. Choose that lesson to "
    "go on with it."
)
NOT_KEPT = small_print(phrase("My database is out of order, so your progress isn't being kept."))


def lesson_screen(
    progress: Progress, *, has_pictures: bool = True, example: int | None = None
) -> Message:
    """The message that shows the `example` of any lesson, or else where the player stands."""
    attempt = progress.attempt
    if example or attempt is None:
        lesson = example or progress.lesson
        message = _example(lesson, has_pictures=has_pictures)
        if progress.would_end_a_run(lesson):
            message = replace(message, text=lines(message.text, _ENDS_THE_RUN))
    elif attempt.is_over:
        message = _ending(progress, attempt)
    else:
        message = _puzzle(progress, attempt)
    message = replace(
        message, button_rows=[*message.button_rows, [_menu(progress)]], is_layout=True
    )
    return message if has_pictures else replace(message, picture=None)


def puzzle_hint(attempt: Attempt) -> Message:
    puzzle = attempt.puzzle
    hint = explanation(puzzle, attempt.found)
    return hint_message(phrase("**Hint**"), puzzle.position, hint, puzzle.total or 0)


def _example(lesson: int, *, has_pictures: bool) -> Message:
    go = [_next(LessonButton("puzzle", lesson))]
    if lesson == MIX:
        return Message(lessons.title(lesson), [go])
    _, puzzle, text = lessons.COURSE[Kind(lesson)]
    hint = explanation(puzzle)
    safe = phrase("Safe here: {cells}.", cells=names(hint.safe))
    go_on = phrase("Press Next to try it yourself. Four puzzles in a row pass the lesson.")
    notes = small_print(sentences(safe, _KEY if lesson == 1 else "", go_on))
    cells = [] if has_pictures else _cells(Attempt(0, lesson, puzzle, puzzle.safe))
    return Message(
        lines(lessons.title(lesson), text, notes),
        [*cells, go],
        hint_picture(puzzle.position, hint, area=Area.whole(puzzle.position.grid)),
    )


def _puzzle(progress: Progress, attempt: Attempt) -> Message:
    puzzle = attempt.puzzle
    found = phrase(
        "Found: {found} of {total}", found=attempt.found.bit_count(), total=puzzle.safe.bit_count()
    )
    key = sentences("" if progress.run else _HOW, _FLAGS if puzzle.position.flags else "")
    note = _why_uncounted(progress, attempt) or key
    text = lines(
        lessons.title(attempt.lesson),
        lessons.task(puzzle),
        dotted(lessons.mines_left(puzzle), found, _run(progress, attempt)),
        small_print(note) if note else "",
    )
    hint = PuzzleHint(attempt.id, attempt.lesson, puzzle.written, attempt.found)
    return Message(text, [*_cells(attempt), [Button(label("button", "Hint"), hint.custom_id)]])


def _ending(progress: Progress, attempt: Attempt) -> Message:
    is_new = progress.has_just_passed and progress.lesson != MIX
    following = LessonButton("example" if is_new else "puzzle", progress.lesson)
    rows, title = [*_cells(attempt), [_next(following)]], lessons.title(attempt.lesson)
    if attempt.miss is None:
        solved = sentences(phrase("✅ **Solved!**"), lessons.idea_of(attempt.puzzle))
        uncounted = "" if attempt.has_counted else _why_uncounted(progress, attempt)
        return Message(lines(title, solved, uncounted or _standing(progress, attempt)), rows)
    missed = after_a_miss(attempt.puzzle, attempt.miss)
    return replace(
        missed, text=lines(title, missed.text, _run(progress, attempt)), button_rows=rows
    )


def _standing(progress: Progress, attempt: Attempt) -> str:
    if not progress.has_just_passed:
        return _run(progress, attempt)
    if progress.lesson == MIX:
        return phrase("🏆 You have passed the last lesson! Next comes an endless mix of them all.")
    return phrase("🎉 You have passed this lesson! Next begins the one after it.")


def _run(progress: Progress, attempt: Attempt) -> str:
    if attempt.lesson != progress.lesson:
        return ""
    if attempt.lesson == MIX:
        # Translators: puzzles solved one after another, not a row of the board.
        return phrase("In a row: {run}", run=progress.run)
    return phrase("In a row: {run} of {needed}", run=progress.run, needed=TO_PASS)


def _why_uncounted(progress: Progress, attempt: Attempt) -> str:
    if attempt.id in progress.hinted:
        return phrase("You took a hint, so this puzzle doesn't count toward the lesson.")
    if attempt.id not in progress.unfinished or attempt.lesson != progress.lesson:
        return phrase("This is an earlier puzzle, so it doesn't count toward the lesson.")
    return ""


def _cells(attempt: Attempt) -> list[list[Button]]:
    puzzle, is_over = attempt.puzzle, attempt.is_over
    position, ticked = puzzle.position, puzzle.safe if is_over else attempt.found

    def button(cell: Cell) -> Button:
        custom_id = PuzzleCell(
            attempt.id, attempt.lesson, puzzle.written, attempt.found, *cell
        ).custom_id
        if cell in position.numbers:
            return Button(
                None, custom_id, NUMBERS[Style.EMOJI][position.numbers[cell]], disabled=is_over
            )
        if cell in position.flags:
            return Button(None, custom_id, "🚩", disabled=is_over)
        if ticked & position.grid.bit(cell):
            return Button(None, custom_id, "✅", "green", is_over)
        if cell == attempt.miss:
            return Button(None, custom_id, "✖️", "red", is_over)
        return Button(cell_name(cell), custom_id, colour="blurple", disabled=is_over)

    return [[button((x, y)) for x in range(position.width)] for y in range(position.height)]


def _next(button: LessonButton) -> Button:
    return Button(label("button", "Next"), button.custom_id, colour="green")


def _menu(progress: Progress) -> Menu:
    named = {kind.value: lesson.name for kind, lesson in lessons.COURSE.items()}
    items = [
        Item(
            joined(". ", [str(number), name]),
            str(number),
            emoji="▶️" if number == progress.lesson else None,
        )
        for number, name in named.items()
    ]
    mix = Item(lessons.MIX_NAME, str(MIX), emoji="▶️" if progress.lesson == MIX else None)
    return Menu(label("menu", "Go to a lesson"), LessonMenu().custom_id, [*items, mix])
