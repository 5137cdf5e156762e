"""Limits how many messages each user can make the bot post."""

import time
from collections import OrderedDict
from math import ceil

from bot.game import UserError
from bot.text import plural


class Cooldown:
    """An allowance of `messages` that refills evenly over `seconds`.

    A board needs only one message of allowance to begin. The rest of it is charged as a debt.
    """

    def __init__(self, messages: int, seconds: float) -> None:
        self._per_message = seconds / messages
        self._most_owed = seconds - self._per_message
        self._repaid_at: OrderedDict[int, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._repaid_at)

    def admit(self, user_id: int) -> None:
        """Charge for one message, or raise `UserError` with the time to wait."""
        now = time.monotonic()
        wait = ceil(round(self._repaid_at.get(user_id, now) - now - self._most_owed, 3))
        if wait > 0:
            raise UserError(
                plural(
                    "That's a lot of messages. Try again in {count} second.",
                    "That's a lot of messages. Try again in {count} seconds.",
                    wait,
                )
            )
        self.charge(user_id, 1)

    def charge(self, user_id: int, messages: int) -> None:
        now = time.monotonic()
        owed_until = max(now, self._repaid_at.pop(user_id, now))
        while self._repaid_at and next(iter(self._repaid_at.values())) <= now:
            self._repaid_at.popitem(last=False)
        self._repaid_at[user_id] = owed_until + messages * self._per_message
