"""Each game's own screens. Both packages have the same modules, which these protocols describe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bot.rules.base import Frozen, Seat
from bot.rules.duel import Ballot, Hand
from bot.rules.table import GameKey, Sheet, Terms
from bot.screens.clicks import Click
from bot.screens.duello import answers as duello_answers
from bot.screens.duello import board as duello_board
from bot.screens.duello import card as duello_card
from bot.screens.duello import crowd as duello_crowd
from bot.screens.duello import gm as duello_gm
from bot.screens.duello import prompts as duello_prompts
from bot.screens.duello import recap as duello_recap
from bot.screens.duello import scenes as duello_scenes
from bot.screens.duello import sheet as duello_sheet
from bot.screens.duello import wording as duello_wording
from bot.screens.forms import Answers, Field, Form
from bot.screens.l5r import answers as l5r_answers
from bot.screens.l5r import board as l5r_board
from bot.screens.l5r import card as l5r_card
from bot.screens.l5r import crowd as l5r_crowd
from bot.screens.l5r import gm as l5r_gm
from bot.screens.l5r import prompts as l5r_prompts
from bot.screens.l5r import recap as l5r_recap
from bot.screens.l5r import scenes as l5r_scenes
from bot.screens.l5r import sheet as l5r_sheet
from bot.screens.l5r import wording as l5r_wording
from bot.screens.parts import Block, Button, Option, Picture, Screen
from bot.screens.stage import Outcome, Rulings, Stage

AnyStage = Stage[Any]


class Card(Protocol):
    def terms(self, stage: AnyStage) -> list[Block]: ...
    def entrant(self, stage: AnyStage, seat: Seat) -> str: ...
    def npc_detail(self, sheet: Any) -> str: ...
    def accepting(self, stage: AnyStage) -> tuple[str, list[Button]]: ...
    def accept(self, click: Click) -> Frozen: ...
    def is_mortal(self, stage: AnyStage) -> bool: ...
    def amended(self, stage: AnyStage, click: Click) -> Terms: ...
    def terms_fields(self, stage: AnyStage) -> tuple[list[Field], list[Option]]: ...
    def read_terms(self, stage: AnyStage, answers: Answers) -> Terms: ...


class Board(Protocol):
    def board(self, stage: AnyStage) -> list[Block]: ...
    def pause(self, stage: AnyStage) -> tuple[str, list[Button]]: ...


class Scenes(Protocol):
    def scene(self, stage: AnyStage, event: object) -> list[str]: ...


class Prompts(Protocol):
    def is_secret(self, stage: AnyStage) -> bool: ...
    def prompt(self, stage: AnyStage, page: int = 0) -> Screen | None: ...
    def locked_in(self, stage: AnyStage) -> str: ...


class Answering(Protocol):
    def answer(self, stage: AnyStage, click: Click) -> Outcome: ...
    def withdrawal_warning(self, stage: AnyStage) -> str: ...


class Onlooking(Protocol):
    def ballot_question(self, stage: AnyStage, ballot: Ballot) -> str: ...
    def ballot_labels(self, stage: AnyStage, ballot: Ballot) -> dict[str, str]: ...
    def choice_label(self, stage: AnyStage, ballot: Ballot, choice: str) -> str: ...
    def npc_sees_a_secret(self, stage: AnyStage) -> bool: ...
    def npc_sees(self, stage: AnyStage) -> list[Block]: ...
    def hands(self, stage: AnyStage) -> list[str]: ...
    def needs_hand(self, stage: AnyStage, seat: Seat) -> bool: ...
    def hand_stakes(self, stage: AnyStage) -> str: ...
    def traits(self, stage: AnyStage, seat: Seat) -> tuple[str, ...]: ...
    def hand_fields(self, sheet: Any) -> list[Field]: ...
    def skilled(self, hand: Hand, sheet: Any, answers: Answers) -> Hand: ...
    def extras(self, stage: AnyStage) -> list[Button]: ...
    def tending(self, stage: AnyStage, seat: Seat) -> str | None:
        """What it takes, if they can be tended."""

    def tend(self, seat: Seat, by: str, sheet: Any) -> Frozen: ...


class Overrides(Protocol):
    @property
    def ADJUSTABLE(self) -> Sequence[str]: ...
    def buttons(self, stage: AnyStage) -> list[Button]: ...
    def strikable(self, stage: AnyStage) -> list[Option]: ...
    def strike(self, stage: AnyStage, seat: Seat, which: str) -> Frozen: ...
    def answer(self, stage: AnyStage, click: Click) -> Rulings | Form | None: ...


class Recap(Protocol):
    def turning_point(self, stage: AnyStage) -> str: ...
    def picture(self, story: Sequence[object]) -> Picture | None: ...


class Sheets(Protocol):
    @property
    def PARTS(self) -> Mapping[str, str]: ...
    def page(self, sheet: Any) -> list[Block]: ...
    def short_fields(self, name: str) -> list[Field]: ...
    def read_short(self, answers: Answers) -> Sheet: ...
    def as_npc(self, sheet: Any) -> Sheet: ...
    def fields(self, sheet: Any, part: str) -> list[Field]: ...
    def read(self, sheet: Any, part: str, answers: Answers) -> Sheet: ...


class Wording(Protocol):
    def wounds_line(self, view: Any, seat: Seat) -> str: ...


@dataclass(frozen=True)
class Screens:
    title: str
    card: Card
    board: Board
    scenes: Scenes
    prompts: Prompts
    answers: Answering
    crowd: Onlooking
    gm: Overrides
    recap: Recap
    sheet: Sheets
    wording: Wording


SCREENS: dict[GameKey, Screens] = {
    "l5r": Screens(
        "L5R one-roll duel",
        l5r_card,
        l5r_board,
        l5r_scenes,
        l5r_prompts,
        l5r_answers,
        l5r_crowd,
        l5r_gm,
        l5r_recap,
        l5r_sheet,
        l5r_wording,
    ),
    "duello": Screens(
        "Code Duello",
        duello_card,
        duello_board,
        duello_scenes,
        duello_prompts,
        duello_answers,
        duello_crowd,
        duello_gm,
        duello_recap,
        duello_sheet,
        duello_wording,
    ),
}
