"""Clicks on the GM's desk, and on the GM's buttons of a board."""

from bot import staging
from bot.crowd import calls
from bot.referee import gm, lookup
from bot.referee.sitting import Sitting
from bot.referee.turn import Turn
from bot.rules.base import Refusal
from bot.rules.duel import End, Pause, Proceed, require_unfinished
from bot.screens import gm as desks
from bot.screens import prompts
from bot.screens.clicks import Click, number, seat_named, unknown
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Screen
from bot.screens.stage import Rulings
from bot.store.duels import Duel
from cogs.asking import Ask, Reply


def show(ask: Ask, duel: Duel, notice: str = "") -> Screen:
    return desks.desk(staging.staged(duel), ask.member.id).under(notice)


async def on_click(ask: Ask, click: Click) -> Reply:
    ask.require_voice()
    async with ask.writing() as sitting:
        duel = await lookup.by_id(sitting.db, click.target, ask.member)
        await gm.require_powers(sitting, duel, ask.member)
        stage = staging.staged(duel)
        if click.stamps and click.stamps.gm != duel.table.stamps.gm:
            if click.answers:
                raise Refusal(prompts.STALE_FORM)
            return show(ask, duel, prompts.STALE)
        if click.stamps is None:
            return _open(ask, stage, click)
        return await _rule(ask, sitting, duel, stage, click) or ask.quietly(show(ask, duel, "Done."))


def _open(ask: Ask, stage: AnyStage, click: Click) -> Reply:
    if click.verb not in ("open", "undo"):
        require_unfinished(stage.view.over)
    match click.verb:
        case "open":
            return desks.desk(stage, ask.member.id, click.number)
        case "end":
            return desks.endings(stage)
        case "undo":
            return stage.ask_again(
                click, "Go back? Public dice stand. Later secret choices and calls are void.", "Undo"
            )
        case "skip":
            return stage.ask_again(click, f"Have the bot make {stage.name(click.seat)}’s move?", "Make their move")
    form = SCREENS[stage.game].gm.answer(stage, click)
    if form is None or isinstance(form, Rulings):
        raise unknown()
    return form


async def _rule(ask: Ask, sitting: Sitting, duel: Duel, stage: AnyStage, click: Click) -> Reply:
    member, overrides = ask.member, SCREENS[stage.game].gm
    match click.verb:
        case "preside":
            await gm.preside(sitting, duel, member, desks.PRESIDING)
        case "step-down":
            await gm.step_down(sitting, duel, member, desks.STEPPING_DOWN)
        case "pause":
            on = bool(click.number)
            await gm.overrule(sitting, duel, member, [Pause(on=on)], desks.PAUSING[on])
        case "proceed":
            await gm.overrule(sitting, duel, member, [Proceed()])
        case "close":
            await calls.close_vote(Turn(sitting, duel, member.id))
        case "strike":
            struck = overrides.strike(stage, click.seat, click.choice.partition(".")[2])
            await gm.overrule(sitting, duel, member, [struck])
        case "cast" if click.choice == "me":
            await gm.recast(sitting, duel, member, member)
        case "cast":
            await gm.recast(sitting, duel, member, "crowd" if click.choice == "crowd" else "bot")
        case "cast-member":
            await gm.recast(sitting, duel, member, ask.picked(number(click.choice)))
        case "undo":
            await gm.undo(sitting, duel, member, click.number)
        case "skip":
            await gm.skip(sitting, duel, member, click.seat)
        case "finish":
            await gm.overrule(sitting, duel, member, [ending(click.choice)])
        case _:
            ruled = overrides.answer(stage, click)
            if not isinstance(ruled, Rulings):
                return ruled or show(ask, duel)
            await gm.overrule(sitting, duel, member, ruled.moves, ruled.reason)
    return None


def ending(result: str) -> End:
    return End(how="interrupted") if result == "interrupted" else End(victor=seat_named(result), how="ruled")
