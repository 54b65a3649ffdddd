"""The games that `load` knows by name. Each is imported when it is first asked for."""

from alehouse._core.definition import Definition, construct
from alehouse._core.errors import SetupError, did_you_mean, listed, quoted

BUILT_IN = {
    "styrok": "alehouse._games.styrok.game:StyrokGame",
    "kholiast": "alehouse._games.kholiast.game:KholiastGame",
    "floop": "alehouse._games.floop.game:FloopGame",
    "suits": "alehouse._games.kruth.game:SuitsGame",
    "dagger": "alehouse._games.kruth.game:DaggerGame",
}

_loaded: dict[str, Definition] = {}


def names() -> list[str]:
    return list(BUILT_IN)


def definition(name: object) -> Definition:
    key = name.strip().lower() if isinstance(name, str) else ""
    if key not in _loaded:
        if key not in BUILT_IN:
            raise SetupError(
                f"there is no game {quoted(name)}{did_you_mean(key, names())}; "
                f"the games are {listed(names(), 'and')}"
            )
        _loaded[key] = construct(BUILT_IN[key])
    return _loaded[key]
