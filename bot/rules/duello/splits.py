"""Splitting a result into attack and defense, and the hits that follow."""

from bot.rules.base import Frozen, Pair, Seat

STYLISH = 3
"""The margin of a success with style."""


class Split(Frozen):
    attack: int
    defense: int


class Blow(Frozen):
    """What an exchange did to one duelist."""

    takes: int
    boosts: int


def legal_attacks(result: int, distracted: bool) -> tuple[int, ...]:
    if result <= 0:
        return (0,)
    return (0, result) if distracted else tuple(range(result + 1))


def split(result: int, attack: int) -> Split:
    return Split(attack=attack, defense=max(result, 0) - attack)


def first_to_split(results: Pair[int], sealed: bool) -> Seat | None:
    if sealed or results.red == results.blue:
        return None
    return "red" if results.red < results.blue else "blue"


def hit(attacker: Split, defender: Split) -> int:
    return max(0, attacker.attack - defender.defense)


def blows(splits: Pair[Split], trades: Pair[bool]) -> Pair[Blow]:
    """Both hits land together. `trades` says who would lower a hit of 3 or more by 1 for a boost."""

    def blow(mine: Split, theirs: Split, i_trade: bool, they_trade: bool) -> Blow:
        met = mine.attack >= 1 and mine.attack == theirs.defense
        parried = theirs.attack >= 1 and mine.defense - theirs.attack >= STYLISH
        traded = i_trade and hit(mine, theirs) >= STYLISH
        softened = they_trade and hit(theirs, mine) >= STYLISH
        return Blow(takes=hit(theirs, mine) - softened, boosts=met + parried + traded)

    return Pair(
        blow(splits.red, splits.blue, trades.red, trades.blue),
        blow(splits.blue, splits.red, trades.blue, trades.red),
    )


def early_calls(result: int) -> dict[str, int]:
    """The attack that each call made before the dice stands for. An odd point goes to attack."""
    whole = max(result, 0)
    return {"all": whole, "half": (whole + 1) // 2, "none": 0}


def watched(results: Pair[int]) -> Seat:
    """Whose split the crowd calls: the higher result's, or on a tie the challenger's."""
    return "blue" if results.blue > results.red else "red"
