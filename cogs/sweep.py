"""The one loop: deadlines, posts that are owed, and the heartbeat."""

import asyncio
import logging

from discord.ext import commands, tasks

from bot import clock
from bot.herald import now
from bot.store import drafts, duels
from bot.store.database import FAILURES, cause, prove_writable
from cogs.asking import Wiring
from cogs.serving import Wired

log = logging.getLogger(__name__)

BATCH = 200
HOUSEKEEPING_SECONDS = 5
RETRY_SECONDS = 60


class Sweep(Wired):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._housekeeping_at = 0.0
        self._trouble: str | None = None
        # The client cannot be asked: it stays "ready", and keeps its last latency, while it has no gateway.
        self._offline: set[int | None] = set()

    async def cog_load(self) -> None:
        await self._beat(healthy=False)
        self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()
        await self._on_offline()

    @commands.Cog.listener("on_disconnect")
    @commands.Cog.listener("on_shard_disconnect")
    async def _on_offline(self, shard: int | None = None) -> None:
        self._offline.add(shard)
        await self._beat(healthy=False)

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_resumed")
    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def _on_online(self, shard: int | None = None) -> None:
        self._offline.discard(shard)
        self._housekeeping_at = 0.0

    @tasks.loop(seconds=1)
    async def sweep(self) -> None:
        # Until the servers are cached, the herald could not tell which permission is missing.
        if self.wiring.client.is_ready():
            # Shielded, because a shutdown must not cut a transaction short.
            await asyncio.shield(self.wiring.start(self._sweep()))

    async def _sweep(self) -> None:
        wiring, shards, stirred = self.wiring, self.wiring.settings.shards, set[int]()
        try:
            # First, because what cannot be noted as posted would be posted again every second.
            await self._keep_house()
            async with wiring.database.reading() as db:
                overdue = await duels.overdue(db, now(), shards, BATCH)
                stirred.update(await duels.to_speak(db, now(), shards, BATCH))
            for duel_id in overdue:
                await self._strike(duel_id, stirred)
            self._trouble = None
        except FAILURES as error:
            if self._trouble != cause(error):
                log.warning("The sweep waits for the database, which is %s.", cause(error))
            self._trouble = cause(error)
            await self._beat(healthy=False)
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
        wiring.herald.courier.expire_tokens()
        async with wiring.database.writing() as db:
            await drafts.expire(db, now())
            await prove_writable(db)
        self._housekeeping_at = now() + HOUSEKEEPING_SECONDS
        await self._beat(healthy=not self._offline)

    async def _beat(self, *, healthy: bool) -> None:
        file = self.wiring.settings.heartbeat_file
        try:
            await asyncio.to_thread(file.touch if healthy else lambda: file.unlink(missing_ok=True))
        except OSError as error:
            log.warning("Cannot write HEARTBEAT_FILE: %s", error.strerror)
