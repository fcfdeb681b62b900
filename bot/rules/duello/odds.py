"""How a match-up is likely to go: the bot plays both sides through the real rules."""

from random import Random
from statistics import median

from bot.rules.base import FairDice, Pair, each
from bot.rules.duello.play import apply
from bot.rules.duello.prospects import Prospects
from bot.rules.duello.sheet import FateSheet
from bot.rules.duello.sight import view
from bot.rules.duello.state import State, challenge
from bot.rules.duello.tactics import suggest
from bot.rules.duello.terms import STYLES, Style, Terms


def play_out(state: State, rng: Random) -> State:
    dice = FairDice(rng)
    while waiting := view(state, None).waiting:
        seat = waiting[0]
        assert seat == "red" or seat == "blue"
        state, _ = apply(state, seat, suggest(view(state, seat), rng), dice)
    return state


def prospects(terms: Terms, sheets: Pair[FateSheet], duels: int) -> Prospects:
    rng = Random(0)
    ends = [view(play_out(challenge(terms, sheets), rng), None) for _ in range(duels)]
    lengths = sorted(end.exchange for end in ends)
    wins = each(lambda seat: sum(end.over is not None and end.over.victor == seat for end in ends) / duels)
    return Prospects(duels=duels, wins=wins, median=round(median(lengths)), longest=lengths[int(0.95 * duels)])


def forecast(terms: Terms, sheets: Pair[FateSheet]) -> dict[Style | None, Prospects]:
    """For the challenge card: each style, and under None the terms as they stand."""
    found: dict[Style | None, Prospects] = {style: prospects(terms.styled(style), sheets, 20) for style in STYLES}
    found[None] = found[terms.style] if terms.style else prospects(terms, sheets, 20)
    return found
