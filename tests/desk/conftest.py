import pytest

from bot import workers


@pytest.fixture(autouse=True)
def cards_without_forecasts(monkeypatch):
    """They take most of a second each, and nothing here reads them."""

    async def too_slow(key, work):
        return None

    monkeypatch.setattr(workers, "forecast", too_slow)
