"""What a Code Duello asks of one duelist, in private."""

from bot.rules import limits
from bot.rules.base import foe
from bot.rules.duello import bonuses, questions
from bot.rules.duello.duelist import in_play
from bot.rules.duello.sheet import Side
from bot.rules.duello.splits import STYLISH, split, thrust
from bot.rules.duello.view import Choosing
from bot.screens.duello import wording
from bot.screens.duello.board import mercy_buttons, roll_buttons
from bot.screens.duello.wording import Duello
from bot.screens.forms import Choice, Field, Form, Text, Ticks
from bot.screens.parts import OPTIONS, Block, Button, Option, Screen, Select, page_of, pager
from bot.screens.text import MARKS, clip, lines, signed, small

_PREVIEWED = 9
"""The most splits whose outcomes are spelt out."""
OTHER_SKILL = "Another skill"


def is_secret(stage: Duello) -> bool:
    return isinstance(questions.question(stage.view), questions.ToSplit)


def prompt(stage: Duello, page: int = 0) -> Screen | None:
    match asked := questions.question(stage.view):
        case questions.ToRoll():
            return Screen(f"**Exchange {asked.exchange}.** Your move.", roll_buttons(stage, asked.may_attempt))
        case questions.ToSplit():
            return Screen(*splitting(stage), split_buttons(stage, asked))
        case questions.ToStand():
            return _stand(stage, asked, page)
        case questions.ToAbsorb():
            return _absorb(stage, asked, page)
        case questions.ToSettle():
            options = [_source(stage, source) for source in _offered(stage, asked.sources)]
            return Screen(
                wording.attempt_lines(stage, stage.seat, asked.thrown),
                small("Below the opposition you are distracted. Beat it by 3 for two free invokes."),
                Select(stage.move("press"), "Invoke for +2", page_of(options, page)),
                Select(stage.move("reroll"), "Invoke to reroll", page_of(options, page)),
                [Button("Let it stand", stage.move("settle"), "main"), *_pager(stage, len(options), page)],
            )
        case questions.ToFinish(loser=loser):
            return Screen(f"{stage.name(loser)} is at your mercy.", mercy_buttons(stage))
    return None


def locked_in(stage: Duello) -> str:
    """A duelist's own secret, while they wait."""
    phase, seat = stage.view.phase, stage.seat
    if not isinstance(phase, Choosing):
        return ""
    if (attack := phase.attacks[seat]) is None:
        return f"You rolled {wording.rolled(phase.rolls[seat])}. You split second, once you have seen theirs."
    return f"🔒 Locked in: **{wording.split_label(attack, phase.rolls[seat].result)}**."


def splitting(stage: Duello) -> list[Block]:
    """What the one who splits may know. A crowd that votes sees the same."""
    view, seat, phase = stage.view, stage.seat, stage.view.phase
    assert isinstance(phase, Choosing)
    other, stakes = foe(seat), view.terms.stakes(view.exchange)
    mine, theirs = phase.rolls[seat].result, phase.rolls[other].result
    rolls = lines(*(f"{stage.marked(who)} {wording.rolled(phase.rolls[who])}" for who in (seat, other)))
    ask = f"**Split {mine} between attack and defense.**" + " Distracted: all on one." * view.duelists[seat].distracted
    attack = 0 if theirs <= 0 else phase.attacks[other]
    if attack is None:
        order = "They will see your split before they choose." if phase.first == seat else "Neither sees the other’s."
        return [rolls, ask, small(f"Attack above their defense hits them, and theirs above yours hits you. {order}")]
    their = split(theirs, attack)

    def outcome(choice: int) -> str:
        dealt, taken = thrust(choice + stakes, their.defense)[0], thrust(attack + stakes, mine - choice)[0]
        return f"`{wording.split_label(choice, mine)}` deal {dealt}, take {taken}"

    attacks = view.attacks(seat)
    preview = lines(*map(outcome, reversed(attacks))) if len(attacks) <= _PREVIEWED else ""
    return [rolls, f"{MARKS[other]} Their split: **{wording.split_label(attack, theirs)}**", ask, preview]


def split_buttons(stage: Duello, asked: questions.ToSplit) -> list[Button]:
    return [
        Button(wording.split_label(attack, asked.result), stage.move("split", attack), "main")
        for attack in reversed(asked.attacks)
    ]


def _offered(stage: Duello, sources: tuple[bonuses.Source, ...]) -> list[bonuses.Source]:
    """Nobody is asked to pay for an aspect while it has a free invoke. Of the paid ones, their own come first."""
    free = {source.index for source in sources if source.what == "free"}

    def place(source: bonuses.Source) -> int:
        if source.what != "paid":
            return 0
        aspect = stage.view.aspects[source.index]
        if aspect.origin == "consequence":
            return 4 if aspect.owner == stage.seat else 2
        return 3 if aspect.owner == foe(stage.seat) else 1

    return sorted((source for source in sources if source.what != "paid" or source.index not in free), key=place)


