"""Reactions on a duel's boards."""

from bot.crowd.onlookers import attend, is_onlooker
from bot.referee.sitting import Member, Sitting
from bot.rules.base import Seat
from bot.store import crowd, duels
from bot.store.duels import Duel


async def _cheerable(sitting: Sitting, duel_id: int, member_id: int) -> Duel | None:
    """Sides are settled once the duel is over, or everyone would have stood by the victor."""
    duel = await duels.lock(sitting.db, duel_id)
    return duel if duel and duel.status in ("challenge", "live") and is_onlooker(duel, member_id) else None


async def cheer(sitting: Sitting, duel_id: int, member: Member, message_id: int, emoji: str, seat: Seat | None) -> None:
    if duel := await _cheerable(sitting, duel_id, member.id):
        await attend(sitting, duel, member)
        await crowd.add_cheer(sitting.db, duel.id, member.id, message_id, emoji, seat)
        await duels.touch(sitting.db, duel, sitting.now)


async def take_back(sitting: Sitting, duel_id: int, member_id: int, message_id: int, emoji: str) -> None:
    if duel := await _cheerable(sitting, duel_id, member_id):
        await crowd.remove_cheer(sitting.db, duel.id, member_id, message_id, emoji)
        await duels.touch(sitting.db, duel, sitting.now)
