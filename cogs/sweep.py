"""The one loop: deadlines, posts that are owed, and the heartbeat."""

import asyncio
import logging
import math

from discord.ext import tasks

from bot import clock
from bot.herald import now
from bot.store import drafts, duels
from bot.store.database import FAILURES, cause
from cogs.asking import Wiring
from cogs.serving import Wired

log = logging.getLogger(__name__)

BATCH = 200
HOUSEKEEPING_SECONDS = 15
RETRY_SECONDS = 60


class Sweep(Wired):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._housekeeping_at = 0.0

    async def cog_load(self) -> None:
        self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @tasks.loop(seconds=1)
    async def sweep(self) -> None:
        # Until the servers are cached, the herald could not tell which permission is missing.
        if self.wiring.client.is_ready():
            # Shielded, because a shutdown must not cut a transaction short.
            await asyncio.shield(self.wiring.start(self._sweep()))

    async def _sweep(self) -> None:
        wiring, shards, stirred = self.wiring, self.wiring.settings.shards, set[int]()
        try:
            async with wiring.database.reading() as db:
                overdue = await duels.overdue(db, now(), shards, BATCH)
                stirred.update(await duels.to_speak(db, now(), shards, BATCH))
            for duel_id in overdue:
                await self._strike(duel_id, stirred)
            await self._keep_house()
        except FAILURES as error:
            log.warning("The sweep waits for the database, which is %s.", cause(error))
        for duel_id in stirred:
            if not wiring.herald.is_busy(duel_id):
                wiring.start(wiring.herald.deliver(duel_id))

    async def _strike(self, duel_id: int, stirred: set[int]) -> None:
        try:
            async with self.wiring.sitting(stirred) as sitting:
                await clock.strike(sitting, duel_id)
        except FAILURES:
            raise
        except Exception:
            # One broken duel must not stop the loop, or fill the log.
            log.exception("Duel %d's deadline failed.", duel_id)
            async with self.wiring.database.writing() as db:
                await duels.put_off(db, duel_id, now() + RETRY_SECONDS)

    async def _keep_house(self) -> None:
        wiring = self.wiring
        if now() < self._housekeeping_at:
            return
        self._housekeeping_at = now() + HOUSEKEEPING_SECONDS
        wiring.herald.courier.expire_tokens()
        async with wiring.database.writing() as db:
            await drafts.expire(db, now())
        if not math.isnan(wiring.client.latency):
            try:
                await asyncio.to_thread(wiring.settings.heartbeat_file.touch)
            except OSError as error:
                log.warning("Cannot write HEARTBEAT_FILE: %s", error.strerror)
