"""What people report of the real Discord."""

import asyncio
import logging

import pytest

from bot.delivery import outbox, rate_limit
from bot.delivery.channel import Channels
from bot.delivery.rate_limit import Busy, RateLimit, Urgency
from bot.screens.kit.parts import Screen
from bot.store import duels
from tests.duels import duello, duello_card, play_out, roll, split

POSTS = "/channels/*/messages"

pytestmark = pytest.mark.usefixtures("cards_without_forecasts")


def errors(caplog):
    """Taken out of the log, since the table fails a test that leaves any."""
    found = [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
    caplog.clear()
    return found


async def test_a_challenge_pings_in_plain_text_above_its_card(table):
    await duello_card(table, opponent=table.bob)
    ping, card = table.messages()
    assert ping.stored.content == f"⏳ <@{table.bob.id}>: you are challenged." and card.has("Decline")
    assert table.pinged() == [table.bob.id]
    assert (await table.bob.press("My move", ping)).has("Decline")


async def test_by_post_a_new_board_comes_with_a_ping_for_the_other_duelist(table):
    await duello(table, pace="post")
    before = len(table.pinged())
    await roll(table, -4, -4)
    assert table.pinged()[before:] == [table.ann.id] and table.messages()[-1].has("Roll")


async def test_an_edit_keeps_the_mention_of_the_one_who_is_awaited(table):
    await duello(table)
    await roll(table, 1, 0)
    await split(table.bob, 3)
    assert table.mentions()[-1][::2] == ("PATCH", [table.ann.id])


async def test_each_opening_of_a_form_has_its_own_id_and_any_of_them_works(table):
    await duello_card(table, opponent=table.bob)
    first, second = await table.ann.press("Terms"), await table.ann.press("Terms")
    assert first.payload["custom_id"] != second.payload["custom_id"]
    await first.submit(location="the docks")
    assert "the docks" in table.board()


async def finished(table):
    await duello(table, style="quick")
    await table.mira.react("🔴")
    await play_out(table, table.ann, table.bob)
    # The waiting prompts are edited a moment later.
    await table.wait(3)
    return table.board()


async def test_an_edited_recap_keeps_the_picture_that_it_has(table):
    recap = await finished(table)
    before = [attachment["id"] for attachment in recap.stored.attachments]
    await (await table.mira.press("Testify")).submit(line="I saw it all.")
    await table.wait(3)
    assert "I saw it all." in recap and [attachment["id"] for attachment in recap.stored.attachments] == before != []


async def test_a_recap_that_went_out_bare_gains_its_picture_in_a_later_edit_and_then_keeps_it(table, caplog):
    async def testify(person):
        await (await person.press("Testify")).submit(line=f"{person.id} saw it all.")
        await table.wait(outbox.CATCHING_UP_SECONDS + 3)
        assert f"{person.id} saw it all." in recap
        return [attachment["id"] for attachment in recap.stored.attachments]

    table.bot.services.database.waiting += outbox.BEHIND
    recap = await finished(table)
    assert await testify(table.mira) == []
    await table.restart()
    assert await testify(table.gm) == await testify(table.mira) != [] and not errors(caplog)


async def test_an_edit_that_is_refused_with_the_picture_is_made_without_it(table, caplog):
    recap = await finished(table)
    for edits in ("/webhooks/*/*/messages/*", f"{POSTS}/*"):
        table.env.inject_error("PATCH", edits, status=400, code=50035)
    await (await table.mira.press("Testify")).submit(line="I saw it all.")
    await table.wait(3)
    assert "I saw it all." in recap and not await recap.files() and len(errors(caplog)) == 1


async def test_a_post_that_discord_calls_invalid_is_logged_and_not_blamed_on_automod(table, caplog):
    await duello(table)
    table.env.inject_error("POST", POSTS, status=400, code=50035, message="Invalid Form Body", times=2)
    await roll(table, -4, -4)
    said = await table.ann.slash("duel move")
    assert "50035" in said and "AutoMod" not in said
    assert [all(part in line for part in ("400", "50035", "Invalid Form Body")) for line in errors(caplog)] == [
        True
    ] * 2


async def test_an_edit_that_found_no_room_waits_for_it_the_next_time_only(table, monkeypatch):
    monkeypatch.setattr(rate_limit, "EDIT_PATIENCE", 0)
    await duello(table)
    async with table.bot.services.database.reading() as db:
        duel = await duels.get(db, 1, lock=False)
    budget, board = RateLimit(1), table.board()
    channels = Channels(table.bot, budget)
    async with budget.place(Urgency.POST):
        with pytest.raises(Busy):
            await channels.edit(duel, board.id, Screen("First"))
        again = asyncio.create_task(channels.edit(duel, board.id, Screen("Second")))
        await asyncio.sleep(0.01)
    await again
    with pytest.raises(Busy):
        await channels.edit(duel, board.id, Screen("Third"))
    assert "Second" in table.transcript and "Third" not in table.transcript
