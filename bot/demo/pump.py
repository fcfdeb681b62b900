"""Keeps the simulator's clock and its pages moving, without losing a visitor's click.

This leans on the preview's private parts, which is why simcord is pinned.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from simcord import Env

from bot.demo.messages import controls

BEAT = 0.5
_REMEMBERED = 200


class Pump:
    def __init__(self, env: Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._lock = asyncio.Lock()
        self._seen: OrderedDict[tuple[str, int], dict[str, str]] = OrderedDict()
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

    def _remember(self) -> None:
        for page in self._preview._pages.values():
            self._seen[page.id, page.revision] = _controls(page)
        while len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)

    async def _action(self, context_id: str, body: Any) -> Any:
        async with self._lock:
            page = self._preview._pages.get(context_id)
            if page and isinstance(body, Mapping) and body.get("published_revision") not in (None, page.revision):
                body = self._brought_up_to_date(page, body)
            self._remember()
            return await self._act(context_id, body)

    def _brought_up_to_date(self, page: Any, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """A refresh makes the page's next action stale. As in Discord, it should count if its button is still there."""
        if body.get("kind") not in ("click", "select"):
            return {**body, "published_revision": page.revision}
        pressed = self._seen.get((page.id, body["published_revision"]), {}).get(str(body.get("control_key")))
        key = next((key for key, control in _controls(page).items() if control == pressed), None)
        return {**body, "published_revision": page.revision, "control_key": key} if key else body


def _controls(page: Any) -> dict[str, str]:
    """By the page's key for each control, which shifts as a message changes: its message and its custom_id."""
    return {
        control["control_key"]: f"{message_id} {control['custom_id']}"
        for message_id, message in page.snapshot["messages"].items()
        for control in controls(message.get("components", ()))
    }
