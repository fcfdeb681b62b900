"""Exact odds, with the best keep and no rerolls, Void points, stances or opportunity."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from bot.rules.base import SEATS, Pair, Seat, each, foe
from bot.rules.l5r.dice import FACES, Die, DieKind, Tally, score
from bot.rules.l5r.sheet import L5RSheet
from bot.rules.l5r.terms import Terms, usual
from bot.rules.l5r.victory import severity, verdict, victor
from bot.rules.l5r.wounds import injury, resisted

# Explosions have no ceiling, so the last entry holds every count from here up. It is far above any TN, and so
# far above any pool that what it lumps together is too rare to move a printed figure.
_MOST = 32
Spread = tuple[float, ...]
"""The chance of each number of successes."""


@dataclass(frozen=True)
class Prospect:
    wins: float
    scarred: float
    dying: float
    """Dying or dead."""


def success(ring: int, skill: int, tn: int) -> float:
    return max(0.0, 1 - sum(successes(ring, skill)[:tn]))


@lru_cache(maxsize=128)
def successes(ring: int, skill: int) -> Spread:
    keeps: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    for (ring_bursts, ring_plain), p in _pool("ring", ring).items():
        for (skill_bursts, skill_plain), q in _pool("skill", skill).items():
            # Skill explosions first, since their extra die is the likelier to succeed.
            kept_skill = min(skill_bursts, ring)
            kept_ring = min(ring_bursts, ring - kept_skill)
            keeps[kept_skill, kept_ring, min(ring, skill_bursts + ring_bursts + ring_plain + skill_plain)] += p * q
    spread = [0.0] * (_MOST + 1)
    for (kept_skill, kept_ring, kept), p in keeps.items():
        for extra, q in enumerate(_bursts(kept_skill, kept_ring)):
            spread[min(kept + extra, _MOST)] += p * q
    return tuple(spread)


def _faces(kind: DieKind) -> tuple[float, float, float]:
    """One die's chance of an explosion, of a plain success, and of neither."""
    dice = [Die(kind=kind, face=face + 1) for face in range(len(FACES[kind]))]
    bursts, hits = sum(die.explosive for die in dice), sum(die.success for die in dice)
    return bursts / len(dice), (hits - bursts) / len(dice), 1 - hits / len(dice)


def _pool(kind: DieKind, count: int) -> dict[tuple[int, int], float]:
    burst, plain, miss = _faces(kind)
    return {
        (e, s): comb(count, e) * comb(count - e, s) * burst**e * plain**s * miss ** (count - e - s)
        for e in range(count + 1)
        for s in range(count - e + 1)
    }


@lru_cache(maxsize=128)
def _bursts(skill: int, ring: int) -> Spread:
    """The successes that kept explosions add."""
    if not skill and not ring:
        return (1.0,)
    burst, plain, miss = _faces("skill" if skill else "ring")
    chain = [miss, *(burst ** (n - 1) * (plain + burst * miss) for n in range(1, _MOST + 1))]
    spread = [0.0] * (_MOST + 1)
    for have, p in enumerate(_bursts(skill - 1, ring) if skill else _bursts(0, ring - 1)):
        for more, q in enumerate(chain):
            spread[min(have + more, _MOST)] += p * q
    return tuple(spread)


def prospects(terms: Terms, sheets: Pair[L5RSheet], tns: Pair[int]) -> Pair[Prospect]:
    """How a duel goes if each uses their best ring and usual weapon."""
    declared = each(lambda seat: usual(sheets[seat], terms))

    def tallies(seat: Seat, skill: int, tn: int) -> list[tuple[Tally, float]]:
        sheet, ring = sheets[seat], declared[seat].ring
        spread = enumerate(successes(sheet.rings[ring], skill))
        return [(score(count, tn + sheet.wound_penalty(ring)), p) for count, p in spread if p > 1e-13]

    checks = each(lambda seat: tallies(seat, sheets[seat].rank(declared[seat].grip.weapon.skill), tns[seat]))
    resists = each(
        lambda seat: [(None, 1.0)] if sheets[seat].kind == "minion" else tallies(seat, sheets[seat].fitness, 1)
    )

    def finals(seat: Seat, striker: Tally) -> dict[int, float]:
        spread: defaultdict[int, float] = defaultdict(float)
        dealt = severity(declared[foe(seat)].grip.deadliness, striker)
        for resist, p in resists[seat]:
            spread[resisted(dealt, resist, terms.pulled_blow)] += p
        return spread

    wins: defaultdict[Seat | None, float] = defaultdict(float)
    suffered: Pair[defaultdict[int, float]] = each(lambda _: defaultdict(float))
    on_red = [finals("red", tally) for tally, _ in checks.blue]
    for red, p in checks.red:
        on_blue = finals("blue", red)
        for (blue, q), struck in zip(checks.blue, on_red, strict=True):
            ruling, spreads = verdict(Pair(red, blue), terms.live), Pair(struck, on_blue)
            for seat in SEATS:
                for final, r in spreads[seat].items() if ruling.strikes[foe(seat)] else ():
                    suffered[seat][final] += p * q * r
            if not all(ruling.strikes):
                wins[ruling.leader] += p * q
                continue
            for red_final, r in struck.items():
                for blue_final, s in on_blue.items():
                    wins[victor(ruling, Pair(red_final, blue_final))] += p * q * r * s

    def prospect(seat: Seat) -> Prospect:
        razor, ring = declared[foe(seat)].grip.razor_edged, declared[seat].ring
        harms = [
            (injury(sheets[seat], ring, final, razor, terms.pulled_blow), p) for final, p in suffered[seat].items()
        ]
        return Prospect(
            wins=wins[seat],
            scarred=sum(p for harm, p in harms if harm.scar and not harm.mortal),
            dying=sum(p for harm, p in harms if harm.mortal),
        )

    return each(prospect)
