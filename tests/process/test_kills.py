from benchmarks.kills import survive
from benchmarks.loopback.audit import UNHARMED


async def test_sigkill_in_mid_duel_loses_no_move_and_repeats_no_roll_or_post(bot):
    found = await survive(bot, [("post", True), ("post", False), ("ack", False), None])
    assert found.pop("acknowledged_moves") > 20
    assert found == UNHARMED
    assert "Traceback" not in bot.log
