"""Ring and skill dice, and what a set of kept dice adds up to."""

from collections.abc import Iterable
from typing import Literal

from bot.rules.base import Frozen

DieKind = Literal["ring", "skill"]

# S success, E explosive success, O opportunity, T strife.
FACES: dict[DieKind, tuple[str, ...]] = {
    "ring": ("", "OT", "O", "ST", "S", "ET"),
    "skill": ("", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E"),
}


class Die(Frozen):
    kind: DieKind
    face: int

    @property
    def symbols(self) -> str:
        return FACES[self.kind][self.face - 1]

    @property
    def explosive(self) -> bool:
        return "E" in self.symbols

    @property
    def success(self) -> bool:
        return "S" in self.symbols or self.explosive

    @property
    def opportunity(self) -> bool:
        return "O" in self.symbols

    @property
    def strife(self) -> bool:
        return "T" in self.symbols


class Tally(Frozen):
    successes: int
    opportunity: int
    strife: int
    bonus: int | None
    """None on a failure."""
    shortfall: int | None
    """None on a success."""


def score(successes: int, tn: int, *, opportunity: int = 0, strife: int = 0, extra_bonus: int = 0) -> Tally:
    met = successes >= tn
    return Tally(
        successes=successes,
        opportunity=opportunity,
        strife=strife,
        bonus=max(0, successes - tn + extra_bonus) if met else None,
        shortfall=None if met else tn - successes,
    )


def tally(kept: Iterable[Die], tn: int, *, fire_stance: bool = False, ability: int = 0) -> Tally:
    dice = list(kept)
    strife = sum(die.strife for die in dice)
    return score(
        sum(die.success for die in dice),
        tn,
        opportunity=sum(die.opportunity for die in dice),
        strife=strife,
        extra_bonus=ability + (strife if fire_stance else 0),
    )
