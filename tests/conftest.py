import logging

import pytest

from tests.table import seated


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'duelbot.db'}"


@pytest.fixture
async def table(database_url, tmp_path, caplog):
    async with seated(database_url, tmp_path) as table:
        yield table
    # The bot catches its own faults, so the simulator would not see them.
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
