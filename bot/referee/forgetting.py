"""Erasing a member, while the duels that others shared with them stay readable."""

from typing import Any

from pydantic import TypeAdapter

from bot.referee.sitting import Sitting
from bot.referee.turn import Turn
from bot.rules.base import SEATS, Frozen
from bot.rules.duel import End, Pause
from bot.rules.duello.terms import WEAPONS
from bot.rules.l5r.weapons import WEAPONS as L5R_WEAPONS
from bot.rules.l5r.wounds import SCARS
from bot.store import duels, erasure
from bot.store.duels import Duel

ERASED = "[erased]"
NOBODY = 0
_GAMES_OWN = {
    "Physique",
    *(word for weapon in WEAPONS.values() for word in (weapon.name, *weapon.skills)),
    *(weapon.name for weapon in L5R_WEAPONS.values()),
    *(scar for ring in SCARS.values() for scars in ring.values() for scar in scars),
}


async def forget(sitting: Sitting, member_id: int) -> None:
    for duel_id in await erasure.duels_touched(sitting.db, member_id):
        if duel := await duels.lock(sitting.db, duel_id):
            await _forget_in(sitting, duel, member_id)
    await erasure.erase_rows(sitting.db, member_id)
    # These duels may be on servers that other processes serve, so each is left to its own sweep.
    sitting.stirred.clear()


async def _forget_in(sitting: Sitting, duel: Duel, member_id: int) -> None:
    fought = any(chair.owner == member_id for chair in duel.table.chairs)
    if fought and duel.status == "draft":
        await duels.remove(sitting.db, duel)
        return
    words = await _their_words(sitting, duel, member_id)
    await _leave(sitting, duel, member_id, fought)

    def censor(text: str) -> str:
        return ERASED if text in words else text

    def rewriter(adapter: TypeAdapter[Any]) -> erasure.Rewrite:
        return lambda stored: adapter.dump_json(adapter.validate_json(stored, context=censor)).decode()

    game = duel.game
    state = None if fought else rewriter(TypeAdapter(game.state))
    await erasure.rewrite(sitting.db, duel.id, member_id, rewriter(game.moves), rewriter(game.events), state)
    duel.state = game.state.model_validate_json(duel.state.model_dump_json(), context=censor)
    if duel.status in ("challenge", "live"):
        duel.touch(sitting.now)
    await duels.save(sitting.db, duel)


async def _leave(sitting: Sitting, duel: Duel, member_id: int, fought: bool) -> None:
    """Their own duel ends. One that they ran as a GM, or as an NPC's player, goes on with the bot."""
    turn, before = Turn(sitting, duel, None), duel.table
    for seat in SEATS:
        chair = duel.table.chairs[seat]
        if chair.owner == member_id:
            duel.table = duel.table.with_chair(seat, owner=NOBODY, player=NOBODY, sheet_id=None)
        elif chair.player == member_id:
            duel.table = duel.table.with_chair(seat, player="bot")
        if chair.successor == member_id:
            duel.table = duel.table.with_chair(seat, successor=None)
    if before.presider == member_id:
        duel.table = duel.table.but(presider=None)
    if turn.public.over or duel.table == before:
        return
    if fought or (duel.status == "challenge" and before.member("red") == member_id):
        turn.play("gm", End(how="interrupted"))
    elif before.presider == member_id:
        turn.play("gm", Pause(on=False))
    await turn.record()


async def _their_words(sitting: Sitting, duel: Duel, member_id: int) -> set[str]:
    """What is on their sheet, and what they were the first to bring into the duel by a move or a signature."""
    theirs: set[str] = set()
    others = set(_GAMES_OWN)
    view: Any = duel.view()
    for seat in SEATS:
        chair = duel.table.chairs[seat]
        if chair.owner is not None or chair.sheet_id:
            (theirs if chair.owner == member_id else others).update(_words(view.duelists[seat].sheet))
    for row in await erasure.journal_rows(sitting.db, duel.id):
        events = duel.game.events.validate_json(row.events)
        signed = [event for event in events if event.kind == "overruled"]
        said = {word for item in (*duel.game.moves.validate_json(row.moves), *signed) for word in _words(item)}
        if row.actor_id == member_id:
            theirs |= said - others
        else:
            others |= said - theirs
    return theirs - _GAMES_OWN


def _words(item: Frozen) -> set[str]:
    found: set[str] = set()

    def collect(text: str) -> str:
        found.add(text)
        return text

    type(item).model_validate_json(item.model_dump_json(), context=collect)
    return found
