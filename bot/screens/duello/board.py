"""The duelists' half of a Code Duello's board."""

from bot.rules.base import SEATS, Seat, foe
from bot.rules.duello import questions
from bot.rules.duello.phases import Absorbing, Attempt, Clash, Mercy, Ready, Spending, Thrown
from bot.rules.duello.view import Choosing
from bot.screens.calls import called
from bot.screens.duello import wording
from bot.screens.duello.wording import Duello
from bot.screens.parts import Block, Button
from bot.screens.text import clip, dotted, escape, lines, small, spoken


def board(stage: Duello) -> list[Block]:
    view = stage.view
    stakes = view.terms.stakes(view.exchange)
    setting = dotted(
        escape(view.weapon.name) if view.weapon else None,
        escape(view.terms.location),
        {"first blood": "to first blood", "death": "**to the death**"}.get(view.terms.until),
        f"stakes: both attacks +{stakes}" if stakes else None,
        "the last exchange" if view.exchange == view.terms.limit else None,
    )
    duelists = (lines(stage.billed(seat, wording.vigour(view, seat)), wording.condition(view, seat)) for seat in SEATS)
    return [dotted(f"**Exchange {view.exchange}**", setting), *duelists, _advantages(stage), *_step(stage)]


def _advantages(stage: Duello) -> str:
    made = [f"*{escape(clip(aspect.name, 40))}*" for aspect in stage.view.aspects if aspect.origin == "advantage"]
    return small(f"In play: {', '.join(made[-4:])}") if made else ""


def _waiting(stage: Duello, task: str) -> str:
    return f"⏳ {stage.addressed([actor for actor in stage.view.waiting if actor != 'gm'])}: {task}"


def _step(stage: Duello) -> list[Block]:
    match phase := stage.view.phase:
        case Ready():
            return _ready(stage, phase)
        case Choosing():
            return _choosing(stage, phase)
        case Spending(clash=clash):
            row = [Button("Stand", stage.move("stand"), "main"), Button("Add a bonus", stage.link("play", "open"))]
            return [*_clash(stage, clash), _waiting(stage, "add a bonus, or stand on this."), row]
        case Absorbing(clash=clash):
            row = [
                Button("Take the hit", stage.move("absorb", 0), "main"),
                Button("Other ways", stage.link("play", "open")),
            ]
            return [*_clash(stage, clash), _waiting(stage, "take the hit."), row]
        case Mercy(victor=victor):
            return [_waiting(stage, f"{stage.name(foe(victor))} is at your mercy."), mercy_buttons(stage)]
    return []


def mercy_buttons(stage: Duello) -> list[Button]:
    return [Button("Spare", stage.move("spare"), "main"), Button("Kill", stage.move("kill"), "danger")]


def roll_buttons(stage: Duello, may_attempt: bool) -> list[Button]:
    return [
        Button("Roll", stage.move("roll"), "main"),
        *[Button("Advantage", stage.link("play", "advantage"))] * may_attempt,
        Button("Concede", stage.link("play", "concede")),
    ]


def _ready(stage: Duello, phase: Ready) -> list[Block]:
    blocks: list[Block] = []
    for seat in SEATS:
        if isinstance(poise := phase.poises[seat], Thrown):
            blocks.append(wording.attempt_lines(stage, seat, poise))
        elif isinstance(poise, Attempt):
            trying = f"{stage.marked(seat)} tries for *{escape(poise.aspect)}*, with {escape(poise.skill)}."
            blocks.append(lines(trying, spoken(poise.text)))
    asked = {seat: questions.question_for(stage.view, seat) for seat in SEATS}
    if settling := [seat for seat in SEATS if isinstance(asked[seat], questions.ToSettle)]:
        row = [Button("Let it stand", stage.move("settle"), "main"), Button("Invoke", stage.link("play", "open"))]
        blocks += [f"⏳ {stage.addressed(settling)}: invoke, or let it stand.", row]
    if rolling := {seat: ask for seat, ask in asked.items() if isinstance(ask, questions.ToRoll)}:
        may_attempt = any(ask.may_attempt for ask in rolling.values())
        blocks += [f"⏳ {stage.addressed(list(rolling))}: roll.", roll_buttons(stage, may_attempt)]
    return blocks


def pause(stage: Duello) -> tuple[str, list[Button]]:
    usual = Button("Keep Average (+1)", stage.ruling("proceed"), "main")
    return "how hard is that?", [usual, Button("Set opposition", stage.link("gm", "opposition"))]


def _choosing(stage: Duello, phase: Choosing) -> list[Block]:
    rolls = (
        f"{stage.marked(seat)} {wording.rolled(phase.rolls[seat])}" + " · locked in" * phase.locked[seat]
        for seat in SEATS
    )
    if not any(stage.table.member(seat) for seat in stage.view.waiting):
        return [lines(*rolls), "⏳ The crowd is voting."]
    first = phase.first and not any(phase.locked)
    task = "the lower roll splits first." if first else "split your result, in secret."
    return [lines(*rolls), _waiting(stage, task), [stage.opener("Split", "🔒")]]


def _clash(stage: Duello, clash: Clash) -> list[Block]:
    def threat(seat: Seat) -> str:
        asked = questions.question_for(stage.view, seat)
        if isinstance(asked, questions.ToStand | questions.ToAbsorb):
            # The bot may not take the cheapest way.
            way = asked.hit.cheapest if stage.table.member(seat) else None
            return wording.hit_line(stage, clash, seat, way if asked.hit.ways else "out", "would take")
        return wording.hit_line(stage, clash, seat, None)

    hits = lines(*map(threat, SEATS)) or "As it stands, nothing lands."
    return [*wording.clash_lines(stage, clash), hits, called(stage, stage.view.exchange)]
