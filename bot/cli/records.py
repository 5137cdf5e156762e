"""What `--json` prints."""

from bot.game import hard_steps, three_bv
from bot.game.codes import write_code
from bot.game.puzzles.puzzle import Puzzle
from bot.game.teaching.walk import Stop
from bot.posts import BoardPost


def board_record(post: BoardPost) -> dict[str, object]:
    board = post.board
    return {
        "width": board.width,
        "height": board.height,
        "mines": board.grid.cells(board.layout),
        "start": board.start,
        "logic": board.logic,
        "hard_steps": hard_steps(board),
        "three_bv": three_bv(board),
        "code": write_code(board),
        "messages": post.messages,
    }


def puzzle_record(puzzle: Puzzle) -> dict[str, object]:
    position = puzzle.position
    return {
        "width": position.width,
        "height": position.height,
        "numbers": [(*cell, number) for cell, number in position.numbers.items()],
        "flags": sorted(position.flags, key=position.grid.index),
        "mines_left": puzzle.mines_left,
        "safe": position.grid.cells(puzzle.safe),
    }


def stop_record(stop: Stop, text: str) -> dict[str, object]:
    grid, hint, lesson = stop.position.grid, stop.hint, stop.hint.lesson
    return {
        "opened": sorted(stop.position.numbers, key=grid.index),
        "flags": sorted(stop.position.flags, key=grid.index),
        "numbers": hint.numbers,
        "safe": hint.safe,
        "mines": hint.mines,
        "guess": hint.guess[0] if hint.guess else None,
        "pattern": lesson.pattern.name if lesson and lesson.pattern else None,
        "text": text,
        "steps": [
            {
                "number": grid.cell(step.at),
                "cells": grid.cells(step.cells),
                "least": step.least,
                "most": step.most,
            }
            for step in (lesson.steps if lesson else [])
        ],
    }
