"""Saved games with known hands."""

import alehouse

FLOOP = "7H 10H AS QS 2C 9D 8D 7D 6D 5D"
KHOLIAST = "4D 9D KS QH 5H 3C 6C AD 3S 8S 7H 8H 9C 10C 6 5 1 2 2 4"
KRUTH = "sun-deceit sun-fate wind-life wind-truth stone-truth "
KRUTH += "sun-kings water-fate water-life water-truth stone-life"
STYROK = "snake-1 stag-2 ara-female rabbit-1 rabbit-3 dragon-4 rabbit-4 turtle-3 octopus-1 octopus-2"
TO_LINE_UP = ["give rabbit-1", "give octopus-1", "discard octopus-1", "discard rabbit-1", "keep", "keep"]
TO_LINE_UP += ["discard rabbit-3", "discard octopus-2"]
HANDS = {"floop": FLOOP, "kholiast": KHOLIAST, "suits": KRUTH, "dagger": KRUTH, "styrok": STYROK}


def save_position(game, moves=(), names=("Ada", "Oren"), path="game.toml"):
    state = alehouse.load(game, players=2).start(1, HANDS[game].split())
    for move in moves:
        state.play(state.to_move[0], move)
    state.record(names).save(path)
    return state
