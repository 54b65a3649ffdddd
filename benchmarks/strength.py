"""How strong the bots are, in coins a game at stake 1, and what `expert` spends on a move.

    python benchmarks/strength.py [PART]...

Run it where the compiled wheel is installed; all parts together take about three and a half hours of
processor time. The numbers of games are fixed here, and the seed was not used in tuning.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time

import alehouse

SEED = 900_002
GAMES = ("floop", "kholiast", "styrok", "suits", "dagger")
TWO_SEATS = {"floop": 600, "kholiast": 12000, "styrok": 2000, "suits": 4000, "dagger": 8000}
DEFAULT_TABLE = {"kholiast": 900, "styrok": 1600, "suits": 1500, "dagger": 4000}  # Floop has two seats


def arena(game: str, bots: list[str], games: int, jobs: int) -> None:
    options = ["--games", str(games), "--seed", str(SEED), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-m", "alehouse", "arena", game, *bots, *options]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    bot = result["bots"][0]
    low, high = bot["coins_ci"]
    print(
        f"{game:9}{' '.join(bots):32}{result['games']:8,} games  wins {bot['win_rate']:.1%}"
        f"  coins {bot['coins']:+.3f} ({low:+.3f} to {high:+.3f})",
        flush=True,
    )


def regular(jobs: int) -> None:
    for game in GAMES:
        arena(game, ["regular", "random"], 100_000, jobs)


def budgets(jobs: int) -> None:
    for bot in ("expert:100", "expert:1000", "expert"):
        for game, games in TWO_SEATS.items():
            arena(game, [bot, "regular"], games, jobs)


def tables(jobs: int) -> None:
    for game, games in DEFAULT_TABLE.items():
        arena(game, ["expert", *["regular"] * (alehouse.load(game).players - 1)], games, jobs)


def strangers(jobs: int) -> None:
    """Opponents whose habits are not `regular`'s."""
    for other in ("random", "expert:100"):
        for game, games in TWO_SEATS.items():
            arena(game, ["expert:1000", other], games // 2, jobs)


def costs(_: int) -> None:
    """An unseeded `expert` against `regular`s at the largest table, by the wall clock."""
    for name, players in zip(GAMES, (2, 6, 6, 4, 4), strict=True):
        game = alehouse.load(name, players=players)
        expert, other, times = alehouse.bot("expert"), alehouse.bot("regular"), []
        while len(times) < 100:
            state = game.start()
            while not state.is_over:
                seat = state.to_move[0]
                view = state.view(seat)
                started = time.perf_counter()
                state.play(seat, (other if seat else expert).choose(view))
                if not seat and len(view.legal_moves) > 1:
                    times.append(time.perf_counter() - started)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{name:9}mean {sum(times) / len(times):.3f} s, most {max(times):.3f} s, {megabytes:.0f} MB")


def main() -> None:
    parts = {part.__name__: part for part in (regular, budgets, tables, strangers, costs)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for name in options.parts or parts:
        if name not in parts:
            parser.error(f"the parts are {', '.join(parts)}")
        parts[name](options.jobs)


if __name__ == "__main__":
    main()
