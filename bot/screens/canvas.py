"""A little drawing surface for the recaps' pictures. No member's text is ever drawn."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from bot.rules.base import Seat

WIDTH = 640
BACKGROUND, INK, FAINT, HARM = "#1e1f22", "#f2f3f5", "#a0a4ab", "#f0b232"
STRIPE = "#2b2d31"
COLOURS: dict[Seat, str] = {"red": "#ff7b7b", "blue": "#6cb2ff"}


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)
        self._fonts: dict[int, ImageFont.FreeTypeFont | ImageFont.ImageFont] = {}

    def text(self, x: float, y: float, words: str, colour: str = INK, anchor: str = "mm", size: int = 24) -> None:
        if size not in self._fonts:
            self._fonts[size] = ImageFont.load_default(size)
        self._pen.text((x, y), words, colour, self._fonts[size], anchor)

    def line(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self._pen.line((left, top, right, bottom), colour, 2)

    def box(
        self, x: float, y: float, right: float, bottom: float, colour: str, *, solid: bool, radius: float = 0
    ) -> None:
        corners = (round(x), round(y), round(right), round(bottom))
        self._pen.rounded_rectangle(corners, int(radius), colour if solid else None, colour, 2 if right - x > 8 else 1)

    def legend(self, y: float, entries: Sequence[tuple[str, str | None, bool]]) -> None:
        for at, (label, colour, solid) in enumerate(entries):
            x = 80 + at * 160
            self.box(x, y - 10, x + 20, y + 10, colour or INK, solid=solid)
            self.text(x + 30, y, label, anchor="lm")

    def png(self) -> bytes:
        out = io.BytesIO()
        self._image.save(out, "PNG", compress_level=3)
        return out.getvalue()
