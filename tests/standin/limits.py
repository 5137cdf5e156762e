"""Discord's rate limits. Interaction routes are outside the global one."""

import re
import time
from collections import defaultdict, deque

# The requests that a limit covers, which of them share an allowance, and how many in how long.
LIMITS = [
    (r"^\w+ /api/(?!interactions|webhooks)()", 50, 1),
    (r"^POST /api/channels/(\d+)/messages", 5, 5),
    (r"^POST /api/webhooks/\d+/([^/]+)$", 5, 2),
]


class RateLimits:
    def __init__(self):
        self.refused = 0
        self._recent = defaultdict(deque)

    def wait_for(self, line):
        """0 if the request may go ahead, else the seconds until it could."""
        now = time.monotonic()
        for pattern, most, seconds in LIMITS:
            if found := re.search(pattern, line):
                recent = self._recent[pattern, found[1]]
                while recent and recent[0] <= now - seconds:
                    recent.popleft()
                if len(recent) >= most:
                    self.refused += 1
                    return recent[0] + seconds - now
                recent.append(now)
        return 0
