"""Outlines, as SVG path data. Points are complex numbers, with y running down."""

import cmath
import math
import re
from collections.abc import Iterable
from itertools import pairwise

_QUARTER_CIRCLE = 0.5523  # how far a Bézier handle reaches, as a share of the radius


def xy(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def polar(radius: float, degrees: float) -> complex:
    """The point at this bearing, clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def polygon(points: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, points)) + "Z"


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    if not radius:
        return f"M{left:g} {top:g}H{right:g}V{bottom:g}H{left:g}Z"
    corners = [complex(right, top), complex(right, bottom), complex(left, bottom), complex(left, top)]
    path, heading = "", complex(radius, 0)
    for corner in corners:
        start, end = corner - heading, corner + heading * 1j
        handles = (start + heading * _QUARTER_CIRCLE, end - heading * 1j * _QUARTER_CIRCLE)
        path += f"{'L' if path else 'M'}{xy(start)}C{xy(handles[0])} {xy(handles[1])} {xy(end)}"
        heading *= 1j
    return path + "Z"


def oval(x: float, y: float, across: float, down: float) -> str:
    centre, right, below = complex(x, y), complex(across, 0), complex(0, down)
    path = f"M{xy(centre + right)}"
    for a, b in pairwise([right, below, -right, -below, right]):
        first, second = centre + a + b * _QUARTER_CIRCLE, centre + b + a * _QUARTER_CIRCLE
        path += f"C{xy(first)} {xy(second)} {xy(centre + b)}"
    return path + "Z"


def disc(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    radii = enumerate([outer, inner] * points)
    return polygon(complex(x, y) + polar(radius, 180 * step / points) for step, radius in radii)


def symmetric(half: str) -> str:
    """Close a path of absolute M, L, Q and C steps with its own mirror image in the vertical axis."""
    steps = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", half):
        numbers = [float(number) for number in text.split()]
        steps.append((command, [complex(-x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]))
    back = [
        command + " ".join(map(xy, [*reversed(points[:-1]), before[-1]]))
        for (_, before), (command, points) in pairwise(steps)
    ]
    return f"{half}L{xy(steps[-1][1][-1])}{''.join(reversed(back))}Z"


class Limb:
    """A smooth stroke of changing width, for necks, antlers and tentacles.

    It is given as "x y width, x y width, ...". A place on it is a share of the way `along`, from 0 to 1,
    and `across`, from -1 at one edge to 1 at the other.
    """

    def __init__(self, knots: str) -> None:
        rows = [[float(number) for number in knot.split()] for knot in knots.split(",")]
        self._centres = [complex(x, y) for x, y, _ in rows]
        self._widths = [complex(width) for _, _, width in rows]

    def at(self, along: float, across: float = 0) -> complex:
        heading = _spline(self._centres, along + 0.001) - _spline(self._centres, along - 0.001)
        half_width = max(_spline(self._widths, along).real, 0) / 2
        return _spline(self._centres, along) + heading / abs(heading) * 1j * across * half_width

    def outline(self, left: float = -1, right: float = 1) -> str:
        count = 4 * (len(self._centres) - 1)
        shares = [step / count for step in range(count + 1)]
        out = [self.at(share, left) for share in shares]
        back = [self.at(share, right) for share in reversed(shares)]
        return f"M{_curve(out)}L{_curve(back)}Z"


def limb(knots: str) -> str:
    return Limb(knots).outline()


def _spline(values: list[complex], along: float) -> complex:
    """Catmull-Rom interpolation through the values."""
    spans = len(values) - 1
    index = min(max(int(along * spans), 0), spans - 1)
    t = along * spans - index
    a, b, c, d = [2 * values[0] - values[1], *values, 2 * values[-1] - values[-2]][index : index + 4]
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


def _curve(points: list[complex]) -> str:
    bends = "".join(f"Q{xy(point)} {xy((point + after) / 2)}" for point, after in pairwise(points[1:]))
    return f"{xy(points[0])}{bends}L{xy(points[-1])}"
