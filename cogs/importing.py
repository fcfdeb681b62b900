"""Importing a sheet: read it, show it, and save it only when told to."""

import asyncio
from dataclasses import replace

import aiohttp
import discord

from bot.referee import characters
from bot.referee.sitting import Sitting
from bot.rules.base import Frozen, Refusal
from bot.rules.table import game_of
from bot.screens import characters as pages
from bot.screens.clicks import Click, unknown
from bot.screens.forms import read_name
from bot.screens.parts import Screen
from bot.sheets import decoding, importer
from bot.sheets.reading import Game, Reading
from bot.store import drafts, sheets
from cogs import sheets as shelving
from cogs.asking import Ask, Reply


class Unsaved(Frozen):
    reading: Reading
    npc: bool


async def from_file(ask: Ask, file: discord.Attachment, game: Game | None, npc: bool) -> Reply:
    decoding.check_size(file.size)
    try:
        data = await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal("Discord would not give me that file. Attach it again.") from error
    # Not in the workers' queue, where it would wait for other members' odds.
    return await _offer(ask, await asyncio.to_thread(importer.read_file, data, file.filename, game), npc)


async def from_text(ask: Ask, text: str, game: Game | None, npc: bool) -> Reply:
    name = "" if npc else ask.member.name
    return await _offer(ask, await asyncio.to_thread(importer.read_text, text, game, name), npc)


async def _offer(ask: Ask, reading: Reading, npc: bool) -> Screen:
    unsaved = Unsaved(reading=reading, npc=npc)
    async with ask.writing() as sitting:
        draft_id = await drafts.add(sitting.db, ask.member.id, sitting.now, unsaved.model_dump_json())
        return await _preview(ask, sitting, draft_id, unsaved)


async def _preview(ask: Ask, sitting: Sitting, draft_id: int, unsaved: Unsaved, at: int = 0) -> Screen:
    sheet, shelf = unsaved.reading.sheet, await characters.shelf_for(sitting.db, ask.member, unsaved.npc)
    replaces = bool(await sheets.named(sitting.db, shelf, sheet.name, game_of(sheet)))
    return pages.preview(draft_id, unsaved.reading, at, npc=unsaved.npc, replaces=replaces)


async def on_click(ask: Ask, click: Click) -> Reply:
    if click.verb == "paste":
        game: Game | None = "l5r" if click.arg == "l5r" else "fate" if click.arg == "fate" else None
        if click.answers is None:
            return pages.paste_form(click.arg, bool(click.target))
        return await from_text(ask, click.answers.raw("text"), game, bool(click.target))
    async with ask.writing() as sitting:
        unsaved = Unsaved.model_validate_json(await drafts.read(sitting.db, click.target, ask.member.id))
        return await _decide(ask, sitting, click, unsaved)


async def _decide(ask: Ask, sitting: Sitting, click: Click, unsaved: Unsaved) -> Reply:
    db, draft_id, sheet = sitting.db, click.target, unsaved.reading.sheet
    match click.verb:
        case "show":
            return await _preview(ask, sitting, draft_id, unsaved, click.number)
        case "rename" if click.answers:
            unsaved = unsaved.but(reading=replace(unsaved.reading, sheet=sheet.but(name=read_name(click.answers))))
            await drafts.rewrite(db, draft_id, unsaved.model_dump_json())
            return await _preview(ask, sitting, draft_id, unsaved)
        case "rename":
            return pages.rename_form(draft_id, sheet)
        case "save":
            await drafts.remove(db, draft_id)
            return await shelving.save(ask, sitting, sheet, npc=unsaved.npc, replace=click.sure)
        case "cancel":
            await drafts.remove(db, draft_id)
            return Screen("Nothing was saved.")
    raise unknown()
