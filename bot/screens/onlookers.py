"""The onlookers' half of the board, and their forms."""

from bot.rules import limits
from bot.rules.base import SEATS, Seat, foe
from bot.rules.duel import Ballot
from bot.rules.table import PACES, Sheet
from bot.screens.flashbacks import flashback
from bot.screens.forms import Form, Text
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Block, Button, Option, Screen, Select
from bot.screens.text import MARKS, counted, dotted, escape, small, span

_BUTTONS = 8
"""A longer ballot is a select, to keep the board short."""
_ACROSS = 4
"""A fifth button wraps on a phone."""


def blocks(stage: AnyStage) -> list[Block]:
    crowd = SCREENS[stage.game].crowd
    verb = "Help" if stage.table.crowd == "helps" else "Shout to"
    helping = [
        Button(f"{verb} {stage.short(seat)}", stage.link("crowd", "hand", seat))
        for seat in SEATS
        if crowd.needs_hand(stage, seat)
    ]
    row = [*helping, *crowd.extras(stage), Button("GM", stage.link("gm", "open"))]
    return [*_ballot(stage), *crowd.hands(stage), row, small(lean(stage))]


def lean(stage: AnyStage) -> str:
    backers, applause = stage.crowd.backers, stage.crowd.applause
    calls = stage.crowd.calls.get(stage.view.exchange)
    made = calls.sealed[stage.ballot.kind] if calls and stage.ballot else 0
    sides = dotted(*(f"{MARKS[seat]} {len(backers[seat]):,}" for seat in SEATS), f"👏 {applause:,}" if applause else "")
    cheers = f"Cheers: {sides}" if any(backers) or applause else f"React {MARKS['red']} or {MARKS['blue']} to cheer"
    return dotted(cheers, f"{counted(made, stage.ballot.kind)} in" if made and stage.ballot else None)


def _ballot(stage: AnyStage) -> list[Block]:
    ballot = stage.ballot
    if ballot is None and (npc := stage.table.crowd_seat) and not stage.view.shown:
        return [f"👀 **Onlookers:** you play {stage.name(npc)}, and vote when it has a choice."]
    if ballot is None or len(ballot.options) < 2:
        return []
    note = "Guess right for points." * (stage.view.exchange == 1)
    if ballot.kind == "vote":
        note = f"You play the NPC. The vote lasts {span(PACES[stage.table.pace].vote)}, or until a GM closes it."
    question = SCREENS[stage.game].crowd.ballot_question(stage, ballot)
    sees = ballot.kind == "vote" and SCREENS[stage.game].crowd.npc_sees_a_secret(stage)
    peek = [Button("See their split first", stage.link("crowd", "peek"), "main")] * sees
    return [f"👀 **Onlookers:** {question}", small(note), peek, *_choices(stage, ballot)]


def _choices(stage: AnyStage, ballot: Ballot) -> list[Block]:
    labels, exchange = SCREENS[stage.game].crowd.ballot_labels(stage, ballot), stage.view.exchange
    if len(labels) > _BUTTONS:
        options = [Option(label, f"{exchange}.{choice}") for choice, label in labels.items()]
        return [Select(stage.link("crowd", ballot.kind), f"Make your {ballot.kind}", options)]
    row = [Button(label, stage.link("crowd", ballot.kind, f"{exchange}.{choice}")) for choice, label in labels.items()]
    return [row[at : at + _ACROSS] for at in range(0, len(row), _ACROSS)]


def receipt(stage: AnyStage, ballot: Ballot, choice: str) -> Screen:
    label = escape(SCREENS[stage.game].crowd.choice_label(stage, ballot, choice))
    return Screen(f"🎯 Your {ballot.kind}: **{label}**. It is secret, and you can change it until the reveal.")


def polling_booth(npc_stage: AnyStage, ballot: Ballot) -> Screen:
    """For a voter, who may see what the NPC would."""
    seen = SCREENS[npc_stage.game].crowd.npc_sees(npc_stage)
    return Screen(*seen, *(_choices(npc_stage, ballot) if seen else []))


def hand_form(stage: AnyStage, seat: Seat, member_id: int, sheet: Sheet | None) -> Form:
    crowd = SCREENS[stage.game].crowd
    helps = stage.table.crowd == "helps"
    luck = stage.id + stage.view.exchange * 7 + member_id % 1009
    idea = flashback(stage.short(seat), stage.short(foe(seat)), crowd.traits(stage, seat), luck)
    stakes = crowd.hand_stakes(stage) if helps else "In this duel a hand changes no dice, but everyone reads it."
    text = Text("text", "What do you shout, do or remember?", "", limits.REMARK, stakes, idea, long=True)
    skill = crowd.hand_fields(sheet) if helps else []
    return Form(stage.link("crowd", "hand", seat), f"Lend {stage.short(seat)} a hand", [text, *skill])


def testimony_form(stage: AnyStage) -> Form:
    field = Text("line", "What did you see?", "", limits.REMARK, "One line, for the record.", long=True, required=True)
    return Form(stage.link("crowd", "testify"), "Bear witness", [field])
