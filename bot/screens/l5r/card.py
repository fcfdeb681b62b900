"""A one-roll duel's terms on the challenge card."""

from bot.rules.base import SEATS, Frozen, Pair, Seat
from bot.rules.l5r.moves import Accept
from bot.rules.l5r.odds import Prospect
from bot.rules.l5r.sheet import RINGS, L5RSheet
from bot.rules.l5r.terms import Form, Terms
from bot.rules.l5r.wounds import PULLED_BLOW
from bot.screens.clicks import Click, unknown
from bot.screens.forms import Answers, Choice, Field
from bot.screens.l5r import wording
from bot.screens.l5r.wording import L5R
from bot.screens.parts import Block, Button, Option
from bot.screens.text import MARKS, dotted, lines, percent, small

FORMS: dict[Form, str] = {
    "practice": "for practice",
    "first strike": "to the first strike",
    "first blood": "to first blood",
    "death": "to the death",
}
_PULLED = f"severity is capped at {PULLED_BLOW}, so nobody is scarred or killed"


def terms(stage: L5R) -> list[Block]:
    chosen = stage.view.terms
    notes = dotted("Stances count" * chosen.stances, f"House rule, pulled blow: {_PULLED}" * chosen.pulled_blow)
    warning = "⚠️ Live steel scars or kills, unless you pull the blow." * (chosen.live and not chosen.pulled_blow)
    toggle = Button(
        "Strike in earnest" if chosen.pulled_blow else "House rule: pull the blow", stage.move("amend", "pull")
    )
    return [
        lines(f"**One-roll duel, {FORMS[chosen.form]}**", small(notes), warning),
        prospects_lines(stage.forecast) if stage.forecast else "",
        [toggle],
    ]


def prospects_lines(prospects: Pair[Prospect]) -> str:
    def line(seat: Seat) -> str:
        odds = prospects[seat]
        dangers = f"scarred {percent(odds.scarred)} · Dying or dead {percent(odds.dying)}"
        return f"{MARKS[seat]} wins {percent(odds.wins)}. Risks: {dangers}"

    return lines(
        *map(line, SEATS),
        small("Exact, for best rings and usual weapons. The risks assume that the foe holds nothing back."),
    )


def entrant(stage: L5R, seat: Seat) -> str:
    return lines(small(npc_detail(stage.view.duelists[seat].sheet)), wording.condition(stage.view, seat))


def npc_detail(sheet: L5RSheet) -> str:
    best = max(RINGS, key=sheet.rings.__getitem__)
    return dotted(f"{best.capitalize()} {sheet.rings[best]}", f"Melee {sheet.melee}", f"Fitness {sheet.fitness}")


def accepting(stage: L5R) -> tuple[str, list[Button]]:
    return "do you accept?", [Button("Accept", stage.move("accept"), "go")]


def accept(click: Click) -> Frozen:
    return Accept()


def is_mortal(stage: L5R) -> bool:
    return stage.view.terms.form == "death"


def amended(stage: L5R, click: Click) -> Terms:
    return stage.view.terms.but(pulled_blow=not stage.view.terms.pulled_blow)


def terms_fields(stage: L5R) -> tuple[list[Field], list[Option]]:
    chosen = stage.view.terms
    forms = [Option(words.capitalize(), form, chosen=form == chosen.form) for form, words in FORMS.items()]
    return [Choice("form", "Fight", forms)], [
        Option("Pulled blow (house rule)", "pulled", _PULLED.capitalize(), chosen.pulled_blow),
        Option("Stances", "stances", "The declared ring is also the stance", chosen.stances),
    ]


def read_terms(stage: L5R, answers: Answers) -> Terms:
    if answers.raw("form") not in FORMS:
        raise unknown()
    ticked = answers.picks("options")
    return stage.view.terms.but(form=answers.raw("form"), pulled_blow="pulled" in ticked, stances="stances" in ticked)
