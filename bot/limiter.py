"""One budget for all of the bot's calls to channels."""

import asyncio
import time
from collections import deque

BURST = 0.1
"""How many seconds' worth of calls may go at once. It leaves room under 50 for calls that a busy loop sends late."""


class Limiter:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._free_at = float("-inf")
        self._most = max(1, int(per_second * (1 + BURST)))
        self._sent: deque[float] = deque()

    async def admit(self, patience: float = float("inf")) -> bool:
        """Wait for a turn, unless it is more than `patience` seconds away. Less urgent calls have less patience.

        A negative patience asks for a budget that is not even busy.
        """
        now = time.monotonic()
        self._free_at = max(self._free_at, now - BURST)
        wait = self._free_at - now
        if wait > patience:
            return False
        self._free_at += self._gap
        if wait > 0:
            await asyncio.sleep(wait)
        # A busy loop wakes many sleepers together, so the last second is counted again as each call leaves.
        while self._in_the_last_second() >= self._most:  # noqa: ASYNC110 (it waits for the clock)
            await asyncio.sleep(self._gap)
        self._sent.append(time.monotonic())
        return True

    def _in_the_last_second(self) -> int:
        while self._sent and self._sent[0] <= time.monotonic() - 1:
            self._sent.popleft()
        return len(self._sent)
