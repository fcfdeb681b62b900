"""The least that any bot could do for a click: one durable commit, and a reply."""

import asyncio
import os

import discord
from sqlalchemy import BigInteger, Column, MetaData, Table, insert, make_url
from sqlalchemy.ext.asyncio import create_async_engine

clicks = Table("clicks", MetaData(), Column("id", BigInteger))


async def main() -> None:
    engine = create_async_engine(make_url(os.environ["DATABASE_URL"]).set(drivername="sqlite+aiosqlite"), pool_size=1)
    async with engine.begin() as db:
        await db.exec_driver_sql("PRAGMA journal_mode=WAL")
        await db.exec_driver_sql("PRAGMA synchronous=FULL")
        await db.run_sync(clicks.create)
    client, record = discord.Client(intents=discord.Intents(guilds=True)), insert(clicks)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        async with engine.begin() as db:
            await db.execute(record, {"id": interaction.id})
        await interaction.response.send_message("Done.", ephemeral=True)

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
