"""Importing a sheet: read it, show it, and save it only when told to."""

from collections.abc import Callable

import aiohttp
import discord

from bot import workers
from bot.referee import characters
from bot.rules.base import Refusal
from bot.rules.table import game_of
from bot.screens import characters as pages
from bot.screens.clicks import Click
from bot.screens.parts import Screen
from bot.sheets import decoding, export, importer
from bot.sheets.reading import Game, Reading
from bot.store import drafts, sheets
from cogs import sheets as shelving
from cogs.asking import Ask, Reply


async def from_file(ask: Ask, file: discord.Attachment, game: Game | None, npc: bool) -> Reply:
    decoding.check_size(file.size)
    try:
        data = await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal("Discord would not give me that file. Attach it again.") from error
    return await _preview(ask, lambda: importer.read_file(data, file.filename, game), npc)


async def from_text(ask: Ask, text: str, game: Game | None, npc: bool) -> Reply:
    return await _preview(ask, lambda: importer.read_text(text, game, "" if npc else ask.member.name), npc)


async def _preview(ask: Ask, read: Callable[[], Reading], npc: bool) -> Screen:
    reading = await workers.for_a_member(read)
    sheet = reading.sheet
    async with ask.writing() as sitting:
        shelf = await characters.shelf_for(sitting.db, ask.member, npc)
        replaces = bool(await sheets.named(sitting.db, shelf, sheet.name, game_of(sheet)))
        draft = await drafts.add(sitting.db, ask.member.id, sitting.now, export.export(sheet))
    return pages.preview(draft, reading, npc=npc, replaces=replaces)


async def on_click(ask: Ask, click: Click) -> Reply:
    if click.verb == "paste":
        game: Game | None = "l5r" if click.arg == "l5r" else "fate" if click.arg == "fate" else None
        if click.answers is None:
            return pages.paste_form(click.arg, bool(click.target))
        return await from_text(ask, click.answers.raw("text"), game, bool(click.target))
    async with ask.writing() as sitting:
        exported = await drafts.read(sitting.db, click.target, ask.member.id)
        await drafts.remove(sitting.db, click.target)
        if click.verb != "save":
            return Screen("Nothing was saved.")
        sheet = importer.read_text(exported).sheet
        return await shelving.save(ask, sitting, sheet, npc=click.arg == "npc", replace=click.sure)
