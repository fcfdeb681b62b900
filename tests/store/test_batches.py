"""Requests that share one visit to the database."""

import asyncio

import pytest
from sqlalchemy import insert

from bot.store.batches import LARGEST, Batches
from bot.store.database import CLASHES
from bot.store.tables import servers
from tests.store.test_database import add, kept


@pytest.fixture
def visits():
    return []


@pytest.fixture
def batches(database, visits):
    async def write(db, guilds):
        visits.append(guilds)
        await db.execute(insert(servers), [{"guild_id": guild, "defaults": "{}"} for guild in guilds])
        return len(visits)

    return Batches(database.writing, write, lambda: 0)


async def test_requests_that_wait_together_share_a_visit_up_to_a_limit(batches, visits, file):
    guilds = list(range(LARGEST + 2))
    assert await asyncio.gather(*map(batches.join, guilds)) == [1] * LARGEST + [2, 2]
    assert visits == [guilds[:LARGEST], guilds[LARGEST:]] and kept(file) == guilds


async def test_no_request_returns_before_its_commit(batches, file):
    async def join_and_look(guild):
        await batches.join(guild)
        return guild in kept(file)

    assert await asyncio.gather(*map(join_and_look, range(3))) == [True] * 3


async def test_a_request_is_never_answered_by_a_visit_that_began_before_it(database):
    reading, go_on = asyncio.Event(), asyncio.Event()

    async def read(db, items):
        reading.set()
        await go_on.wait()
        return items

    batches = Batches(database.reading, read, lambda: 0)
    early = asyncio.create_task(batches.join("early"))
    await reading.wait()
    late = asyncio.create_task(batches.join("late"))
    go_on.set()
    assert (await early, await late) == (["early"], ["late"])


async def test_a_failure_is_not_handed_to_those_behind(database, batches, file):
    await add(database, 1)
    first, *rest = await asyncio.gather(*map(batches.join, (1, 2, 3)), return_exceptions=True)
    assert isinstance(first, CLASHES) and rest == [2, 2] and kept(file) == [1, 2, 3]


async def test_if_the_first_is_cancelled_the_next_does_the_job(database, batches, file):
    async with database.writing():
        first, second = (asyncio.create_task(batches.join(guild)) for guild in (1, 2))
        await asyncio.sleep(0)
        first.cancel()
    await second
    assert kept(file) == [2]


async def test_a_patient_request_is_done_once_by_whoever_goes_first(database):
    visits, waits = [], iter((0.05, 0, 0))

    async def read(db, items):
        visits.append(items)

    batches = Batches(database.reading, read, lambda: next(waits))
    patient = asyncio.create_task(batches.join("patient"))
    await asyncio.sleep(0)
    await batches.join("hasty")
    await batches.join("later")
    await patient
    assert visits == [["patient", "hasty"], ["later"]]
