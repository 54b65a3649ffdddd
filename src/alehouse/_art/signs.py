"""Suit signs in one colour, each about 100 units square and centred on the origin."""

from alehouse._art.drawing import Drawing, around, group, line, solid
from alehouse._art.palette import BLUE, GREEN, INK, ORANGE, RED, STONE
from alehouse._art.paths import disc, symmetric

PIPS = {
    "hearts": symmetric("M0 -26C5 -40 14 -46 25 -46C39 -46 48 -35 48 -21C48 4 16 22 0 50"),
    "diamonds": symmetric("M0 -52Q17 -23 41 0Q17 23 0 52"),
    "clubs": symmetric(
        "M0 -50C20 -50 29 -28 15 -11C32 -20 50 -9 50 9C50 33 18 40 5 17C5 33 10 43 19 50L0 50"
    ),
    "spades": symmetric("M0 -52C14 -28 46 -14 46 10C46 33 17 39 5 20C5 34 10 43 19 50L0 50"),
}

COLOURS = {
    "hearts": RED,
    "diamonds": RED,
    "clubs": INK,
    "spades": INK,
    "sun": ORANGE,
    "wind": GREEN,
    "water": BLUE,
    "stone": STONE,
    "fire": RED,
    "air": GREEN,
    "earth": STONE,
}

_FILLED = {
    **PIPS,
    "water": "M0 -52C10 -30 36 -10 36 15C36 36 20 50 0 50C-20 50 -36 36 -36 15C-36 -10 -10 -30 0 -52Z"
    "M-25 13C-26 28 -15 40 0 40C-11 34 -20 26 -25 13Z",
    "stone": "M-14 -42L20 -38L9 -9L-18 -5L-38 -18ZM26 -35L47 -2L44 28L15 -7ZM-42 -13L-21 1L-25 40L-49 22Z"
    "M-15 1L10 -2L40 33L28 42L-19 42Z",
    "earth": "M-50 38L-12 -44L10 2L22 -18L50 38ZM-12 -28L-24 -2L-16 -6L-10 2L-3 -8Z",
    "fire": "M2 -52C4 -30 22 -26 24 -6C29 -10 31 -16 31 -22C48 8 38 48 2 50C22 36 14 16 1 4"
    "C1 16 -8 18 -9 12C-18 26 -16 42 -2 50C-40 48 -48 10 -26 -20"
    "C-25 -12 -22 -8 -18 -6C-20 -24 -12 -42 2 -52Z",
}
_GUSTS = (
    "M-44 -12H2C22 -12 22 -42 2 -42C-5 -42 -10 -37 -11 -31M-36 6H30C52 6 50 -22 32 -20"
    "M-44 24H8C26 24 24 47 9 46C4 46 1 43 0 40"
)


def sign(name: str, colour: str | None = None) -> Drawing:
    """The sign of a suit or an element, in its own colour unless another is given."""
    colour = colour or COLOURS[name]
    if name == "sun":
        return group(
            solid(disc(0, 0, 24), colour), around(solid("M-9 -30L0 -53L9 -30Q0 -32 -9 -30Z", colour), 8)
        )
    if name in ("wind", "air"):
        return line(_GUSTS, colour, 10)
    return solid(_FILLED[name], colour)
