"""Time and memory of the lab and the arena, measured from outside the command.

Run it with the Python that has the compiled wheel: python benchmarks/lab.py [GAME]...
It exits 1 if a default report takes a minute, or if memory grows with the games.
"""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

GAMES = ("styrok", "kholiast", "floop", "suits", "dagger")
MOST_SECONDS = 60
MOST_GROWTH = 1.15


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process, the command or a worker

    def __str__(self) -> str:
        return f"{self.seconds:6.1f} s {self.megabytes:5.0f} MB"


def measure(arguments: str) -> Cost:
    command = [sys.executable, "-m", "alehouse", *arguments.split(), "--seed", "1"]
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        # The kernel's own peak: sampling would miss the workers of a short run.
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"alehouse {arguments} failed")
    cost = Cost(time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6)
    print(f"{cost}   alehouse {arguments}", flush=True)
    return cost


def stays_flat(arguments: str, few: int, many: int) -> bool:
    small, large = (measure(f"{arguments} --games {games}") for games in (few, many))
    return large.megabytes <= MOST_GROWTH * small.megabytes


def main() -> None:
    subprocess.run([sys.executable, "-m", "alehouse", "--version"], check=True)
    chosen = sys.argv[1:]
    met = {f"{game} in a minute": measure(f"lab {game}").seconds < MOST_SECONDS for game in chosen or GAMES}
    if not chosen:
        # Drawing the plots takes more memory than playing, and would hide any growth.
        met["the lab's memory"] = stays_flat("lab floop --json --ladder none", 20_000, 200_000)
        met["the arena's memory"] = stays_flat("arena suits random random random", 10_000, 10_000_000)
    if missed := [target for target, is_met in met.items() if not is_met]:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
