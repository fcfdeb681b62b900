"""The rows that hold a member's id or words."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Row, delete, select, union, update

from bot.store import tables
from bot.store.database import Db
from bot.store.sheets import ROSTER
from bot.store.tables import duels, journal, posts

Rewrite = Callable[[str], str]
"""JSON in, JSON out."""


async def duels_touched(db: Db, member_id: int) -> list[int]:
    query = union(
        # A scan, since a seat is named only inside the JSON. Erasure is rare, and a false match does no harm.
        select(duels.c.id).where(duels.c.seating.contains(f":{member_id}")),
        select(journal.c.duel_id).where(journal.c.actor_id == member_id),
        select(tables.witnesses.c.duel_id).where(tables.witnesses.c.member_id == member_id),
    )
    return sorted((await db.execute(query)).scalars())


async def journal_rows(db: Db, duel_id: int) -> Sequence[Row[Any]]:
    return (await db.execute(select(journal).where(journal.c.duel_id == duel_id).order_by(journal.c.seq))).all()


async def rewrite(db: Db, duel_id: int, member_id: int, moves: Rewrite, events: Rewrite, state: Rewrite | None) -> None:
    """With no rewrite for the state, the snapshots are dropped."""
    for row in await journal_rows(db, duel_id):
        anonymous = {"actor_id": None, "interaction_id": None} if row.actor_id == member_id else {}
        snapshot = state(row.state) if state and row.state else None
        values = {"moves": moves(row.moves), "events": events(row.events), "state": snapshot, **anonymous}
        await db.execute(update(journal).where(journal.c.duel_id == duel_id, journal.c.seq == row.seq).values(values))
    for post in (await db.execute(select(posts.c.id, posts.c.events).where(posts.c.duel_id == duel_id))).all():
        await db.execute(update(posts).where(posts.c.id == post.id).values(events=events(post.events)))


async def erase_rows(db: Db, member_id: int) -> None:
    for table in (tables.witnesses, tables.cheers, tables.calls, tables.hands, tables.drafts):
        await db.execute(delete(table).where(table.c.member_id == member_id))
    sheets, channels = tables.sheets, tables.channels
    await db.execute(delete(sheets).where(sheets.c.author_id == member_id, sheets.c.owner_id != ROSTER))
    # The roster is the server's, and its other GMs may depend on it.
    await db.execute(update(sheets).where(sheets.c.author_id == member_id).values(author_id=ROSTER))
    await db.execute(update(channels).where(channels.c.presider_id == member_id).values(presider_id=None))
