"""One row a move: who made it, what came of it, and the state after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import insert, select, update

from bot.rules.base import Frozen
from bot.store.database import Db
from bot.store.duels import Duel
from bot.store.tables import journal

_INSERT = insert(journal)


@dataclass(frozen=True)
class Entry:
    """The public part of a row."""

    exchange: int
    events: list[Any]


def as_json(items: Sequence[Frozen]) -> str:
    return f"[{','.join(item.model_dump_json() for item in items)}]"


async def append(
    db: Db,
    duel: Duel,
    *,
    at: float,
    actor_id: int | None,
    interaction_id: int | None,
    exchange: int,
    opens: int | None,
    moves: Sequence[Frozen],
    events: Sequence[Frozen],
    state: str,
) -> None:
    """`exchange` is the one that the move was made in; `opens` the one at whose start `state` stands, if any."""
    who = {"duel_id": duel.id, "seq": duel.seq, "at": at, "actor_id": actor_id, "interaction_id": interaction_id}
    what = {"exchange": exchange, "opens": opens, "moves": as_json(moves), "events": as_json(events), "state": state}
    await db.execute(_INSERT, who | what)


async def opening(db: Db, duel: Duel, exchange: int) -> Any:
    """The state at the start of an exchange, or None once the snapshots are gone."""
    query = select(journal.c.state).where(journal.c.duel_id == duel.id, journal.c.opens == exchange)
    state = (await db.execute(query.order_by(journal.c.seq.desc()).limit(1))).scalar()
    return duel.game.state.model_validate_json(state) if state else None


async def entries(db: Db, duel: Duel) -> list[Entry]:
    query = select(journal.c.exchange, journal.c.events).where(journal.c.duel_id == duel.id, journal.c.events != "[]")
    rows = await db.execute(query.order_by(journal.c.seq))
    return [Entry(row.exchange, duel.game.events.validate_json(row.events)) for row in rows]


async def drop_snapshots(db: Db, duel: Duel) -> None:
    await db.execute(update(journal).where(journal.c.duel_id == duel.id).values(state=None))
