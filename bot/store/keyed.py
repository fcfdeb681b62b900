"""The statements of a move, which SQLite answers sooner than a thread could be asked to run them."""

from collections import namedtuple
from collections.abc import Sequence
from functools import cache
from sqlite3 import Cursor
from typing import Any

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.sqlite import plain_connections

_DIALECT = sqlite.dialect(paramstyle="named")


class Keyed:
    """A statement that reaches a few rows through an index. Never a scan: on SQLite it runs on the event loop.

    There its values pass as they are, so they must be numbers or text, and a boolean comes back as a number.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], tuple[str, dict[str, Any]]] = {}

    async def run(self, db: AsyncConnection, **values: object) -> Sequence[Any]:
        if (plain := plain_connections.get(db)) is None:
            result = await db.execute(self._statement, values)
            return result.all() if result.returns_rows else ()
        # The names decide which columns an insert or an update sets.
        if (names := tuple(values)) not in self._compiled:
            compiled = self._statement.compile(dialect=_DIALECT, column_keys=list(names))
            self._compiled[names] = compiled.string, dict(compiled.params or {})
        sql, constants = self._compiled[names]
        return _rows(plain.execute(sql, constants | values))

    async def first(self, db: AsyncConnection, **values: object) -> Any:
        """None if there is no row."""
        return next(iter(await self.run(db, **values)), None)


def _rows(cursor: Cursor) -> list[Any]:
    found = cursor.fetchall()
    return list(map(_row_type(cursor.description)._make, found)) if found else found


@cache
def _row_type(description: tuple[tuple[str, ...], ...]) -> Any:
    return namedtuple("Row", [column[0] for column in description])
