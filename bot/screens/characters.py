"""Saved sheets: their list, their page and the preview of an import."""

from collections.abc import Sequence

from bot.rules.table import GameKey, Sheet, game_of
from bot.screens.clicks import Click
from bot.screens.forms import LONGEST, Form, Text
from bot.screens.games import SCREENS
from bot.screens.parts import Button, File, Option, Screen, Select, page_of, pager
from bot.screens.text import bold, dotted, escape, lines, small, titled
from bot.sheets.export import export
from bot.sheets.reading import Reading

GAME_NAMES: dict[GameKey, str] = {"l5r": "L5R", "duello": "Fate"}


def _heading(sheet: Sheet, note: str) -> str:
    return lines(f"### {escape(sheet.name)}", small(dotted(GAME_NAMES[game_of(sheet)], note)))


def page(sheet_id: int, sheet: Sheet, *, npc: bool, in_use: bool) -> Screen:
    screens = SCREENS[game_of(sheet)].sheet

    def button(label: str, verb: str, arg: str = "") -> Button:
        return Button(label, Click("sheet", sheet_id, verb, arg).id)

    note = "NPC, on the GMs’ roster" if npc else "you duel with this sheet" * in_use
    return Screen(
        _heading(sheet, note),
        *screens.page(sheet),
        [button(f"Edit {label.lower()}", "edit", part) for part, label in screens.PARTS.items()],
        [
            *[button("Duel with this", "use")] * (not npc and not in_use),
            *[button("Heal wounds", "heal")] * (sheet.healed() != sheet),
            *[button("Refresh points", "refresh")] * (sheet.refreshed() != sheet),
            button("Export", "export"),
            button("Delete", "delete"),
        ],
    )


def new_form(game: GameKey, name: str, npc: bool) -> Form:
    form_id = Click("sheet", int(npc), "new", game).id
    return Form(
        form_id, f"A new {GAME_NAMES[game]} {'NPC' if npc else 'character'}", SCREENS[game].sheet.short_fields(name)
    )


def edit_form(sheet_id: int, sheet: Sheet, part: str) -> Form:
    screens = SCREENS[game_of(sheet)].sheet
    return Form(Click("sheet", sheet_id, "edit", part).id, screens.PARTS[part], screens.fields(sheet, part))


def listing(entries: Sequence[tuple[int, GameKey, str]], at: int, *, npcs: bool, is_gm: bool) -> Screen:
    def turn_to(to: int, roster: bool = npcs) -> str:
        return Click("sheet", int(roster), "list", str(to)).id

    options = [Option(name, str(sheet_id), GAME_NAMES[game]) for sheet_id, game, name in entries]
    shown = page_of(options, at)
    new = [Button(f"New {name} sheet", Click("sheet", int(npcs), "new", game).id) for game, name in GAME_NAMES.items()]
    other = Button("My own sheets" if npcs else "The NPC roster", turn_to(0, not npcs))
    return Screen(
        f"### {'The NPC roster' if npcs else 'Your sheets'} ({len(entries)})",
        lines(*(f"{bold(option.label)} · {option.detail}" for option in shown))
        or "None yet. /character import reads a file.",
        Select(Click("sheet", 0, "pick").id, "Open a sheet", shown),
        [*pager(len(options), at, turn_to), *new, *[other] * is_gm],
    )


def deleting(sheet_id: int, sheet: Sheet) -> Screen:
    sure = Button("Delete", Click("sheet", sheet_id, "delete", sure=True).id, "danger")
    return Screen(
        f"Delete {bold(sheet.name)} for good?", [sure, Button("Keep it", Click("sheet", sheet_id, "show").id)]
    )


def exported(sheet: Sheet) -> Screen:
    # Discord drops other characters from a file's name, and the component must name it exactly.
    stem = "-".join("".join(c if c.isascii() and c.isalnum() else " " for c in sheet.name).split()) or "sheet"
    return Screen(f"{bold(sheet.name)}, ready for /character import.", File(f"{stem}.json", export(sheet)))


def paste_form(game: str, npc: bool) -> Form:
    example = "Corin Vale\nGreat (+4) Fight; Physique +2\nAspects: Thief and Poet"
    field = Text(
        "text", "A stat block", "", LONGEST, "L5R: Air 2, Earth 3, Melee 2…", example, long=True, required=True
    )
    return Form(Click("import", int(npc), "paste", game).id, "Paste a character", [field])


def preview(draft_id: int, reading: Reading, *, npc: bool, replaces: bool) -> Screen:
    sheet = reading.sheet
    save = Click("import", draft_id, "save", "npc" * npc, sure=replaces).id
    return Screen(
        _heading(sheet, f"read from a {reading.source}, and not saved yet".replace(" a L5R", " an L5R")),
        *SCREENS[game_of(sheet)].sheet.page(sheet),
        lines(*(f"⚠️ {escape(warning)}" for warning in reading.warnings)),
        titled("Left out", "; ".join(map(escape, reading.left_out))),
        [
            Button("Replace the sheet of that name" if replaces else "Save", save, "danger" if replaces else "go"),
            Button("Cancel", Click("import", draft_id, "cancel").id),
        ],
    )
