"""Whether the process grows as it finishes duels."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from benchmarks.loopback.audit import delivered
from benchmarks.loopback.players import PLAIN, Players
from benchmarks.loopback.process import UNLIMITED, Bot
from benchmarks.loopback.server import Discord
from benchmarks.loopback.world import Channel

_CHANNELS = 8


async def measure(discord: Discord, folder: Path, few: int = 1000) -> dict[str, float]:
    discord.door.limited = False
    channels = discord.world.guild(_CHANNELS).channels
    sizes = []
    async with Bot(discord, folder, **UNLIMITED) as bot:
        await bot.start()
        for numbers in (iter(range(few)), iter(range(few, few * 10))):
            await asyncio.gather(*(_fight(discord, channel, numbers) for channel in channels))
            await delivered(bot)
            sizes.append(bot.rss_mb)
        [(finished,)] = bot.rows("SELECT count(*) FROM duels WHERE result IS NOT NULL")
    return {"rss_growth_mb": sizes[1] - sizes[0], "rss_mb": sizes[1], "rss_duels": finished}


async def _fight(discord: Discord, channel: Channel, numbers: Iterator[int]) -> None:
    """The shortest duels that reach a recap with its picture, each by a member who is new to the bot."""
    for number in numbers:
        if number % 2:
            await Players(discord, channel, "l5r", alone=True, typed={"options": ["delegated"]}).finish()
            continue
        table = Players(discord, channel, "duello", alone=True)
        while not (":roll:" in (await table.move()).data["custom_id"] or table.over):
            pass
        table.verbs = ("concede", *PLAIN)
        await table.finish()
