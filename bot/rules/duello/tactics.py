"""`suggest`: the bot's move, from one seat's view alone."""

from random import Random

from bot.rules.duel import Answer
from bot.rules.duello import moves
from bot.rules.duello.moves import Move
from bot.rules.duello.questions import Challenged, ToAbsorb, ToFinish, ToRoll, ToSettle, ToSplit, ToStand, question
from bot.rules.duello.terms import WEAPONS
from bot.rules.duello.view import View


def suggest(view: View, rng: Random) -> Move:
    """A move for a seat that the duel is waiting for."""
    assert view.seat is not None
    sheet = view.duelists[view.seat].sheet
    match question(view):
        case Challenged(apology=True):
            return Answer(word="forgive")
        case Challenged():
            return moves.Accept(weapon=max(WEAPONS.values(), key=lambda weapon: sheet.rank(weapon.skill(sheet)) or 0))
        case ToRoll(lacks=lacks):
            return moves.Engage(rank=0 if lacks else None)
        case ToSettle():
            return moves.Settle()
        case ToSplit(attacks=attacks):
            return moves.Divide(attack=rng.choice(attacks))
        case ToStand():
            return moves.Stand()
        case ToAbsorb(hit=hit):
            return moves.Absorb(way=hit.ways[0])
        case ToFinish():
            return moves.Finish(kill=False)
    raise AssertionError("the duel is not waiting for this seat")


def voted(view: View, choice: str, rng: Random) -> Move:
    """The split that the crowd chose."""
    return moves.Divide(attack=int(choice))


def favourite(view: View, tied: tuple[str, ...], rng: Random) -> str:
    """The bot's pick among the attacks that tied in the crowd's vote."""
    return rng.choice(tied)
