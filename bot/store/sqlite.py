"""SQLite connections: aiosqlite, with fewer trips to its thread and to SQLAlchemy's pool.

As it comes it makes four trips for a statement, and each costs more than the statement does. Here it makes one, and
none for a `Keyed` statement. That matters most on a busy loop, where the one writer would be held through every trip.
Whatever can take long stays in the thread: a scan, a wait for the lock, and the commit.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakKeyDictionary

import aiosqlite
from aiosqlite.context import contextmanager
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

LOCK_SECONDS = 5
QUEUE_SECONDS = 30
_AHEAD = 64
# secure_delete, because erased words must not linger in free pages.
_PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"


class _Cursor(aiosqlite.Cursor):
    def __init__(self, connection: aiosqlite.Connection, cursor: sqlite3.Cursor) -> None:
        super().__init__(connection, cursor)
        self._ahead: list[Any] = []
        self._drained = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> "_Cursor":
        def run() -> list[Any]:
            return self._cursor.execute(sql, parameters or ()).fetchmany(_AHEAD)  # type: ignore[arg-type]

        self._ahead, self._drained = [], False
        self._ahead = await self._execute(run)  # type: ignore[no-untyped-call]
        self._drained = len(self._ahead) < _AHEAD
        return self

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int | None = None) -> Iterable[Any]:
        size = size or self.arraysize
        rows, self._ahead = self._ahead[:size], self._ahead[size:]
        return rows if self._drained or len(rows) == size else [*rows, *await super().fetchmany(size - len(rows))]

    async def fetchall(self) -> Iterable[Any]:
        rows, self._ahead = self._ahead, []
        return rows if self._drained else [*rows, *await super().fetchall()]

    async def close(self) -> None:
        # A statement that has run to its end holds nothing.
        if not self._drained:
            await super().close()


class _Connection(aiosqlite.Connection):
    async def _connect(self) -> aiosqlite.Connection:
        try:
            return await super()._connect()
        except sqlite3.Error:
            # The thread is ending. If the loop closed first, it would print a traceback.
            self._thread.join()
            raise

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())

    async def begin(self) -> None:
        """Take the write lock, so that not even a read comes before it."""
        plain = self._conn
        plain.execute("PRAGMA busy_timeout=0")
        try:
            plain.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        finally:
            plain.execute(f"PRAGMA busy_timeout={LOCK_SECONDS * 1000}")
        if not plain.in_transaction:
            await self.execute("BEGIN IMMEDIATE")

    async def commit(self) -> None:
        if self.in_transaction:
            await super().commit()


def _connect(database: str, **options: Any) -> aiosqlite.Connection:
    def opened() -> sqlite3.Connection:
        plain: sqlite3.Connection = sqlite3.connect(database, isolation_level=None, **options)
        plain.executescript(_PRAGMAS)
        return plain

    connection = _Connection(opened, _AHEAD)
    # As SQLAlchemy would have it: a connection that is left open must not keep the process alive.
    connection._thread.daemon = True
    return connection


CONNECT_ARGS = {"async_creator_fn": _connect, "timeout": LOCK_SECONDS, "check_same_thread": False}
plain_connections = WeakKeyDictionary[AsyncConnection, sqlite3.Connection]()
"""What lies under each connection that is SQLite's."""


class Connections:
    """A few connections, each lent to one task at a time. They go back to SQLAlchemy's pool only after an error."""

    def __init__(self, engine: AsyncEngine, count: int) -> None:
        """The engine's pool must hold `count` connections, made with CONNECT_ARGS."""
        self._engine = engine
        self._free = asyncio.Semaphore(count)
        self._idle: list[tuple[AsyncConnection, _Connection]] = []

    @asynccontextmanager
    async def lend(self, *, writes: bool) -> AsyncIterator[AsyncConnection]:
        await self._take_turn()
        try:
            db, driver = self._idle.pop() if self._idle else await self._open()
            try:
                if writes:
                    await driver.begin()
                changes = driver.total_changes
                yield db
                if db.in_transaction():
                    await db.commit()
                elif driver.total_changes != changes:
                    await driver.commit()
                else:
                    # Keyed statements only read, so there is no disk to wait for.
                    driver._conn.rollback()
            except BaseException:
                # The pool rolls it back, or replaces it if it is broken.
                await db.close()
                raise
            self._idle.append((db, driver))
        finally:
            self._free.release()

    async def _take_turn(self) -> None:
        try:
            async with asyncio.timeout(QUEUE_SECONDS if self._free.locked() else None):
                await self._free.acquire()
        except TimeoutError:
            raise PoolTimeout from None

    async def _open(self) -> tuple[AsyncConnection, _Connection]:
        db = await self._engine.connect()
        driver = (await db.get_raw_connection()).driver_connection
        assert isinstance(driver, _Connection)
        plain_connections[db] = driver._conn
        return db, driver

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop()[0].close()
        await self._engine.dispose()
