"""Screens and forms as Discord's components, clipped to its limits."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

import discord
from discord import ui

from bot.screens.forms import Answers, Choice, Field, Form, Text
from bot.screens.parts import OPTIONS, Block, Button, File, MemberSelect, Option, Panel, Picture, Screen, Select
from bot.screens.text import clip, width

CHARACTERS = 4000
ROW = 5
RADIOS = 5
PICTURE = "duel.png"
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


def layout(screen: Screen) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for item in _items(screen.blocks, _allowance(screen)):
        view.add_item(item)
    # A stopped view is not kept in memory: every click is routed by its custom_id.
    view.stop()
    return view


def files(screen: Screen) -> list[discord.File]:
    found = []
    for block in _flat(screen):
        if isinstance(block, Picture):
            found.append(discord.File(io.BytesIO(block.png), PICTURE))
        elif isinstance(block, File):
            found.append(discord.File(io.BytesIO(block.text.encode()), block.name))
    return found


def _flat(screen: Screen) -> Iterator[Block]:
    for block in screen.blocks:
        yield from block.blocks if isinstance(block, Panel) else (block,)


def _allowance(screen: Screen) -> int:
    """The most that one block of text may take. Only the longest are clipped, so the numbers survive."""
    widths = sorted(width(block) for block in _flat(screen) if block and isinstance(block, str))
    left = CHARACTERS - len(widths)
    for at, needed in enumerate(widths):
        if needed > (share := left // (len(widths) - at)):
            return share
        left -= needed
    return CHARACTERS


def _items(blocks: Iterable[Block | Panel], allowance: int) -> Iterator[ui.Item[Any]]:
    run: list[str] = []
    for block in filter(None, blocks):
        if isinstance(block, str):
            run.append(clip(block, allowance))
            continue
        if run:
            yield ui.TextDisplay("\n".join(run))
            run = []
        match block:
            case Panel():
                yield ui.Container(*_items(block.blocks, allowance), accent_colour=block.colour)
            case list():
                yield from (ui.ActionRow(*map(_button, block[at : at + ROW])) for at in range(0, len(block), ROW))
            case Select():
                yield ui.ActionRow(_select(block))
            case MemberSelect():
                yield ui.ActionRow(ui.UserSelect(custom_id=block.id, placeholder=block.hint))
            case Picture():
                alt = clip(block.alt, 256)
                yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE}", description=alt))
            case File():
                yield ui.File(f"attachment://{block.name}")
            case _:
                yield ui.Separator()
    if run:
        yield ui.TextDisplay("\n".join(run))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(label=clip(button.label, 80), custom_id=button.id, style=_STYLES[button.tone], emoji=button.emoji)


def _option(option: Option) -> dict[str, Any]:
    label, detail = clip(option.label, 100) or "Unnamed", clip(option.detail, 100) or None
    return {"label": label, "value": option.value, "description": detail, "default": option.chosen}


def _select(select: Select, required: bool = True) -> ui.Select[Any]:
    options = [discord.SelectOption(**_option(option)) for option in select.options[:OPTIONS]]
    return ui.Select(
        custom_id=select.id,
        placeholder=clip(select.hint, 150) or None,
        options=options,
        min_values=select.least,
        max_values=min(select.most, len(options)),
        required=required and select.least > 0,
    )


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=clip(form.title, 45), custom_id=form.id)
    for field in form.fields:
        hint = clip(field.hint, 100) if isinstance(field, Text | Choice) else ""
        shown.add_item(ui.Label(text=clip(field.label, 45), description=hint or None, component=_control(field)))
    shown.stop()
    return shown


def _control(field: Field) -> ui.Item[Any]:
    if isinstance(field, Text):
        return ui.TextInput(
            custom_id=field.key,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            default=str(field.value) or None,
            placeholder=clip(field.example, 100) or None,
            required=field.required,
            max_length=max(field.limit, len(str(field.value))),
        )
    if not isinstance(field, Choice):
        ticks = [discord.CheckboxGroupOption(**_option(option)) for option in field.options]
        return ui.CheckboxGroup(custom_id=field.key, options=ticks, required=False, min_values=0, max_values=len(ticks))
    if field.required and 2 <= len(field.options) <= RADIOS:
        radios = [discord.RadioGroupOption(**_option(option)) for option in field.options]
        return ui.RadioGroup(custom_id=field.key, options=radios)
    return _select(Select(field.key, "", field.options, least=int(field.required)), field.required)


def answers(components: Iterable[Any]) -> Answers:
    """A submitted form's payload."""
    fields = {}
    for label in components:
        control = label.get("component", {})
        if "custom_id" in control:
            value = control.get("value")
            fields[control["custom_id"]] = tuple(control.get("values") or ()) if value is None else (str(value),)
    return Answers(fields=fields)
