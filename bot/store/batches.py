"""One visit to the database for many requests, because the visit costs more than the rows do."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.store.database import Db

T = TypeVar("T")
R = TypeVar("R")

LARGEST = 100


@dataclass(eq=False)
class _Request(Generic[T, R]):
    item: T
    done: asyncio.Future[R]


class Batches(Generic[T, R]):
    """One request does the job for all that wait. If it fails, the next one tries."""

    def __init__(
        self,
        connect: Callable[[], AbstractAsyncContextManager[Db]],
        job: Callable[[Db, list[T]], Awaitable[R]],
        patience: Callable[[], float],
    ) -> None:
        """`patience` is how many seconds a request should wait for others to join it."""
        self._connect, self._job, self._patience = connect, job, patience
        self._waiting: list[_Request[T, R]] = []
        self._leading = asyncio.Lock()

    async def join(self, item: T) -> R:
        """The result of a job that began after this call, had the item among its own, and has been committed."""
        request = _Request[T, R](item, asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        try:
            if seconds := self._patience():
                await asyncio.sleep(seconds)
            async with self._leading:
                while not request.done.done():
                    await self._lead()
            return request.done.result()
        finally:
            self._waiting.remove(request)

    async def _lead(self) -> None:
        async with self._connect() as db:
            batch = [request for request in self._waiting if not request.done.done()][:LARGEST]
            result = await self._job(db, [request.item for request in batch])
        for request in batch:
            request.done.set_result(result)
