"""Absorbing a hit with stress and consequences."""

from functools import lru_cache
from itertools import combinations

from bot.rules.base import Frozen, without
from bot.rules.duello.sheet import Edition


class Way(Frozen):
    """The boxes and slots that take one hit."""

    boxes: tuple[int, ...] = ()
    slots: tuple[int, ...] = ()


class Track(Frozen):
    """The stress boxes and consequence slots that are still free."""

    edition: Edition
    boxes: tuple[int, ...]
    slots: tuple[int, ...]

    @property
    def stress(self) -> int:
        """The largest hit that stress alone can take."""
        return sum(self.boxes) if self.edition == "condensed" else max(self.boxes, default=0)

    @property
    def most(self) -> int:
        return self.stress + sum(self.slots)

    def after(self, way: Way) -> "Track":
        return self.but(boxes=without(self.boxes, *way.boxes), slots=without(self.slots, *way.slots))

    def ways(self, hit: int) -> tuple[Way, ...]:
        """Every way to absorb a hit that wastes nothing, the cheapest first."""
        return _ways(self.edition, tuple(sorted(self.boxes)), tuple(sorted(self.slots)), hit)


def track(edition: Edition, boxes: tuple[int, ...], slots: tuple[int, ...]) -> Track:
    """A sheet's own boxes overrule the table's edition: only 1-point boxes can be marked several at a time."""
    if max(boxes, default=0) > 1:
        edition = "core"
    elif len(boxes) > 1:
        edition = "condensed"
    return Track(edition=edition, boxes=boxes, slots=slots)


@lru_cache(maxsize=4096)
def _ways(edition: Edition, boxes: tuple[int, ...], slots: tuple[int, ...], hit: int) -> tuple[Way, ...]:
    found = []
    for taken in {chosen for count in range(len(slots) + 1) for chosen in combinations(slots, count)}:
        marked = _least_stress(edition, boxes, hit - sum(taken))
        if marked is None:
            continue
        spare = sum(marked) + sum(taken) - hit
        # Wasteful: a consequence could be left out, or swapped for a smaller free one.
        if not any(0 < size - smaller <= spare for size in taken for smaller in (0, *without(slots, *taken))):
            found.append(Way(boxes=marked, slots=taken))
    return tuple(sorted(found, key=lambda way: (sum(way.slots), len(way.slots), sum(way.boxes), way.slots)))


def _least_stress(edition: Edition, boxes: tuple[int, ...], shifts: int) -> tuple[int, ...] | None:
    if shifts <= 0:
        return ()
    if edition == "condensed":
        return boxes[:shifts] if shifts <= len(boxes) else None
    return next(((box,) for box in boxes if box >= shifts), None)
