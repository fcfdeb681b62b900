import asyncio
from types import SimpleNamespace

from discord.http import HTTPClient

from bot import wire


async def test_idle_rate_limits_are_still_forgotten_but_not_looked_for_at_every_new_channel(monkeypatch):
    clock, http = SimpleNamespace(now=1000.0), HTTPClient(asyncio.get_running_loop())
    monkeypatch.setattr(wire, "time", SimpleNamespace(monotonic=lambda: clock.now))
    wire.sweep_buckets_seldom(http)
    for channel in range(300):
        http.get_ratelimit(str(channel))._last_request -= 600
    assert len(http._buckets) == 300
    clock.now += 61
    http.get_ratelimit("new")
    assert list(http._buckets) == ["new"]
