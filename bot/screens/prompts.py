"""A duelist's private prompt, at any point of any duel."""

from bot.screens import card
from bot.screens.forms import Form
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Button, Screen
from bot.screens.text import bold, small

STALE = "That button is out of date, so nothing changed. This is how things stand now."
STALE_FORM = "The duel moved on while that form was open, so nothing changed."
NOT_NOW = "That is not yours to do just now, so nothing changed."


def prompt(stage: AnyStage, page: int = 0) -> Screen:
    prompts = SCREENS[stage.game].prompts
    if stage.status == "draft":
        return Screen(
            "Your challenge waits for your sheet.", [Button("Fill it in", stage.link("play", "sheet"), "main")]
        )
    if stage.status == "challenge":
        return Screen(*card.card(stage))
    if asked := prompts.prompt(stage, page):
        return asked
    if stage.view.over:
        return Screen("The duel is over.")
    waiting = f"⏳ Waiting for {stage.addressed(stage.view.waiting)}."
    return Screen(prompts.locked_in(stage), waiting, [Button("My next move", stage.link("play", "open"))])


def done() -> Screen:
    return Screen(small("Done. The channel has the result."))


def first_sheet(stage: AnyStage, form_id: str) -> Form:
    fields = SCREENS[stage.game].sheet.short_fields(stage.view.names[stage.seat])
    return Form(form_id, "Your duelist (saved for next time)", fields)


def challenged(stage: AnyStage, lacking: str) -> Screen:
    return Screen(f"Your challenge to {bold(stage.view.names.blue)} is on its way to the channel.", small(lacking))
