import asyncio
from random import Random

import pytest

from bot.delivery.rate_limit import EDIT_PATIENCE, Busy, RateLimit, Urgency


class Hasty(asyncio.SelectorEventLoop):
    """Its clock jumps to the next timer."""

    now = 0.0

    def __init__(self):
        super().__init__()
        select = self._selector.select

        def jump(timeout):
            assert timeout is not None, "every task waits for ever"
            self.now += timeout
            return select(0)

        self._selector.select = jump

    def time(self):
        return self.now


def run(play):
    with asyncio.Runner(loop_factory=Hasty) as runner:
        return runner.run(play)


async def call(budget, urgency=Urgency.POST, *, at=0.0, there=0.0, back=0.0):
    """When Discord gets it, or None if it is never sent."""
    await asyncio.sleep(at)
    try:
        async with budget.place(urgency):
            await asyncio.sleep(there)
            arrived = asyncio.get_running_loop().time()
            await asyncio.sleep(back)
    except Busy:
        return None
    return arrived


async def together(*calls):
    return await asyncio.gather(*calls)


@pytest.mark.parametrize("seed", range(5))
def test_no_second_holds_too_many_calls_however_they_are_delayed_and_no_post_is_dropped(seed):
    rng, budget = Random(seed), RateLimit(10)
    kinds = [rng.choice(list(Urgency)) for _ in range(200)]
    calls = (call(budget, kind, at=rng.uniform(0, 8), there=rng.random() ** 4, back=rng.random() / 9) for kind in kinds)
    arrivals = run(together(*calls))
    sent = sorted(at for at in arrivals if at is not None)
    assert min(later - earlier for earlier, later in zip(sent, sent[10:], strict=False)) >= 1
    assert None not in [at for at, kind in zip(arrivals, kinds, strict=True) if kind is Urgency.POST]


def test_a_post_goes_before_an_edit_that_has_waited_longer():
    budget = RateLimit(1)
    first, edit, post = call(budget), call(budget, Urgency.EDIT, at=0.1), call(budget, at=0.2)
    assert run(together(first, edit, post)) == [0, None, 1]


def test_an_edit_waits_only_a_little():
    budget = RateLimit(1)
    edits = (call(budget, Urgency.EDIT, at=at) for at in (0, EDIT_PATIENCE / 2, EDIT_PATIENCE / 2))
    assert run(together(*edits)) == [0, 1, None]


def test_a_late_edit_goes_after_posts_and_before_other_edits_however_long_that_takes():
    budget = RateLimit(1)
    late, edit = call(budget, Urgency.LATE_EDIT, at=0.1), call(budget, Urgency.EDIT, at=2.5)
    assert run(together(call(budget), late, call(budget, at=0.2), call(budget, at=1.2), edit)) == [0, 3, 1, 2, None]


@pytest.mark.parametrize(("urgency", "sent"), [(Urgency.SEED, 4), (Urgency.TIDYING, 6)])
def test_what_is_cosmetic_leaves_room_and_never_waits(urgency, sent):
    budget = RateLimit(8)
    arrivals = run(together(*(call(budget, urgency) for _ in range(8)), call(budget, at=0.5)))
    assert arrivals == [0] * sent + [None] * (8 - sent) + [0.5]


def test_a_fraction_of_a_call_a_second_is_one_call_less_often():
    budget = RateLimit(0.5)
    assert run(together(call(budget), call(budget))) == [0, 2]


@pytest.mark.parametrize("given_up_at", [0.5, 1.5])
def test_a_call_that_is_cancelled_in_the_queue_or_in_flight_keeps_no_place(given_up_at):
    async def play():
        budget = RateLimit(1)
        await call(budget)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(call(budget, there=9), given_up_at)
        return await call(budget, at=5)

    assert run(play()) == given_up_at + 5
