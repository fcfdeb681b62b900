"""Who sits where at a duel, and the table's own rules: pace, the crowd's part and the scoring of calls."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from bot.rules.base import SEATS, Actor, Frozen, Pair, Seat, both
from bot.rules.duello.sheet import Edition, FateSheet
from bot.rules.duello.terms import Style
from bot.rules.duello.terms import Terms as DuelloTerms
from bot.rules.l5r.sheet import L5RSheet
from bot.rules.l5r.terms import Terms as L5RTerms

GameKey = Literal["l5r", "duello"]
Sheet = L5RSheet | FateSheet
Terms = L5RTerms | DuelloTerms
Pace = Literal["live", "post"]
CrowdPart = Literal["helps", "watches"]
Player = int | Literal["bot", "crowd"]
"""A member's id, or who plays an NPC in place of one."""
Status = Literal["draft", "challenge", "live", "shelved", "over"]
"""A draft is a challenge that waits for its challenger's first sheet, and that nobody else has seen."""

PostKind = Literal["board", "aside", "ping", "nudge"]
"""A board carries a scene and the duel as it stands; an aside only a scene. A nudge is the last ping."""

MINUTE, HOUR, DAY = 60, 3600, 86400
POINTS_PER_CALLER = 100


@dataclass(frozen=True)
class Spans:
    lapse: float
    nudge: float
    vote: float
    idle: float
    """After this long without a move, anyone may shelve the duel."""


PACES: dict[Pace, Spans] = {
    "live": Spans(lapse=30 * MINUTE, nudge=90, vote=20, idle=DAY),
    "post": Spans(lapse=7 * DAY, nudge=DAY, vote=12 * HOUR, idle=30 * DAY),
}


def game_of(sheet: Sheet) -> GameKey:
    return "l5r" if isinstance(sheet, L5RSheet) else "duello"


class Chair(Frozen):
    owner: int | None
    """The member whose own character this is. None for an NPC."""
    player: Player
    successor: Player | None = None
    """Who plays the NPC from the next exchange."""
    sheet_id: int | None = None
    stand_in: bool = False
    """The owner has no sheet yet."""
    owner_is_gm: bool = False
    """So they may answer the challenge with an NPC."""
    strength: str | None = None
    """Which ready-made NPC this is, or "typed"."""
    kept: bool = False
    """The wounds and points have been saved to the sheet."""
    impatient: bool = False
    """Would go on without the GM."""


class Stamps(Frozen):
    """The number of each seat's current prompt. A button is stale unless it carries that number."""

    red: int = 1
    blue: int = 1
    gm: int = 1

    def of(self, actor: Actor) -> int:
        number: int = getattr(self, actor)
        return number


class Table(Frozen):
    chairs: Pair[Chair]
    presider: int | None = None
    pace: Pace = "live"
    crowd: CrowdPart = "watches"
    stamps: Stamps = Stamps()
    rematched: bool = False

    def seat_of(self, member: int) -> Seat | None:
        return next((seat for seat in SEATS if self.chairs[seat].player == member), None)

    def fights(self, member: int) -> bool:
        """With their own character, and not as an NPC's player."""
        return any(chair.owner == member for chair in self.chairs)

    def member(self, actor: Actor) -> int | None:
        player = self.presider if actor == "gm" else None if actor == "crowd" else self.chairs[actor].player
        return player if isinstance(player, int) else None

    def with_chair(self, seat: Seat, **changes: object) -> "Table":
        return self.but(chairs=self.chairs.put(seat, self.chairs[seat].but(**changes)))

    @property
    def npc_seat(self) -> Seat | None:
        return next((seat for seat in SEATS if self.chairs[seat].owner is None), None)

    @property
    def crowd_seat(self) -> Seat | None:
        return next((seat for seat in SEATS if self.chairs[seat].player == "crowd"), None)


class Defaults(Frozen):
    """A server's settings. None leaves the choice to the kind of duel or channel."""

    gm_role: int | None = None
    style: Style = "classic"
    pace: Pace | None = None
    crowd: CrowdPart | None = None
    edition: Edition = "core"


class Habits(Frozen):
    """What was last chosen in a channel."""

    pace: Pace | None = None
    crowd_against_npc: CrowdPart | None = None
    crowd_between_players: CrowdPart | None = None
    l5r: L5RTerms | None = None
    duello: DuelloTerms | None = None


@dataclass(frozen=True)
class Calls:
    """What the public may know of one exchange's calls and votes."""

    sealed: Counter[str] = field(default_factory=Counter)
    """How many calls, and how many votes, are still secret."""
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    points: int = 0
    votes: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Score:
    member_id: int
    won: int
    lost: int
    drawn: int


@dataclass(frozen=True)
class Standing:
    member_id: int
    points: int
    right: int
    calls: int


@dataclass(frozen=True)
class Crowd:
    backers: Pair[tuple[str, ...]] = field(default=both(()))
    applause: int = 0
    calls: dict[int, Calls] = field(default_factory=dict)
    """By exchange."""
    callers: tuple[tuple[str, Standing], ...] = ()
    """With their names, the best first."""
    witnesses: tuple[str, ...] = ()
    testimony: tuple[tuple[str, str], ...] = ()


def share(callers: int, right: int) -> int:
    """What each exact call earns."""
    return POINTS_PER_CALLER * callers // right if right else 0