def _source(stage: Duello, source: bonuses.Source) -> Option:
    me = stage.view.duelists[stage.seat]
    cost = {"boost": "Boost", "free": "Free invoke", "paid": "Costs 1 fate point", "stunt": "Stunt"}[source.what]
    if source.what == "stunt":
        stunt = me.sheet.stunts[source.index]
        cost += ", costs 1 fate point" * stunt.costs_point + ", once a duel" * stunt.once_a_duel
    elif source.what == "paid" and stage.view.aspects[source.index].owner == foe(stage.seat):
        cost += ", which goes to your foe after the duel"
    name, value = wording.source_name(stage.view, stage.seat, source), f"{source.what}.{source.index}"
    if source.what in ("boost", "free"):
        left = me.boosts if source.what == "boost" else stage.view.aspects[source.index].free[stage.seat]
        # The count is in the value too, since a select ignores a pick of what it already holds.
        cost, value = f"{cost}, {left} left", f"{value}.{left}"
    return Option(f"+{bonuses.amount(me, source)} {name}", value, cost)


def _pager(stage: Duello, count: int, page: int) -> list[Button]:
    return pager(count, page, lambda to: stage.link("play", "open", to))


def _stand(stage: Duello, asked: questions.ToStand, page: int) -> Screen:
    seat, clash, me = stage.seat, asked.clash, stage.view.duelists[stage.seat]

    def options(side: Side) -> list[Option]:
        return [
            _source(stage, source) for source in _offered(stage, asked.sources) if side in bonuses.sides(me, source)
        ]

    attack, defense = options("attack"), options("defense")
    row = [] if asked.stood else [Button("Stand", stage.move("stand"), "main")]
    if asked.hit.ways and asked.hit.shifts and not asked.stood:
        row.append(Button("Stand, then pick how to take it", stage.move("stand", "ask")))
    if clash.trades[seat]:
        row.append(Button("Deal the full hit", stage.move("trade", "no")))
    elif clash.blows[foe(seat)].takes >= STYLISH:
        row.append(Button("Deal 1 less for a boost", stage.move("trade", "yes")))
    hits = lines(
        wording.hit_line(stage, clash, foe(seat), None, "would take"),
        wording.hit_line(stage, clash, seat, asked.hit.cheapest or "out", "would take"),
    )
    return Screen(
        *wording.clash_lines(stage, clash),
        hits or "As it stands, nothing lands.",
        small(
            "You have stood. If your foe adds a bonus, you are asked again."
            if asked.stood
            else "Add bonuses, or stand on this."
        ),
        Select(stage.move("attack"), "Add to attack", page_of(attack, page)),
        Select(stage.move("defense"), "Add to defense", page_of(defense, page)),
        [*row, *_pager(stage, max(len(attack), len(defense)), page)],
    )


def _absorb(stage: Duello, asked: questions.ToAbsorb, page: int) -> Screen:
    ways = [Option(wording.way_in_words(way).capitalize(), str(at)) for at, way in enumerate(asked.hit.ways)]
    return Screen(
        f"**You take {asked.hit.shifts}.** How?",
        small("Stress clears after the duel. A consequence lasts, and your foe invokes it once for free."),
        Select(stage.move("absorb", "other"), "Another way", page_of(ways[1:], page)),
        [
            Button(ways[0].label, stage.move("absorb", 0), "main"),
            Button("Be taken out", stage.move("fall"), "danger"),
            *_pager(stage, len(ways) - 1, page),
        ],
    )


def rank_form(stage: Duello, skill: str) -> Form:
    field = Text("rank", f"Your {skill}", "+2", 30, "A number or a rung, like +3 or Good. I ask once.", required=True)
    return Form(stage.move("roll"), "One more skill", [field])


def advantage_form(stage: Duello) -> Form:
    view, sheet = stage.view, stage.view.duelists[stage.seat].sheet
    aspects = sorted(in_play(view.aspects).items(), key=lambda item: item[1].owner == foe(stage.seat))
    hand = next((lent.hand for lent in view.hands if lent.hand.seat == stage.seat and lent.hand.text), None)
    hint = (
        f"You could answer {clip(hand.by, 20)}: “{hand.text}”"
        if hand
        else "Fail, and you are distracted next exchange."
    )
    fields: list[Field] = [
        Text("text", "What do you do, or remember?", "", limits.REMARK, hint, long=True),
        Text("aspect", "A new aspect", "", limits.PHRASE, example="The Sun in His Eyes"),
    ]
    if aspects:
        options = [Option(wording.aspect_name(view, stage.seat, at), str(at)) for at, _ in aspects]
        fields.append(Choice("existing", "Or one that is in play", options, required=False))
    ranked = sorted(sheet.skills.items(), key=lambda item: -item[1])[: OPTIONS - 1]
    if ranked and sheet.other_skills is not None:
        skills = [*ranked, (OTHER_SKILL, sheet.other_skills)]
        options = [Option(f"{name} {signed(rank)}", name, chosen=name == ranked[0][0]) for name, rank in skills]
        fields.append(Choice("listed", "Skill", list({option.value: option for option in options}.values())))
    else:
        hint = "If it is not on your sheet yet, add its rank: Athletics +2." * (sheet.other_skills is None)
        fields.append(Text("skill", "Skill", ranked[0][0] if ranked else "Fight", 80, hint, required=True))
    aimed = Option(
        f"Aim it at {stage.short(foe(stage.seat))}", "aimed", "You must beat their roll, not the usual Average (+1)"
    )
    return Form(stage.move("advantage"), "Create an advantage", [*fields, Ticks("options", "Target", [aimed])])
