"""Makes heavy work wait while many acknowledgements are due, as they share one interpreter."""

import threading
import time

_CROWD = 10
# However long a rush lasts, each lane still works for a tenth of the time.
_LONGEST_PAUSE = 0.18
_SHORTEST_RUN = 0.02


class Rush:
    def __init__(self) -> None:
        self._calm = threading.Event()
        self._calm.set()
        self._own = threading.local()

    @property
    def is_on(self) -> bool:
        return not self._calm.is_set()

    def note(self, unanswered: int) -> None:
        if (unanswered >= _CROWD) != self.is_on:
            (self._calm.set if self.is_on else self._calm.clear)()

    def give_way(self) -> None:
        """Pause this worker briefly if a rush is on. Long work should call this often."""
        if self.is_on and time.monotonic() >= getattr(self._own, "runs_until", 0):
            self._calm.wait(_LONGEST_PAUSE)
            self._own.runs_until = time.monotonic() + _SHORTEST_RUN
