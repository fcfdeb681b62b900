"""The GM's private desk for one duel."""

from bot.rules.base import SEATS
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Block, Button, MemberSelect, Option, Screen, Select, page_of, pager
from bot.screens.text import MARKS, small

PRESIDING = "I preside over this duel."
STEPPING_DOWN = "I no longer preside."
PAUSING = {True: "The duel pauses where a ruling is due.", False: "The duel no longer pauses for rulings."}


def desk(stage: AnyStage, member_id: int, page: int = 0) -> Screen:
    title = f"⚖️ {stage.marked('red')} against {stage.marked('blue')}"
    if stage.view.over:
        return Screen(title, "The duel is over.", _undoing(stage))
    screens, strikable = SCREENS[stage.game].gm, SCREENS[stage.game].gm.strikable(stage)
    adjusting = [
        Button(f"Adjust {stage.short(seat)}", stage.link("gm", "adjust", seat), emoji=MARKS[seat]) for seat in SEATS
    ]
    skipping = [
        Button(f"Bot moves for {stage.short(seat)}", stage.link("gm", "skip", seat))
        for seat in SEATS
        if stage.view.exchange and seat in stage.view.waiting and seat != stage.table.crowd_seat
    ]
    return Screen(
        title,
        *_presiding(stage, member_id),
        small("Each ruling is posted with your name. You see no secret choice."),
        [*screens.buttons(stage), *adjusting],
        Select(stage.ruling("strike"), "Strike a bonus or a hand", page_of(strikable, page)),
        pager(len(strikable), page, lambda to: stage.link("gm", "open", to)),
        *_casting(stage),
        [*skipping, *_undoing(stage), Button("End", stage.link("gm", "end"), "danger")],
    )


def _presiding(stage: AnyStage, member_id: int) -> list[Block]:
    row = []
    if "gm" in stage.view.waiting:
        row.append(SCREENS[stage.game].board.pause(stage)[1][0])
    if stage.ballot and stage.ballot.kind == "vote" and stage.ballot.subject in stage.view.waiting:
        row.append(Button("Close the vote", stage.ruling("close", stage.view.exchange), "main"))
    if stage.table.presider != member_id:
        state = f"{stage.addressed(['gm'])} presides." if stage.table.presider else "Nobody presides."
        note = "If you preside, the duel pauses for one click where a ruling is due."
        return [f"{state} {note}", [*row, Button("Preside", stage.ruling("preside"), "go")]]
    pauses = stage.view.pauses
    row.append(
        Button("Stop pausing for me" if pauses else "Pause for my rulings", stage.ruling("pause", int(not pauses)))
    )
    return ["You preside.", [*row, Button("Step down", stage.ruling("step-down"))]]


def _casting(stage: AnyStage) -> list[Block]:
    if (seat := stage.table.npc_seat) is None:
        return []
    options = [
        Option("I do", "me"),
        Option("The bot", "bot"),
        Option("The crowd", "crowd", "Onlookers vote on its moves"),
    ]
    return [
        Select(stage.ruling("cast"), f"Who plays {stage.short(seat)}?", options),
        MemberSelect(stage.ruling("cast-member"), "Or hand it to a member"),
    ]


def _undoing(stage: AnyStage) -> list[Button]:
    exchange = stage.view.exchange
    if stage.game == "l5r":
        return [Button("Undo to the declarations", stage.link("gm", "undo", 1))] * bool(exchange)
    return [
        Button(f"Undo to exchange {at}", stage.link("gm", "undo", at)) for at in (exchange, exchange - 1) if at >= 1
    ]


def endings(stage: AnyStage) -> Screen:
    wins = [Button(f"{stage.short(seat)} wins", stage.ruling("finish", seat), "danger", MARKS[seat]) for seat in SEATS]
    rest = [
        Button("Interrupted", stage.ruling("finish", "interrupted"), "danger"),
        Button("Back", stage.link("gm", "open")),
    ]
    return Screen("End the duel? Say how.", [*(wins if stage.view.exchange else []), *rest])
