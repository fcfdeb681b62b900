"""From a stored duel to what screens may know of it."""

from dataclasses import replace

from bot import workers
from bot.referee.turn import ballot_of
from bot.rules.base import Pair, Seat, each
from bot.rules.table import Crowd
from bot.screens.games import SCREENS, AnyStage
from bot.screens.stage import Stage
from bot.store import crowd, journal
from bot.store.database import Db
from bot.store.duels import Duel


def staged(duel: Duel, seat: Seat | None = None) -> AnyStage:
    view = duel.view(seat)
    return Stage(
        id=duel.id,
        game=duel.game.key,
        status=duel.status,
        table=duel.table,
        view=view,
        ballot=ballot_of(duel, view),
        trouble=duel.trouble,
    )


async def with_crowd(db: Db, duel: Duel, since: int, *, whole: bool = False) -> AnyStage:
    """The public stage, with the calls from exchange `since` on. A recap or a record needs the `whole` duel."""
    stage = staged(duel)
    if whole or (stage.view.over and stage.view.exchange):
        return replace(stage, crowd=await crowd.public(db, duel.id, 0), story=await journal.story(db, duel))
    return replace(stage, crowd=await crowd.public(db, duel.id, since))


async def adorned(duel: Duel, stage: AnyStage, *, may_attach: bool) -> AnyStage:
    """Add what takes time: a card's forecast, or a recap's picture. Not for use inside a transaction."""
    if stage.status == "challenge":
        return replace(stage, forecast=await workers.forecast(_match_up(stage), lambda: duel.game.forecast(stage.view)))
    if stage.story and may_attach:
        return replace(stage, picture=await workers.for_a_post(lambda: SCREENS[stage.game].recap.picture(stage.story)))
    return stage


def _match_up(stage: AnyStage) -> int:
    """The same for any two cards with the same numbers, as those of starter sheets and ready-made NPCs are."""
    nameless = (duelist.but(sheet=duelist.sheet.but(name="")) for duelist in stage.view.duelists)
    return hash(tuple(part.model_dump_json() for part in (stage.view.terms.but(grievance=""), *nameless)))


def hush(text: str) -> str:
    return "…"


def wordless(duel: Duel, stage: AnyStage) -> AnyStage:
    """The stage without anything that a member wrote, for when Discord will not post it."""
    state = duel.game.state.model_validate_json(duel.state.model_dump_json(), context=hush)
    story = duel.game.events.validate_json(journal.as_json(stage.story), context=hush)

    def unnamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return ("someone",) * len(names)

    people = Crowd(
        backers=each(lambda seat: unnamed(stage.crowd.backers[seat])),
        applause=stage.crowd.applause,
        calls={
            at: replace(got, right=unnamed(got.right), wrong=unnamed(got.wrong))
            for at, got in stage.crowd.calls.items()
        },
    )
    return replace(
        stage, view=replace(duel.game.view(state, None), names=Pair("Red", "Blue")), story=story, crowd=people
    )
