"""What one seat, or the public, may know of a one-roll duel."""

from dataclasses import dataclass
from typing import Literal

from bot.rules import duel
from bot.rules.base import Pair, Seat
from bot.rules.duel import Ballot
from bot.rules.l5r.check import Check
from bot.rules.l5r.duelist import Duelist, Strike, tn_of
from bot.rules.l5r.sheet import RINGS
from bot.rules.l5r.terms import Declaration, Terms

Step = Literal["challenge", "declaring", "reading", "checking", "resisting", "over"]


@dataclass(frozen=True, kw_only=True)
class View(duel.View):
    step: Step
    apology: bool
    terms: Terms
    duelists: Pair[Duelist]
    declarations: Pair[Declaration] | None
    """Once both are posted."""
    suffers: Pair[Strike | None]
    draft: Declaration | None
    """The viewer's own, while it is secret."""
    check: Check | None
    """The viewer's own, while it is secret."""

    def tn(self, seat: Seat) -> int:
        """Wounds and stances count once the rings are known."""
        if self.declarations is None:
            return self.duelists[seat].tn
        return tn_of(seat, self.terms, self.duelists, self.declarations)


def ballot(view: View, crowd_seat: Seat | None) -> Ballot | None:
    if view.step == "declaring" and crowd_seat in view.waiting:
        return Ballot("vote", crowd_seat, RINGS)
    return (
        Ballot("call", None, ("red", "blue", "neither")) if view.step in ("declaring", "reading", "checking") else None
    )
