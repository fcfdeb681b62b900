"""What onlookers are asked in a one-roll duel."""

from bot.rules.base import SEATS, Seat
from bot.rules.duel import Ballot, Hand
from bot.rules.l5r.moves import Tend
from bot.rules.l5r.sheet import RINGS, L5RSheet, starter
from bot.screens.forms import Answers, Field
from bot.screens.l5r import wording
from bot.screens.l5r.wording import L5R
from bot.screens.parts import Block, Button
from bot.screens.text import MARKS

_BYSTANDER = starter("A bystander").but(medicine=1)


def ballot_question(stage: L5R, ballot: Ballot) -> str:
    return f"which ring should {stage.name(ballot.subject)} use?" if ballot.subject else "who will win?"


def ballot_labels(stage: L5R, ballot: Ballot) -> dict[str, str]:
    if ballot.subject:
        rings = stage.view.duelists[ballot.subject].sheet.rings
        return {ring: f"{ring.capitalize()} {rings[ring]}" for ring in RINGS}
    return {**{seat: f"{MARKS[seat]} {stage.short(seat)}" for seat in SEATS}, "neither": "Neither"}


def choice_label(stage: L5R, ballot: Ballot, choice: str) -> str:
    return ballot_labels(stage, ballot)[choice]


def npc_sees_a_secret(stage: L5R) -> bool:
    return False


def npc_sees(stage: L5R) -> list[Block]:
    return []


def hands(stage: L5R) -> list[str]:
    """Once the checks are revealed, the scene above the board tells of them."""
    return [] if stage.view.shown else [wording.hand_line(stage, seat) for seat in SEATS]


def needs_hand(stage: L5R, seat: Seat) -> bool:
    return stage.view.step in ("declaring", "reading") and stage.view.duelists[seat].hand is None


def hand_stakes(stage: L5R) -> str:
    return "It lets them reroll up to two dice."


def traits(stage: L5R, seat: Seat) -> tuple[str, ...]:
    """An NPC's advantages are the GM's secret until they are declared."""
    own = stage.table.chairs[seat].owner is not None
    return tuple(advantage.name for advantage in stage.view.duelists[seat].sheet.advantages if own)


def hand_fields(sheet: L5RSheet | None) -> list[Field]:
    return []


def skilled(hand: Hand, sheet: L5RSheet | None, answers: Answers) -> Hand:
    return hand


def extras(stage: L5R) -> list[Button]:
    offered = any(duelist.scars_offered for duelist in stage.view.duelists)
    return [stage.opener("Pick my scar", "🩸")] * offered


def tending(stage: L5R, seat: Seat) -> str | None:
    return "Medicine" if stage.view.duelists[seat].tendable else None


def tend(seat: Seat, by: str, sheet: L5RSheet | None) -> Tend:
    sheet = sheet or _BYSTANDER
    return Tend(seat=seat, by=by, air=sheet.rings.air, earth=sheet.rings.earth, medicine=sheet.medicine)
