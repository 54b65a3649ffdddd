"""Words as outlines, since an SVG shown through <img> can load no font."""

import threading
from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from alehouse._art.drawing import Group, group, place, solid, stretched
from alehouse._art.fonts import CINZEL
from alehouse._art.palette import INK

_CAPITAL_HEIGHT = 700  # in Cinzel's own units
_reading = threading.Lock()  # fontTools unpacks a font lazily, and not safely from two threads


def words(
    text: str,
    x: float,
    baseline: float,
    height: float,
    colour: str = INK,
    *,
    widest: float = 1000,
    weight: int = 800,
    spacing: int = 30,
) -> Group:
    """Text centred on `x`, with capitals of this height, narrowed if it is wider than `widest`."""
    letters, pen = [], 0.0
    for character in text:
        outline, advance = _glyph(character, weight)
        if outline:
            letters.append(place(solid(outline, colour), pen))
        pen += advance + spacing
    width, scale = pen - spacing, height / _CAPITAL_HEIGHT
    centred = place(group(*letters), -width / 2)
    return place(stretched(centred, min(1, widest / (width * scale))), x, baseline, scale)


@cache
def _font() -> Any:
    return TTFont(CINZEL)


@cache
def _glyph(character: str, weight: int) -> tuple[str, float]:
    with _reading:
        glyphs = _font().getGlyphSet(location={"wght": weight})
        glyph = glyphs[_font().getBestCmap()[ord(character)]]
        pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
        glyph.draw(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
        return pen.getCommands(), glyph.width
