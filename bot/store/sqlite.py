"""SQLite connections: aiosqlite, with fewer trips to its thread.

As it comes it makes four for a statement, and each costs more than the statement does. Here it makes one, and none for
a statement marked BY_KEY. That matters most on a busy loop, where the one writer would be held through every trip.
Whatever can take long stays in the thread: a scan, a wait for the lock, and the commit.
"""

import sqlite3
from collections.abc import Callable, Iterable
from typing import Any, Self

import aiosqlite
from aiosqlite.context import contextmanager

BY_KEY = "/* by key */"
"""Marks a statement that touches only a few rows of a live duel, whose pages are in memory."""
_AHEAD = 64
# secure_delete, because erased words must not linger in free pages.
_PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"


class _Writing(sqlite3.Cursor):
    """Takes the write lock with a transaction's first statement, so that not even a read comes before it."""

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        self._begin()
        return super().execute(sql, parameters)

    def executemany(self, sql: str, parameters: Any, /) -> Self:
        self._begin()
        return super().executemany(sql, parameters)

    def _begin(self) -> None:
        if not self.connection.in_transaction:
            super().execute("BEGIN IMMEDIATE")


class _Cursor(aiosqlite.Cursor):
    def __init__(self, connection: aiosqlite.Connection, cursor: sqlite3.Cursor) -> None:
        super().__init__(connection, cursor)
        self._ahead: list[Any] = []
        self._drained = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> "_Cursor":
        def run(given: Any) -> list[Any]:
            return self._cursor.execute(sql, given).fetchmany(_AHEAD)

        self._ahead, self._drained = [], False
        rows = self._at_once(run, parameters or ()) if BY_KEY in sql else None
        if rows is None:
            rows = await self._execute(run, parameters or ())  # type: ignore[no-untyped-call]
        self._ahead = rows
        self._drained = len(self._ahead) < _AHEAD
        return self

    def _at_once(self, run: Callable[[Any], list[Any]], parameters: Any) -> list[Any] | None:
        """None if the database is locked."""
        connection = self._cursor.connection
        (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
        connection.execute("PRAGMA busy_timeout=0")
        try:
            return run(parameters)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return None
        finally:
            connection.execute(f"PRAGMA busy_timeout={patience}")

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
    writes = False

    async def _connect(self) -> aiosqlite.Connection:
        try:
            return await super()._connect()
        except sqlite3.Error:
            # The thread is ending. If the loop closed first, it would print a traceback.
            self._thread.join()
            raise

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor(_Writing if self.writes else sqlite3.Cursor))

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()


def connect(database: str, writes: bool, **options: Any) -> aiosqlite.Connection:
    def opened() -> sqlite3.Connection:
        plain: sqlite3.Connection = sqlite3.connect(database, isolation_level=None, **options)
        plain.executescript(_PRAGMAS)
        return plain

    connection = _Connection(opened, _AHEAD)
    connection.writes = writes
    # As SQLAlchemy would have it: a connection that is left open must not keep the process alive.
    connection._thread.daemon = True
    return connection
