"""Every button, select and form comes here, and is routed by its custom_id."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.rules.base import Refusal
from bot.screens import modals
from bot.screens.clicks import Click, decode, unknown
from bot.screens.forms import Form
from bot.store import drafts
from cogs import crowd, desk, duel, importing, play, server, sheets
from cogs.asking import Ask, Reply
from cogs.serving import Refused, Wired


async def _fix(ask: Ask, click: Click) -> Reply:
    async with ask.reading() as db:
        refused = Refused.model_validate_json(await drafts.read(db, click.target, ask.member.id))
    reply = await _route(ask, decode(refused.form_id))
    return reply.filled(refused.answers) if isinstance(reply, Form) else reply


_ROUTES: dict[str, Callable[[Ask, Click], Awaitable[Reply]]] = {
    "play": play.on_click,
    "crowd": crowd.on_click,
    "gm": desk.on_click,
    "after": duel.on_click,
    "history": duel.on_history,
    "sheet": sheets.on_click,
    "import": importing.on_click,
    "help": server.on_help,
    "forget": server.on_forget,
    "fix": _fix,
}


async def _route(ask: Ask, click: Click) -> Reply:
    if click.kind not in _ROUTES:
        raise unknown()
    return await _ROUTES[click.kind](ask, click)


class Clicks(Wired):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        submitted = interaction.type is discord.InteractionType.modal_submit
        if not submitted and interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        try:
            click = decode(data["custom_id"])
        except Refusal:
            click = Click("")
        answers = modals.answers(data["components"]) if submitted else None
        click = replace(click, values=tuple(data.get("values", ())), answers=answers)
        await self.serve(interaction, lambda ask: _route(ask, click), click)
