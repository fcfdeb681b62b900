"""What a critical strike does, by its final severity."""

from typing import Literal

from bot.rules import limits
from bot.rules.base import Frozen
from bot.rules.l5r.dice import Tally
from bot.rules.l5r.sheet import L5RSheet, Ring, Wounded

PULLED_BLOW = 6
FIRST_BLOOD = 5
KILLS_A_MINION = 7

BANDS = {
    0: "Close Call",
    3: "Flesh Wound",
    5: "Debilitating Gash",
    7: "Permanent Injury",
    9: "Maiming Blow",
    12: "Agonizing Death",
    14: "Swift Death",
    16: "Instant Death",
}
Scar = Literal["lesser", "worse"]
SCARS: dict[Ring, dict[Scar, tuple[str, ...]]] = {
    "air": {"lesser": ("Maimed Visage", "Nerve Damage"), "worse": ("Deafness", "Muteness")},
    "earth": {"lesser": ("Damaged Organ", "Fractured Spine"), "worse": ("Damaged Heart", "Damaged Organ")},
    "fire": {"lesser": ("Lost Fingers", "Maimed Arm"), "worse": ("Lost Arm", "Lost Hand")},
    "water": {"lesser": ("Lost Eye", "Lost Foot"), "worse": ("Blindness", "Lost Leg")},
    "void": {"lesser": ("Lost Memories",), "worse": ("Cognitive Lapses",)},
}


class Injury(Frozen):
    final: int
    ring: Ring
    armor_damaged: bool = False
    wounded: Wounded | None = None
    bleeding: bool = False
    scar: Scar | None = None
    dying: int = 0
    dead: bool = False
    fatigue: int | None = None
    """What a minion takes in place of the rest."""
    defeated: bool = False

    @property
    def mortal(self) -> bool:
        return self.dead or self.dying > 0

    @property
    def scars(self) -> tuple[str, ...]:
        return SCARS[self.ring][self.scar] if self.scar else ()


def band(final: int) -> str:
    return BANDS[max(least for least in BANDS if least <= final)]


def resisted(severity: int, resist: Tally | None, pulled_blow: bool = False) -> int:
    final = severity if resist is None or resist.bonus is None else max(0, severity - 1 - resist.bonus)
    return min(final, PULLED_BLOW) if pulled_blow else final


def injury(sheet: L5RSheet, ring: Ring, final: int, razor_edged: bool, pulled_blow: bool = False) -> Injury:
    harm = Injury(final=final, ring=ring)
    if sheet.kind == "minion":
        defeated = sheet.condition.fatigue + final > sheet.endurance
        return harm.but(fatigue=final, defeated=defeated, dead=defeated and final >= KILLS_A_MINION)
    if final <= 2:
        return harm.but(armor_damaged=True)
    if final >= 16:
        return harm.but(dead=True)
    if 7 <= final <= 11:
        return harm.but(bleeding=True, scar="lesser" if final <= 8 else "worse")
    before = sheet.condition.wounds.get(ring)
    harm = harm.but(wounded="light" if final <= 4 and before is None else "severe", bleeding=razor_edged)
    if final >= 12:
        harm = harm.but(bleeding=True, dying=3 if final <= 13 else 1)
    # A ring that cannot be wounded further takes a severity 8 result too.
    return harm.but(bleeding=True, scar="lesser") if before == "severe" and not pulled_blow else harm


def suffer(sheet: L5RSheet, harm: Injury) -> L5RSheet:
    old = sheet.condition
    return sheet.suffering(
        fatigue=min(old.fatigue + (harm.fatigue or 0), limits.POINTS.high),
        wounds={**old.wounds, harm.ring: harm.wounded} if harm.wounded else old.wounds,
        bleeding=old.bleeding or harm.bleeding,
        dying=min(harm.dying, old.dying) or harm.dying or old.dying,
        dead=old.dead or harm.dead,
    )
