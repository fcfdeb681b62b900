"""A duel's public messages: a scene, with the board under the newest."""

from collections.abc import Sequence

from bot.rules.base import Actor
from bot.rules.duel import Issued
from bot.screens import onlookers, scenes
from bot.screens.card import card
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Block, Button, Divider, Panel, Screen
from bot.screens.recap import recap
from bot.screens.text import escape, lines, small

_COLOURS = {"challenge": 0xF0B232, "live": 0x5865F2, "shelved": 0x80848E, "over": 0x23A55A}
HIDDEN = small("Discord would not take this post with the players’ own words in it, so they are left out.")


def board(stage: AnyStage) -> Panel | None:
    """A challenge that came to nothing has no board."""
    if stage.status == "over" and not stage.view.exchange:
        return None
    show = {"live": _live, "shelved": _shelved, "over": recap}.get(stage.status, card)
    return Panel(show(stage), _COLOURS.get(stage.status, _COLOURS["challenge"]))


def current(stage: AnyStage, events: Sequence[object]) -> Screen:
    """The newest post. A card tells of the challenge itself."""
    if stage.status == "challenge":
        events = [event for event in events if not isinstance(event, Issued)]
    panel = board(stage)
    if stage.view.over and not events:
        events = [stage.view.over]
    return Screen(*scenes.told(stage, events), panel)


def past(stage: AnyStage, events: Sequence[object]) -> Screen:
    return Screen(*scenes.told(stage, events) or [small("The duel goes on below.")])


def _live(stage: AnyStage) -> list[Block]:
    screens, ruling = SCREENS[stage.game].board, list[Block]()
    if "gm" in stage.view.waiting:
        task, row = screens.pause(stage)
        agreed = sum(chair.impatient for chair in stage.table.chairs)
        without = Button("Go on without the GM" + " (1 of 2)" * bool(agreed), stage.link("play", "unwatched"))
        ruling = [f"⚖️ {stage.addressed(['gm'])}: {task}", [*row, without]]
    return [*screens.board(stage), *ruling, Divider(), *onlookers.blocks(stage)]


def _shelved(stage: AnyStage) -> list[Block]:
    return [
        lines(f"**Shelved:** {stage.marked('red')} against {stage.marked('blue')}", escape(stage.trouble or "")),
        small("Nothing is lost, and the channel is free for another duel."),
        [Button("Resume", stage.link("after", "resume"), "main")],
    ]


def ping(stage: AnyStage, actors: Sequence[Actor], gone: Sequence[Actor], last: bool) -> Screen:
    present = [actor for actor in actors if actor not in gone]
    left = f"{stage.addressed(gone)} has left the server. A GM can skip their move or end the duel."
    task = "the duel is waiting for you." if last else "your move."
    return Screen(
        f"⏳ {stage.addressed(present)}: {task}" if present else "",
        left if gone else "",
        [
            *[stage.opener("My move")] * any(actor != "gm" for actor in present),
            *[Button("GM", stage.link("gm", "open"))] * bool(gone or "gm" in present),
            *[Button("Shelve the duel", stage.link("after", "shelve"))] * last,
        ],
    )
