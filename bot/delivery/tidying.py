"""What a move leaves out of date besides the board: waiting prompts, and pings that are spent.

At live pace this rides on the calls that a move has to spare. What does not fit waits for the channel's next move, or
for a lull.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.delivery.channel import UNHEARD, Channels, MessageGone, NoAccess, Rejected, describe
from bot.delivery.rate_limit import Busy, Urgency
from bot.delivery.waiting import WaitingPrompts
from bot.referee import deadlines
from bot.referee.transaction import Chance, Transaction
from bot.rules.duel import View
from bot.store.database import Database
from bot.store.duels import Duel
from bot.store.posts import Post

log = logging.getLogger(__name__)

LULL_SECONDS = 2


def spent_pings(duel: Duel, public: View, open_posts: Sequence[Post]) -> list[Post]:
    """Those that ask nobody for a move, or only those whom a newer one asks."""
    unasked: set[str] = set() if duel.status == "shelved" else set(public.waiting)
    spent = []
    for post in reversed(open_posts):
        if post.is_ping:
            answered = (public.exchange and not post.exchange) or (post.kind == "nudge" and duel.due != "nudged")
            if answered or unasked.isdisjoint(post.audience.split()):
                spent.append(post)
            else:
                unasked.difference_update(post.audience.split())
    return spent


class Tidying:
    def __init__(self, database: Database, channels: Channels, note: Callable[[Post], Awaitable[None]]) -> None:
        self._database, self._channels, self._note = database, channels, note
        self.prompts = WaitingPrompts()
        self._put_off: dict[int, tuple[float, Duel, Post]] = {}
        """By post. If one is lost, its row is still open, and the duel's next move or nudge finds it."""
        self._removed: deque[int] = deque(maxlen=1000)
        """A move may have read a ping's row as open while its message was being deleted."""

    async def remove(self, duel: Duel, ping: Post, urgency: Urgency) -> bool:
        """Closes the post once its message is gone. False if it is worth trying again soon."""
        assert ping.message_id is not None
        self._put_off.pop(ping.id, None)
        try:
            if ping.id not in self._removed:
                with suppress(MessageGone, Rejected):
                    await self._channels.delete(duel, ping.message_id, urgency)
                self._removed.append(ping.id)
            ping.closed = True
        except Busy:
            return False
        except (NoAccess, *UNHEARD) as error:
            log.info("A spent ping of duel %d stays for now: %s", duel.id, describe(error))
            return isinstance(error, NoAccess)
        return True

    def put_off(self, duel: Duel, ping: Post, now: float) -> None:
        self._put_off.setdefault(ping.id, (now, duel, ping))

    async def spend(self, duel: Duel, calls: int) -> None:
        """By post there is no hurry, and so no count."""
        stale = self.prompts.stale_in(duel.channel_id)
        for held in stale if duel.seating.pace == "post" else stale[:calls]:
            await self.prompts.refresh(held)
        pings = [ping for _, of, ping in self._put_off.values() if of.id == duel.id]
        for ping in pings[: max(0, calls - len(stale))]:
            await self._remove_put_off(ping)

    async def catch_up(self, now: float) -> set[int]:
        """Returns the duels that now owe a ping."""
        reminded = set[int]()
        for held in self.prompts.to_ping(now):
            async with self._database.writing() as db:
                await deadlines.remind(Transaction(db, now, Chance()), held.duel.id, held.member_id)
            reminded.add(held.duel.id)
        await asyncio.gather(
            *map(self.prompts.refresh, self.prompts.stale_before(now - LULL_SECONDS)),
            *(self._remove_put_off(ping) for at, _, ping in self._put_off.values() if at <= now - LULL_SECONDS),
        )
        return reminded

    async def _remove_put_off(self, ping: Post) -> None:
        if ping.id in self._put_off:
            await self.remove(self._put_off[ping.id][1], ping, Urgency.TIDYING)
            if ping.closed:
                await self._note(ping)
