"""How onlookers touch a Code Duello: hands, naming wounds and tending."""

from bot.rules import limits
from bot.rules.base import Actor, Dice, Refusal, foe, nth, replaced
from bot.rules.duel import Challenge, Hand, Over
from bot.rules.duello.duelist import Wound, wounds
from bot.rules.duello.events import Tended
from bot.rules.duello.moves import NameWound, Tend
from bot.rules.duello.phases import Lent, Mercy
from bot.rules.duello.state import State, Step


def lend(state: State, hand: Hand, dice: Dice) -> Step:
    if isinstance(state.phase, Challenge | Mercy | Over):
        raise Refusal("A hand can be lent only while the duel is being fought.")
    if any(lent.hand.seat == hand.seat for lent in state.hands):
        raise Refusal("That side has had its hand in this exchange. There is another in the next.")
    lent = Lent(hand=hand, opposition=state.hand_opposition)
    if hand.helps:
        state, roll = state.roll(f"{hand.seat} hand", limits.LADDER.check(hand.rank, "A skill"), dice)
        boosted = hand.seat if roll.result >= lent.opposition else foe(hand.seat)
        state = state.with_duelist(boosted, promised=state.duelists[boosted].promised + 1)
        lent = lent.but(roll=roll, boosted=boosted)
    return state.but(hands=(*state.hands, lent)), [lent]


def name_wound(state: State, actor: Actor, move: NameWound) -> Step:
    wound = nth(state.aspects, move.index, "wound")
    if not isinstance(wound, Wound) or actor not in (wound.owner, "crowd"):
        raise Refusal("A wound is named by the one who bears it, or by an onlooker.")
    if actor == "crowd" and wound.named_by != "nobody":
        raise Refusal("That wound has its name already. Only its bearer can change it.")
    if not move.name:
        raise Refusal("Give the wound a name.")
    named = wound.but(name=move.name, named_by="onlooker" if actor == "crowd" else "owner")
    return state.but(aspects=replaced(state.aspects, move.index, named)), []


def tend(state: State, move: Tend, dice: Dice) -> Step:
    hurt = {at: wound for at, wound in wounds(state.aspects, move.seat).items() if not wound.healing}
    if not isinstance(state.phase, Over):
        raise Refusal("Wounds are tended once the duel is over.")
    if state.duelists[move.seat].tended:
        raise Refusal("Someone has tended them already.")
    if not hurt or (state.phase.how == "killed" and state.phase.victor != move.seat):
        raise Refusal("There is nothing that tending could mend.")
    at, worst = max(hurt.items(), key=lambda item: item[1].size)
    state, roll = state.roll(f"{move.seat} tended", limits.LADDER.check(move.rank, "A skill"), dice)
    event = Tended(seat=move.seat, by=move.by, roll=roll, wound=worst.name, size=worst.size)
    state = state.but(aspects=replaced(state.aspects, at, worst.but(healing=event.healing)))
    return state.with_duelist(move.seat, tended=True), [event]
