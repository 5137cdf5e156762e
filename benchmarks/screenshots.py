"""Reading screenshots. Run as `python -m benchmarks.screenshots [FOLDER]`.

Set `OPENBLAS_NUM_THREADS=1`, as the bot does for its reader. The peer looks for its model in the
working folder: copy `base/params.onnx` there from the source archive of `ms-toollib`.

The folder has pictures and a `labels.jsonl`, with each one's `file` and, for a game in play, its
`state` of `playing`, its `rows` and perhaps its `box`. With no folder, the tests' skins are drawn.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any

import ms_toollib
from PIL import Image

from benchmarks.report import print_machine, print_table
from bot.cli.solving import check_picture
from bot.game import Cell, UserError
from bot.reading.pictures import around, sight, signs_of
from tests.screenshots import skins

Reading = dict[str, Any]


def ours(data: bytes) -> Reading | None:
    try:
        verdict = check_picture(sight(data))
    except UserError:
        return None
    return {"rows": verdict.rows, "box": verdict.box}


def peer(data: bytes) -> Reading | None:
    image = Image.open(BytesIO(data)).convert("RGBA")
    pixels = [*image.tobytes("raw", "BGRA")]
    try:
        board = ms_toollib.obr_board(pixels, image.height, image.width)
    except Exception:
        return None
    return {"rows": ["".join(str(n) if n < 9 else "#" for n in row) for row in board]}


def outcome(reading: Reading | None, label: Reading, *, with_flags: bool) -> str:
    """Right means that each open cell and its neighbours are as labelled, bar two unclear."""
    if not reading or not reading["rows"]:
        return "refused"
    truth, read = signs_of(label["rows"]), signs_of(reading["rows"])
    shift = (0, 0)
    if reading.get("box") and label.get("box"):
        shift = tuple(cells_between(label, reading, axis) for axis in (0, 1))

    def matters(cell: Cell) -> bool:
        return any(truth.get(each, "").isdigit() for each in (cell, *around(cell)))

    misread = [
        got
        for (x, y), sign in truth.items()
        if (got := read.get((x + shift[0], y + shift[1]), " ")).isdigit() or matters((x, y))
        if sign not in ("?", got) and (with_flags or sign + got != "F#")
    ]
    return "wrong" if set(misread) - {"?"} else "refused" if len(misread) > 2 else "right"


def cells_between(label: Reading, reading: Reading, axis: int) -> int:
    count = len(label["rows"] if axis else label["rows"][0])
    pitch = (label["box"][axis + 2] - label["box"][axis]) / count
    return round((label["box"][axis] - reading["box"][axis]) / pitch)


def pictures() -> Iterator[tuple[bytes, Reading]]:
    for folder in map(Path, sys.argv[1:]):
        for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
            yield (folder / label["file"]).read_bytes(), label
    for seed, skin in enumerate([] if sys.argv[1:] else [*skins.PAGES] * 8):
        is_spoiler = skin not in skins.GAMES
        _, rows = skins.half_played(seed, (16, 9, 25), is_spoiler=is_spoiler)
        picture = skins.saved(skins.screenshot(rows, skin=skin, pitch=16 + seed))
        yield picture, {"state": "playing", "rows": rows}


def timed(read: Callable[[bytes], Reading | None], data: bytes) -> tuple[Reading | None, float]:
    start = time.process_time()
    return read(data), time.process_time() - start


def measured(read: Callable[[bytes], Reading | None]) -> tuple[Counter[str], list[float]]:
    """A fault in the peer aborts its process. That counts as a refusal, and has no time."""
    counts, seconds, pool = Counter[str](), [], ProcessPoolExecutor(1)
    for data, label in pictures():
        try:
            reading, taken = pool.submit(timed, read, data).result()
            seconds.append(taken)
        except BrokenProcessPool:
            reading, pool = None, ProcessPoolExecutor(1)
        if label["state"] == "playing":
            counts[outcome(reading, label, with_flags=read is ours)] += 1
    pool.shutdown()
    return counts, seconds


if __name__ == "__main__":
    if not Path("params.onnx").exists():
        sys.exit(__doc__)
    results = {"Ours": measured(ours), "`ms_toollib.obr_board`": measured(peer)}
    peers_median = median(results["`ms_toollib.obr_board`"][1])
    print_machine()
    print_table(
        ["Reader", "Right", "Refused", "Wrong", "Median, CPU s", "Slowest", "Median ÷ the peer's"],
        [
            [
                name,
                *(str(counts[kind]) for kind in ("right", "refused", "wrong")),
                *(f"{x:.2f}" for x in (median(times), max(times), median(times) / peers_median)),
            ]
            for name, (counts, times) in results.items()
        ],
    )
