"""/duel, and the buttons that put a duel away or take something from it."""

import discord
from discord import app_commands

from bot import staging
from bot.referee import lifecycle, lookup
from bot.rules import limits
from bot.rules.base import Refusal
from bot.screens import annals, board, prompts
from bot.screens.clicks import Click, unknown
from bot.screens.parts import Screen
from bot.screens.record import record
from bot.screens.text import bold
from bot.store import duels, standings
from cogs import play
from cogs.asking import Ask, Notice, Reply
from cogs.serving import Wired

RANKED = 10
_DUEL_NUMBER = limits.Range(1, 10**15)
_NUMBER = "Its number in /duel history. This channel's, if left out"
_SHELVED = Screen("The duel is shelved, and the channel is free. /duel resume takes it up again.")


async def _record(ask: Ask, duel_id: int | None) -> Reply:
    ask.require_files()
    async with ask.reading() as db:
        if duel_id is None:
            duel = await lookup.here(db, ask.channel_id, ask.member, lock=False)
        else:
            duel = await lookup.by_id(db, _DUEL_NUMBER.check(duel_id, "A duel's number"), ask.member, lock=False)
        if duel.status == "draft" or not ask.can_see(duel):
            raise Refusal("That duel is not in a channel that you can see.")
        stage = await staging.with_crowd(db, duel, 0, whole=True)
    return Notice(record(stage, duel.created_at))


async def _resume(ask: Ask, duel_id: int | None) -> Reply:
    ask.require_voice()
    async with ask.writing() as sitting:
        number = duel_id if duel_id is None else _DUEL_NUMBER.check(duel_id, "A duel's number")
        await lifecycle.resume(sitting, ask.channel_id, ask.member, number)
    return ask.quietly(Screen("The duel is back. Its board is on its way to the channel."))


async def _history(ask: Ask, member_id: int, page: int) -> Screen:
    async with ask.reading() as db:
        found = await duels.fought(db, ask.member.guild_id, member_id or None, page * annals.PAGE, annals.PAGE + 1)
    listed = found[: annals.PAGE]
    seen = [(staging.staged(duel), duel.created_at) for duel in listed if ask.can_see(duel)]
    return annals.history(seen, len(listed) - len(seen), page, len(found) > annals.PAGE, member_id)


async def on_history(ask: Ask, click: Click) -> Reply:
    return (
        await _record(ask, click.number) if click.verb == "record" else await _history(ask, click.number, click.target)
    )


async def on_click(ask: Ask, click: Click) -> Reply:
    if click.verb in ("record", "resume"):
        return await (_record if click.verb == "record" else _resume)(ask, click.target)
    async with ask.writing() as sitting:
        duel = await lookup.by_id(sitting.db, click.target, ask.member)
        if click.verb == "keep":
            sheet = await lifecycle.keep_wounds(sitting, duel, ask.member)
            return Notice(
                Screen(f"{bold(sheet.name)}’s sheet now has its wounds and points. Later, /character show can heal it.")
            )
        if click.verb != "shelve":
            raise unknown()
        await lifecycle.shelve(sitting, duel, ask.member)
    return _SHELVED


class Duels(Wired):
    group = app_commands.Group(name="duel", description="The duel in this channel, and this server's past ones")

    @group.command(description="Show your own prompt")
    async def move(self, interaction: discord.Interaction) -> None:
        async def job(ask: Ask) -> Reply:
            async with ask.reading() as db:
                duel = await lookup.here(db, ask.channel_id, ask.member, lock=False)
            lookup.require_awake(duel)
            stage = staging.staged(duel, lookup.seat_of(duel, ask.member))
            return prompts.prompt(await staging.adorned(duel, stage, may_attach=False))

        await self.serve(interaction, job)

    @group.command(description="Show the board privately, and repost it if it is gone")
    async def status(self, interaction: discord.Interaction) -> None:
        async def job(ask: Ask) -> Reply:
            async with ask.writing() as sitting:
                duel = await lookup.here(sitting.db, ask.channel_id, ask.member)
                stage = await staging.with_crowd(sitting.db, duel, duel.view().exchange)
                # A repaint is how the herald finds out that a board is gone.
                await duels.touch(sitting.db, duel, sitting.now)
                sitting.stirred.add(duel.id)
            return board.current(await staging.adorned(duel, stage, may_attach=False), ())

        await self.serve(interaction, job)

    @group.command(description="Withdraw from your duel or challenge")
    async def withdraw(self, interaction: discord.Interaction) -> None:
        async def job(ask: Ask) -> Reply:
            async with ask.reading() as db:
                duel = await lookup.here(db, ask.channel_id, ask.member, lock=False)
            return await play.on_click(ask, Click("play", duel.id, "withdraw"))

        await self.serve(interaction, job)

    @group.command(description="Put a stalled duel aside, which frees the channel")
    async def shelve(self, interaction: discord.Interaction) -> None:
        async def job(ask: Ask) -> Reply:
            async with ask.writing() as sitting:
                await lifecycle.shelve(sitting, await lookup.here(sitting.db, ask.channel_id, ask.member), ask.member)
            return _SHELVED

        await self.serve(interaction, job)

    @group.command(description="Take up a shelved duel, in this channel")
    @app_commands.describe(duel=_NUMBER)
    async def resume(self, interaction: discord.Interaction, duel: int | None = None) -> None:
        await self.serve(interaction, lambda ask: _resume(ask, duel))

    @group.command(name="record", description="Get a duel's record, as Markdown and as JSON")
    @app_commands.describe(duel=_NUMBER)
    async def get_record(self, interaction: discord.Interaction, duel: int | None = None) -> None:
        await self.serve(interaction, lambda ask: _record(ask, duel))

    @group.command(description="Page through this server's duels")
    @app_commands.describe(member="Only this member's")
    async def history(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        await self.serve(interaction, lambda ask: _history(ask, member.id if member else 0, 0))

    @group.command(name="standings", description="This server's best duelists and callers")
    async def show_standings(self, interaction: discord.Interaction) -> None:
        async def job(ask: Ask) -> Reply:
            async with ask.reading() as db:
                guild_id = ask.member.guild_id
                return annals.standings(
                    await standings.duelists(db, guild_id, RANKED), await standings.callers(db, guild_id, RANKED)
                )

        await self.serve(interaction, job)
