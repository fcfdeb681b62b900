"""The board of a duel that has been fought."""

from bot.rules.base import SEATS
from bot.screens.games import SCREENS, AnyStage
from bot.screens.parts import Block, Button
from bot.screens.text import MARKS, NAMED, bold, counted, crowd_of, dotted, lines, quoted, small, titled


def summary(stage: AnyStage) -> list[str]:
    screens, crowd, over = SCREENS[stage.game], stage.crowd, stage.view.over
    best = [(name, got) for name, got in crowd.callers if got.points and got.points == crowd.callers[0][1].points]
    caller = best and f"{crowd_of([name for name, _ in best])}, with {counted(best[0][1].points, 'point')}"
    return [
        titled("Turning point", screens.recap.turning_point(stage)),
        titled("Best caller" + "s" * (len(best) > 1), caller or ""),
        titled("Stood by the victor", crowd_of(crowd.backers[over.victor]) if over and over.victor else ""),
    ]


def recap(stage: AnyStage) -> list[Block]:
    screens, crowd, chairs = SCREENS[stage.game], stage.crowd, stage.table.chairs
    duelists = (
        lines(
            dotted(stage.marked(seat), stage.played_by(seat)),
            small(screens.wording.wounds_line(stage.view, seat) or "No lasting wound"),
        )
        for seat in SEATS
    )
    unshown = len(crowd.testimony) - NAMED
    tending = [
        Button(f"Tend {stage.short(seat)} ({takes})", stage.link("crowd", "tend", seat), "main", MARKS[seat])
        for seat in SEATS
        if (takes := screens.crowd.tending(stage, seat))
    ]
    keeping = any(chair.sheet_id and not chair.kept for chair in chairs)
    return [
        *duelists,
        stage.picture,
        lines(*summary(stage), titled("Witnesses", crowd_of(crowd.witnesses))),
        *(f"> {quoted(line)} — {bold(name)}" for name, line in crowd.testimony[:NAMED]),
        small(f"{unshown:,} more testified. See the record.") if unshown > 0 else "",
        [*tending, *screens.crowd.extras(stage), Button("Testify", stage.link("crowd", "testify"), emoji="🖋️")],
        [
            *[Button("Rematch", stage.link("play", "rematch"), "go")] * (not stage.table.rematched),
            *[Button("Keep wounds and points", stage.link("after", "keep"))] * keeping,
            Button("Record", stage.link("after", "record")),
            Button("GM", stage.link("gm", "open")),
        ],
    ]
