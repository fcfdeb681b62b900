"""An actor exported from Foundry VTT's fate-core-official system."""

from bot.rules import limits
from bot.rules.duello.sheet import FateSheet, Side
from bot.sheets import labels
from bot.sheets.fate_draft import FateDraft
from bot.sheets.node import Node
from bot.sheets.reading import Notes, shorten

_ANY_NUMBER = limits.Range(-99, 99)


def recognises(root: Node) -> bool:
    return root["type"].word == "fate-core-official"


def read(root: Node, notes: Notes) -> FateSheet:
    system = root["system"]
    draft = FateDraft(notes, boxes=[], slots=[])
    for skill in system["skills"]:
        name = skill["name"].text
        if rank := skill["rank"].number(limits.LADDER, shorten(name) or "A skill", 0):
            draft.add_skill(name, rank)
    for aspect in system["aspects"]:
        draft.add_aspect(aspect["value"].prose)
    for stunt in system["stunts"]:
        _stunt(stunt, draft)
    _tracks([track for track in system["tracks"] if track["enabled"].flag(default=True)], draft)
    points = system["details"]["fatePoints"]
    draft.refresh = points["refresh"].number(limits.POINTS, "Refresh", 3)
    draft.fate_points = points["current"].number(limits.POINTS, "Fate points", draft.refresh)
    for extra in root["items"]:
        if extra["name"].text:
            notes.leave_out(f"the extra “{shorten(extra['name'].text)}”")
    return draft.sheet(root["name"].text)


def _stunt(stunt: Node, draft: FateDraft) -> None:
    attack, defend = stunt["attack"].flag(), stunt["defend"].flag()
    side: Side | None = None if attack == defend else "attack" if attack else "defense"
    bonus = stunt["bonus"].number(_ANY_NUMBER, "A stunt's bonus", 0)
    if bonus:
        limits.STUNT_BONUS.check(bonus, f"The bonus of “{shorten(stunt['name'].text)}”")
    draft.describe_stunt(stunt["name"].text, stunt["description"].prose, bonus, side)


def _tracks(tracks: list[Node], draft: FateDraft) -> None:
    stress = []
    for track in tracks:
        aspect = track["aspect"]
        # Condensed stress absorbs harm too, so only the aspect marks a consequence.
        if not aspect.is_map and aspect.word != "defined when marked":
            stress.append(track)
            continue
        size = track["harm_can_absorb"].number(limits.Range(0, limits.HARM.high), "What a consequence absorbs", 0)
        if size and not labels.MENTAL.search(track["name"].word):
            draft.add_slot(size, aspect["name"].prose)
        else:
            _leave_out(track, draft)
    stress = [track for track in stress if any(track["box_values"])]
    used = labels.physical_track([track["name"].word for track in stress])
    if used is None:
        draft.notes.warn("The file has no physical stress track, so the sheet has no stress boxes.")
    for index, track in enumerate(stress):
        if index == used:
            draft.boxes = _boxes(track, draft)
        else:
            _leave_out(track, draft)


def _boxes(track: Node, draft: FateDraft) -> list[int]:
    # `boxes` lacks those that Physique adds, so the marks are counted instead.
    marks = [box.flag() for box in track["box_values"]]
    if any(marks):
        draft.notes.leave_out("marked stress, which clears between duels")
    label = track["label"].word
    if label == "escalating":
        return list(range(1, len(marks) + 1))
    return [limits.HARM.parse(label, "A stress box") if label.isdecimal() else 1] * len(marks)


def _leave_out(track: Node, draft: FateDraft) -> None:
    draft.notes.leave_out(f"the track “{shorten(track['name'].text)}”")
