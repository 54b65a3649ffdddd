"""Any game as a PettingZoo AEC environment."""

from typing import Any as _Any

import alehouse as _alehouse

try:
    from alehouse._research import zoo as _zoo
except ModuleNotFoundError as error:
    if error.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(
        "alehouse.pettingzoo needs Alehouse's `pettingzoo` extra, which installs PettingZoo", name=error.name
    ) from None

__all__ = ["env"]


def env(game: str | _alehouse.Game, /, render_mode: str | None = None, **setup: _Any) -> _Any:
    """The game of this name with `alehouse.load`'s keywords, or a game that is already loaded."""
    if isinstance(game, _alehouse.Game) and setup:
        raise _alehouse.SetupError("a game that is already loaded has its players, stake and house rules")
    loaded = game if isinstance(game, _alehouse.Game) else _alehouse.load(game, **setup)
    return _zoo.make(loaded, render_mode)
