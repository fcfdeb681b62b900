"""What came of the crowd's calls and votes."""

from collections.abc import Callable

from bot.rules.duel import View
from bot.screens.stage import Stage
from bot.screens.text import NAMED, crowd_of, dotted


def called(stage: Stage[View], exchange: int) -> str:
    calls = stage.crowd.calls.get(exchange)
    if calls is None or not (calls.right or calls.wrong):
        return ""
    right = f"Called it: {crowd_of(calls.right)} (+{calls.points:,})" if calls.right else "Nobody called it"
    return f"🎯 {dotted(right, f'Missed: {crowd_of(calls.wrong)}' if calls.wrong else None)}"


def voted(stage: Stage[View], exchange: int, label: Callable[[str], str]) -> str:
    calls = stage.crowd.calls.get(exchange)
    if calls is None or not calls.votes:
        return ""
    return "🗳️ The crowd voted: " + "; ".join(f"{count:,} for {label(choice)}" for choice, count in calls.votes[:NAMED])
