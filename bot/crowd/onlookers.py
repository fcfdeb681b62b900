"""Who counts as an onlooker."""

from bot.referee import lookup
from bot.referee.sitting import Member, Sitting
from bot.referee.turn import Turn
from bot.rules.base import Frozen, Refusal
from bot.store import crowd
from bot.store.duels import Duel


def is_onlooker(duel: Duel, member_id: int) -> bool:
    return duel.table.seat_of(member_id) is None and duel.table.presider != member_id


def require_onlooker(duel: Duel, member: Member) -> None:
    lookup.require_awake(duel)
    if duel.table.seat_of(member.id):
        raise Refusal("That button is for onlookers, and you are fighting this duel. /duel move shows your own prompt.")
    if not is_onlooker(duel, member.id):
        raise Refusal("That button is for onlookers, and you preside over this duel. The GM button lets you step down.")


async def attend(sitting: Sitting, duel: Duel, member: Member) -> None:
    await crowd.attend(sitting.db, duel.id, member.id, member.name, sitting.now)


async def take_part(sitting: Sitting, duel: Duel, member: Member, move: Frozen) -> None:
    """An onlooker does something that touches the duel itself."""
    require_onlooker(duel, member)
    turn = Turn(sitting, duel, member.id)
    turn.play("crowd", move)
    await attend(sitting, duel, member)
    await turn.record()
