"""/help, /settings and /forget-me."""

from typing import Literal

import discord
from discord import app_commands

from bot.referee import forgetting
from bot.referee.challenges import Wishes
from bot.referee.sitting import require_gm
from bot.rules.base import Refusal
from bot.rules.duello.sheet import Edition
from bot.rules.duello.terms import Style
from bot.rules.games import GAMES
from bot.rules.table import CrowdPart, Defaults, Pace
from bot.screens import server
from bot.screens.clicks import Click, unknown
from bot.store import erasure, places
from cogs import card
from cogs.asking import Ask, Reply
from cogs.serving import Wired


async def on_help(ask: Ask, click: Click) -> Reply:
    if click.verb == "show" and click.arg in server.ROLES:
        return server.help_for(click.arg)
    for key, game in GAMES.items():
        if (click.verb, click.arg) == ("practise", key):
            return await card.challenge(ask, game, Wishes(practice=True, style="quick"))
    raise unknown()


async def on_forget(ask: Ask, click: Click) -> Reply:
    if not click.sure:
        async with ask.reading() as db:
            return server.forgetting(len(await erasure.npcs_by(db, ask.member.id)))
    async with ask.writing() as sitting:
        await forgetting.forget(sitting, ask.member.id, leave_npcs=click.arg == "leave")
    await erasure.scrub(ask.wiring.database)
    return server.forgotten()


class Server(Wired):
    @app_commands.command(description="How to duel, watch or be the GM, and a practice duel")
    @app_commands.describe(role="Whose screen to start with")
    async def help(
        self, interaction: discord.Interaction, role: Literal["duelist", "onlooker", "gm"] = "duelist"
    ) -> None:
        await self.serve(interaction, lambda ask: on_help(ask, Click("help", 0, "show", role)))

    @app_commands.command(description="Show this server's defaults. A GM can change them")
    @app_commands.describe(
        gm_role="The role that makes a GM. Changing it takes Manage Server",
        style="The usual Code Duello style",
        pace="The usual pace",
        crowd="Whether onlookers' hands usually change a duel",
        stress="Fate Core's numbered boxes, or Condensed's 1-point ones",
        reset="Go back to Duelbot's own defaults first",
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        gm_role: discord.Role | None = None,
        style: Style | None = None,
        pace: Pace | None = None,
        crowd: CrowdPart | None = None,
        stress: Edition | None = None,
        reset: bool = False,
    ) -> None:
        given = {"gm_role": gm_role and gm_role.id, "style": style, "pace": pace, "crowd": crowd, "edition": stress}
        changes = {name: value for name, value in given.items() if value}

        async def job(ask: Ask) -> Reply:
            async with ask.writing() as sitting:
                old = await places.defaults(sitting.db, ask.member.guild_id)
                if not changes and not reset:
                    return server.settings(old, changed=False)
                await require_gm(sitting.db, ask.member)
                fresh = Defaults(gm_role=None if ask.member.manages_server else old.gm_role)
                new = (fresh if reset else old).but(**changes)
                if new.gm_role != old.gm_role and not ask.member.manages_server:
                    raise Refusal("Changing the GM role takes the Manage Server permission.")
                await places.set_defaults(sitting.db, ask.member.guild_id, new)
                if reset or changes.keys() - {"gm_role", "edition"}:
                    # Or what channels remember would hide the new defaults.
                    await places.forget_habits(sitting.db, ask.member.guild_id)
            return server.settings(new, changed=True)

        await self.serve(interaction, job)

    @app_commands.command(name="forget-me", description="End your duels, and erase your sheets, words and id")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda ask: on_forget(ask, Click("forget")))
