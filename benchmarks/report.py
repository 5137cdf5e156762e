"""Times jobs, and prints results as Markdown tables."""

import os
import platform
import time
from collections.abc import Callable, Iterable, Sequence


def cpu_milliseconds(job: Callable[[], object], times: int) -> list[float]:
    results = []
    for _ in range(times):
        start = time.process_time()
        job()
        results.append((time.process_time() - start) * 1000)
    return results


def print_machine() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print()
    for row in heading, ["---"] * len(heading), *rows:
        print(f"| {' | '.join(row)} |", flush=True)


def percentile(values: Sequence[float], per_cent: int) -> float:
    return sorted(values)[len(values) * per_cent // 100]
