"""Figures and setups, put into words."""

from collections.abc import Sequence
from typing import Literal

from alehouse._core.game import Game
from alehouse._core.voice import counted

# An edge is a difference between two shares, in percentage points. A gap is one between two counts.
Unit = Literal["share", "edge", "coins", "count", "gap"]


def formatted(value: float | None, unit: Unit) -> str:
    if value is None:
        return "-"
    if unit == "share":
        # A rare thing must not read as never, nor a common one as always.
        return f"{value:.2%}" if 0 < value < 0.001 or 0.999 < value < 1 else f"{value:.1%}"
    if unit == "edge":
        return f"{100 * value:+z.1f}"
    places = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 3 if unit == "coins" else 2
    return f"{value:{'' if unit == 'count' else '+'}z,.{places}f}"


def points(edge: float) -> str:
    return f"{100 * abs(edge):.{0 if abs(edge) >= 0.02 else 1}f} points"


def span(interval: Sequence[float] | None, unit: Unit) -> str:
    return "too few games" if interval is None else " to ".join(formatted(end, unit) for end in interval)


def setup_phrase(game: Game) -> str:
    """Such as "Floop, 2 players, stake 1, ace=11". It names only the house rules that were changed."""
    return f"{game.title}, {table_phrase(game)}"


def table_phrase(game: Game) -> str:
    stake = f"{game.stake:,}" if isinstance(game.stake, int) else "/".join(map(str, game.stake))
    return ", ".join([counted(game.players, "player"), f"stake {stake}", *changed_rules(game)])


def changed_rules(game: Game) -> list[str]:
    rules = game.rules
    changed = [rule for rule in game._definition.house_rules if rules[rule.name] != rule.default]
    return [f"{rule.name}={rules[rule.name]}" for rule in changed]


def stop_notice(why: str) -> str:
    return f"Stopped early ({why}). These are the games that had finished."


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines of a table whose first column holds names, and the others figures."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["   ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
