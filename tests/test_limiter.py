import asyncio
from types import SimpleNamespace

from bot import limiter


async def test_no_second_holds_50_calls_even_when_a_stalled_loop_wakes_them_together(monkeypatch):
    clock, sent = SimpleNamespace(now=0.0), []

    async def sleep(seconds):
        until = clock.now + seconds
        while clock.now < until:  # noqa: ASYNC110
            await asyncio.sleep(0)

    async def call():
        await budget.admit()
        sent.append(clock.now)

    monkeypatch.setattr(limiter, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(limiter, "asyncio", SimpleNamespace(sleep=sleep))
    budget = limiter.Limiter(40)
    calls = asyncio.gather(*(call() for _ in range(120)))
    await asyncio.sleep(0)
    assert not await budget.admit(patience=1)
    clock.now = 2.0
    while not calls.done():
        await asyncio.sleep(0)
        clock.now += 0.01
    assert max(sum(start <= at < start + 1 for at in sent) for start in sent) < 50
