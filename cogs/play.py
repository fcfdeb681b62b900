"""A duelist's clicks."""

from bot import staging
from bot.referee import challenges, gm, lookup
from bot.referee.sitting import Sitting
from bot.referee.turn import Turn
from bot.rules.base import Frozen, Refusal, Seat
from bot.rules.duel import Withdraw
from bot.screens import prompts
from bot.screens.clicks import Click
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Screen
from bot.screens.stage import Outcome
from bot.store.duels import Duel
from cogs import card
from cogs.asking import Ask, Reply


async def on_click(ask: Ask, click: Click) -> Reply:
    ask.require_voice()
    async with ask.writing() as sitting:
        duel = await lookup.by_id(sitting.db, click.target, ask.member)
        lookup.require_awake(duel)
        seat = lookup.seat_of(duel, ask.member)
        stage = staging.staged(duel, seat)
        if click.stamps and click.stamps.of(seat) != duel.table.stamps.of(seat):
            return _stale(stage, click)
        match click.verb:
            case "open":
                return prompts.prompt(stage, click.number)
            case "rematch":
                rematch = await challenges.rematch(sitting, duel, ask.member, seat)
                return ask.quietly(prompts.challenged(staging.staged(rematch), ""))
            case "unwatched":
                agreed = await gm.go_on_without(sitting, duel, ask.member)
                return (
                    None if agreed else Screen("Noted. The duel goes on without the GM once your foe presses it too.")
                )
            case "withdraw":
                outcome = withdrawal(stage, click)
            case _ if duel.status in ("draft", "challenge"):
                return await card.on_click(ask, Turn(sitting, duel, ask.member.id), stage, click)
            case _:
                outcome = SCREENS[stage.game].answers.answer(stage, click)
        if isinstance(outcome, Frozen) and click.stamps:
            return await _move(ask, sitting, duel, seat, outcome)
        return _stale(stage, click) if outcome is None or isinstance(outcome, Frozen) else outcome


def withdrawal(stage: AnyStage, click: Click) -> Outcome:
    if stage.view.over:
        raise Refusal("The duel is over.")
    if click.sure:
        return Withdraw()
    warning = (
        SCREENS[stage.game].answers.withdrawal_warning(stage) if stage.view.exchange else "Withdraw from the challenge?"
    )
    return stage.ask_again(click, warning, "Withdraw")


def _stale(stage: AnyStage, click: Click) -> Screen:
    if click.answers:
        raise Refusal(prompts.STALE_FORM)
    current = click.stamps is None or click.stamps.of(stage.seat) == stage.stamps.of(stage.seat)
    return prompts.prompt(stage).under(prompts.NOT_NOW if current else prompts.STALE)


async def _move(ask: Ask, sitting: Sitting, duel: Duel, seat: Seat, move: Frozen) -> Reply:
    turn = Turn(sitting, duel, ask.member.id)
    exchange = turn.public.exchange
    turn.play(seat, move)
    await turn.record()
    if duel.table.seat_of(ask.member.id) != seat:
        # The NPC has passed to its next player, whose secrets are not this member's.
        return ask.quietly(prompts.done())
    stage = staging.staged(duel, seat)
    own = SCREENS[stage.game].prompts
    if own.is_secret(stage):
        return prompts.prompt(stage)
    if ask.on_board:
        return None
    if stage.view.over:
        return own.prompt(stage) or prompts.done()
    return prompts.prompt(stage) if stage.view.exchange == exchange else prompts.done()
