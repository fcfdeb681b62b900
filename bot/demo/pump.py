"""Keeps the simulator's clock and its pages moving, without losing a visitor's click.

This leans on the preview's private parts, which is why simcord is pinned.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from simcord import Env

BEAT = 0.5
_REMEMBERED = 200


class Pump:
    def __init__(self, env: Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._lock = asyncio.Lock()
        self._seen: OrderedDict[tuple[str, int], dict[str, object]] = OrderedDict()
        self._act, preview._action = preview._action, self._action

    async def run(self, on_beat: Callable[[], Awaitable[None]]) -> None:
        # The simulator replaces time.monotonic with its own clock.
        then, shown = time.perf_counter(), -1
        while True:
            await asyncio.sleep(BEAT)
            async with self._lock:
                now = time.perf_counter()
                await self._env.advance_time(min(now - then, 10 * BEAT))
                then = now
                await on_beat()
                if len(self._env.backend.transcript) != shown:
                    self._remember()
                    await self._preview.refresh()
                    shown = len(self._env.backend.transcript)

    def _controls(self, page: Any) -> dict[str, object]:
        """What can be clicked on each message. A board that only gained a cheer is the same board."""
        return {key: _clickable(message.get("components")) for key, message in page.snapshot["messages"].items()}

    def _remember(self) -> None:
        for page in self._preview._pages.values():
            self._seen[page.id, page.revision] = self._controls(page)
        while len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)

    async def _action(self, context_id: str, body: Any) -> Any:
        async with self._lock:
            page = self._preview._pages.get(context_id)
            if page and isinstance(body, Mapping) and isinstance(revision := body.get("published_revision"), int):
                before, target = self._seen.get((page.id, revision)), body.get("target_id")
                # A refresh would make this action stale, though what the visitor acted on is unchanged.
                if before is not None and before.get(str(target)) == self._controls(page).get(str(target)):
                    body = {**body, "published_revision": page.revision}
            self._remember()
            return await self._act(context_id, body)


def _clickable(node: Any) -> list[str]:
    if isinstance(node, Mapping):
        own = [f"{node.get('control_key')} {node['custom_id']}"] if "custom_id" in node else []
        return own + _clickable(list(node.values()))
    return [found for child in node for found in _clickable(child)] if isinstance(node, list) else []
