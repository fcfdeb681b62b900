"""The duelists' half of a one-roll duel's board."""

from bot.rules.base import SEATS
from bot.screens.l5r import wording
from bot.screens.l5r.card import FORMS
from bot.screens.l5r.wording import L5R
from bot.screens.parts import Block, Button
from bot.screens.text import dotted, escape, lines

_STEPS = {
    "declaring": ("The staredown", "declare your strike, in secret.", "Declare"),
    "reading": ("Before the dice", "the ruling changed things. Spend a Void point?", "Decide"),
    "checking": ("The dice fall", "keep your dice, in secret.", "See my dice"),
    "resisting": ("The blade falls", "resist the strike.", "Resist"),
}


def board(stage: L5R) -> list[Block]:
    view = stage.view
    title, task, label = _STEPS[view.step]
    setting = dotted(FORMS[view.terms.form], escape(view.terms.location), "pulled blow" * view.terms.pulled_blow)
    duelists = (lines(stage.billed(seat), wording.condition(view, seat)) for seat in SEATS)
    waiting = [seat for seat in SEATS if seat in view.waiting]
    button = stage.opener(label, "🔒")
    if view.step == "declaring":
        button = Button(label, stage.link("play", "declare"), "main", "🔒")
    asking: list[Block] = [f"⏳ {stage.addressed(waiting)}: {task}", [button] * any(map(stage.table.member, waiting))]
    return [dotted(f"**{title}**", setting), *duelists, *(asking if waiting else [])]


def pause(stage: L5R) -> tuple[str, list[Button]]:
    tns = " and ".join(dict.fromkeys(str(stage.view.tn(seat)) for seat in SEATS))
    return "read the declarations, and rule.", [
        Button(f"Roll at TN {tns}", stage.ruling("proceed"), "main"),
        Button("Set TNs", stage.link("gm", "tn")),
    ]
