"""The challenge card."""

from collections.abc import Mapping

from bot.rules import limits
from bot.rules.base import SEATS
from bot.rules.duello.sheet import READY_NPCS as FATE_NPCS
from bot.rules.l5r.sheet import READY_NPCS as L5R_NPCS
from bot.rules.table import PACES, CrowdPart, GameKey, Pace, Sheet, Terms
from bot.screens.forms import Answers, Form, Text, Ticks
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Block, Button, Divider, Option, Select
from bot.screens.scenes import issued
from bot.screens.text import dotted, lines, small, span

TYPED = "typed"
_READY: dict[GameKey, Mapping[str, Sheet]] = {"l5r": L5R_NPCS, "duello": FATE_NPCS}


def card(stage: AnyStage) -> list[Block]:
    screens, table = SCREENS[stage.game].card, stage.table
    customs = dotted(
        "Played live" if table.pace == "live" else "Played by post",
        "onlookers can help" if table.crowd == "helps" else "onlookers cheer and call",
        (table.presider and f"{stage.addressed(['gm'])} presides") or None,
        f"lapses in {span(PACES[table.pace].lapse)}",
    )
    return [
        *issued(stage),
        *(lines(dotted(stage.marked(seat), stage.played_by(seat)), screens.entrant(stage, seat)) for seat in SEATS),
        _strengths(stage),
        Divider(),
        *screens.terms(stage),
        small(customs),
        Divider(),
        *answering(stage),
    ]


def _strengths(stage: AnyStage) -> Select | None:
    seat = stage.table.npc_seat
    if seat is None or (strength := stage.table.chairs[seat].strength) is None:
        return None
    detail = SCREENS[stage.game].card.npc_detail
    ready = [
        Option(f"Strength: {key}", key, detail(sheet), key == strength) for key, sheet in _READY[stage.game].items()
    ]
    return Select(stage.move("size"), "Change the NPC’s strength", [*ready, Option("Type its numbers…", TYPED)])


def answering(stage: AnyStage) -> list[Block]:
    table = stage.table
    amending = [
        Button("Terms", stage.link("play", "terms")),
        Button("Retract", stage.move("answer", "retract")),
        Button("GM", stage.link("gm", "open")),
    ]
    if "red" in stage.view.waiting:
        row = [
            Button("Forgive", stage.move("answer", "forgive"), "go"),
            Button("Insist", stage.move("answer", "insist")),
        ]
        return [f"⏳ {stage.addressed(['red'])}: will you take the apology?", row]
    if table.member("blue") is None:
        return [
            f"⏳ {stage.addressed(['red'])}: begin when you are ready.",
            [Button("Begin", stage.move("begin"), "go"), *amending],
        ]
    task, accepting = SCREENS[stage.game].card.accepting(stage)
    refusing = [
        Button("Apologise", stage.move("answer", "apologise")),
        Button("Decline", stage.move("answer", "decline")),
    ]
    if table.chairs.blue.owner_is_gm:
        refusing.append(Button("Answer with an NPC", stage.move("field"), "main"))
    if table.chairs.blue.owner is None and table.chairs.blue.player == table.presider:
        amending.append(Button("No GM? Fight the bot", stage.move("alone")))
    return [f"⏳ {stage.addressed(['blue'])}: {task}", [*accepting, *refusing], amending]


def terms_form(stage: AnyStage) -> Form:
    terms, table = stage.view.terms, stage.table
    fields, options = SCREENS[stage.game].card.terms_fields(stage)
    options += [
        Option("Onlookers can help", "helps", "A hand that they lend changes the duel", table.crowd == "helps"),
        Option("Play by post", "post", "Hours between moves, and a ping for each", table.pace == "post"),
    ]
    words = [
        Text("grievance", "The grievance", terms.grievance, limits.REMARK, example="You insulted my hat."),
        Text("location", "The place", terms.location, limits.PHRASE, example="the Rose Garden at dawn"),
    ]
    return Form(stage.move("terms"), "The terms", [*words, *fields, Ticks("options", "Options", options)])


def read_terms(stage: AnyStage, answers: Answers) -> tuple[Terms, Pace, CrowdPart]:
    terms = SCREENS[stage.game].card.read_terms(stage, answers)
    terms = terms.but(
        grievance=answers.line("grievance", "The grievance", limits.REMARK),
        location=answers.line("location", "The place", limits.PHRASE),
    )
    ticked = answers.picks("options")
    return terms, "post" if "post" in ticked else "live", "helps" if "helps" in ticked else "watches"
