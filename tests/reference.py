"""Slow, obvious versions of what the bot does quickly, sharing no code with it."""

import discord_markdown

SEPARATOR = "\u200b"
SYMBOLS = {
    "emoji": ["⬜", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣"],
    "text": "－１２３４５６７８",
}


def all_cells(board):
    return [(x, y) for y in range(board.height) for x in range(board.width)]


def neighbours(board, cell):
    x, y = cell
    return {
        (i, j)
        for i in range(max(x - 1, 0), min(x + 2, board.width))
        for j in range(max(y - 1, 0), min(y + 2, board.height))
    } - {cell}


def numbers(board):
    mines = board.mines
    safe = [cell for cell in all_cells(board) if cell not in mines]
    return {cell: len(neighbours(board, cell) & mines) for cell in safe}


def opening(board):
    counts, opened, waiting = numbers(board), set(), [board.start]
    while waiting:
        cell = waiting.pop()
        if cell not in opened:
            opened.add(cell)
            waiting.extend(neighbours(board, cell) if counts[cell] == 0 else [])
    return opened


def node_types(tree):
    """Every node that an independent parser finds in a message, bar plain text."""
    if isinstance(tree, str):
        return node_types(discord_markdown.parse(tree))
    found = []
    for node in tree:
        if node["type"] not in ("text", "paragraph"):
            found.append(node["type"])
        inner = node.get("value")
        inner = inner.get("content") if isinstance(inner, dict) else inner
        if isinstance(inner, list):
            found += node_types(inner)
    return found


def assert_shown_in_full(messages):
    for message in messages:
        assert len(message) <= 2000
        assert len(node_types(message)) <= 198
        assert message.lstrip("*")[0].isalpha()


def grid_of(messages):
    lines = "\n".join(messages).splitlines()
    return [line.split(SEPARATOR) for line in lines if SEPARATOR in line]


def easy_share(board):
    """Of the safe cells that the start leaves hidden, those that one number at a time opens."""
    counts, opened, flagged, known = numbers(board), opening(board), set(), None
    at_first = len(opened)
    while known != (known := len(opened) + len(flagged)):
        for cell in list(opened):
            around = neighbours(board, cell)
            if len(around - opened) == counts[cell]:
                flagged |= around - opened
            if len(around & flagged) == counts[cell]:
                opened |= around - flagged
    return (len(opened) - at_first) / (len(counts) - at_first) if len(counts) > at_first else 1
