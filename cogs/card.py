"""Issuing a challenge, and the duelists' clicks on its card."""

from dataclasses import replace
from typing import Any

import discord

from bot import permissions, staging
from bot.referee import card, challenges, characters
from bot.referee.challenges import Wishes
from bot.referee.turn import Turn
from bot.rules import limits
from bot.rules.base import Refusal
from bot.rules.duel import Answer
from bot.rules.games import AnyGame
from bot.rules.words import checked
from bot.screens import card as cards
from bot.screens import prompts
from bot.screens.clicks import Click, unknown
from bot.screens.forms import Form
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Screen
from cogs.asking import Ask, Notice, Reply, named_member

User = discord.Member | discord.User | None

_WORDS = ("decline", "apologise", "forgive", "insist", "retract")
_CONTROLS = ("sheet", "answer", "accept", "begin", "amend", "terms", "size", "alone", "field")


def wishes(
    opponent: User, npc: str | None, character: str | None, gm: User, grievance: str, location: str, **terms: Any
) -> Wishes:
    """The options that both games' challenges share. A term that is None was not given."""
    return Wishes(
        opponent=named_member(opponent),
        npc=checked(npc or "", "An NPC's name", limits.NAME) or None,
        character=checked(character or "", "A name", limits.NAME) or None,
        gm=named_member(gm),
        terms={
            "grievance": checked(grievance, "The grievance", limits.REMARK),
            "location": checked(location, "The location", limits.PHRASE),
            **{name: value for name, value in terms.items() if value is not None},
        },
    )


async def challenge(ask: Ask, game: AnyGame, wished: Wishes) -> Reply:
    ask.require_voice()
    async with ask.writing() as sitting:
        duel = await challenges.issue(sitting, ask.place, ask.member, game, wished)
    stage = staging.staged(duel, "red")
    if duel.status == "draft":
        return prompts.first_sheet(stage, stage.link("play", "sheet"))
    return Notice(_issued(ask, stage))


def _issued(ask: Ask, stage: AnyStage) -> Screen:
    return prompts.challenged(stage, permissions.shortcomings(ask.interaction.app_permissions))


async def on_click(ask: Ask, turn: Turn, stage: AnyStage, click: Click) -> Reply:
    if click.verb not in _CONTROLS or (stage.status == "draft") != (click.verb == "sheet"):
        return prompts.prompt(stage).under(prompts.STALE)
    if shown := await _play(ask, turn, stage, click):
        return shown
    if click.stamps is None and click.verb != "sheet":
        raise unknown()
    if stage.status == "draft":
        await challenges.require_room(turn.sitting, turn.duel)
    await turn.record()
    after = staging.staged(turn.duel, stage.seat)
    if click.verb == "sheet":
        return _issued(ask, after)
    screens = SCREENS[stage.game]
    if screens.prompts.is_secret(after) and not click.answers:
        # Accepting opens the declaration, which saves a wait.
        opened = screens.answers.answer(after, Click("play", verb="declare"))
        return opened if isinstance(opened, Form) else prompts.prompt(after)
    return ask.quietly(prompts.done())


async def _play(ask: Ask, turn: Turn, stage: AnyStage, click: Click) -> Screen | Form | None:
    """Play the click, or return what must be shown first."""
    seat, game, answers = stage.seat, turn.duel.game, click.answers
    screens = SCREENS[stage.game]
    if click.verb in ("begin", "amend", "terms", "alone") and seat != "red":
        raise Refusal("That is for the challenger. You can accept, apologise or decline.")
    match click.verb:
        case "answer" if click.arg in _WORDS:
            turn.play(seat, Answer.model_validate({"word": click.arg}))
        case "accept" if seat != "blue":
            raise Refusal("Only the challenged can accept.")
        case "accept" | "begin" if screens.card.is_mortal(stage) and not click.sure:
            return stage.ask_again(
                click, "This duel is **to the death**. Your character may not survive it.", "To the death"
            )
        case "sheet" | "accept":
            if stage.table.chairs[seat].stand_in and (form := await _first_sheet(ask, turn, stage, click)):
                return form
            if click.verb == "accept":
                turn.play(seat, screens.card.accept(click))
        case "begin":
            card.begin(turn)
        case "field":
            await card.answer_with_npc(turn, ask.member)
        case "alone":
            await card.do_without_gm(turn)
        case "terms" if not answers:
            return cards.terms_form(stage)
        case "terms" | "amend":
            terms, pace, crowd = (
                cards.read_terms(stage, answers) if answers else (screens.card.amended(stage, click), None, None)
            )
            turn.play(seat, game.amend(terms))
            await card.set_custom(turn, pace=pace, crowd=crowd)
            await challenges.remember(turn.sitting, turn.duel, terms=terms)
        case "size":
            return _size(turn, stage, click)
        case _:
            raise unknown()
    return None


async def _first_sheet(ask: Ask, turn: Turn, stage: AnyStage, click: Click) -> Form | None:
    if click.answers:
        sheet = SCREENS[stage.game].sheet.read_short(click.answers)
        await card.bring_first_sheet(turn, ask.member, stage.seat, sheet)
    elif saved := await characters.for_duel(turn.sitting.db, ask.member, stage.game):
        card.bring(turn, stage.seat, saved)
    else:
        return prompts.first_sheet(stage, replace(click, stamps=stage.stamps if click.verb == "accept" else None).id)
    return None


def _size(turn: Turn, stage: AnyStage, click: Click) -> Form | None:
    npc_seat, sheet = card.npc_to_size(turn)
    if stage.seat not in ("red", npc_seat):
        raise Refusal("The NPC's strength is for the one who fields it to choose.")
    forms = SCREENS[stage.game].sheet
    if click.choice in turn.duel.game.ready_npcs:
        card.size_npc(turn, click.choice)
    elif click.answers:
        card.size_npc(turn, cards.TYPED, forms.as_npc(forms.read_short(click.answers)))
    else:
        return Form(stage.move("size", cards.TYPED), "The NPC", forms.short_fields(sheet.name))
    return None
