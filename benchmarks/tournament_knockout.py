"""A knockout of 1,024 regular bots, through a real server and its database.

    python benchmarks/tournament_knockout.py

The time runs from opening the tournament to the paying of its prizes. Every move is stored before the next
is made, and the organiser watches the bracket throughout.
"""

import argparse
import time

import httpx
import uvloop
from tavern_load import server
from tournament_clients import engine, organise


async def measure(url: str, entrants: int) -> None:
    began = time.monotonic()
    organiser, path = await organise(url, pace={"rest": 0, "bot_pause": 0})
    await organiser.ask("add_bots", count=entrants, skill="regular")
    await organiser.ask("look", at={"view": "bracket"})
    await organiser.ask("start")
    await organiser.until("tournament", lambda summary: summary["status"] == "over")
    seconds = time.monotonic() - began
    report = httpx.get(url + path, trust_env=False).json()
    games = sum(len(match["games"]) for matches in report["rounds"] for match in matches)
    paid = sum(row["prize"] for row in report["standings"])
    print(f"{entrants:,} entrants, {len(report['rounds'])} rounds, {games:,} games, {engine()} engine")
    print(f"{seconds:.1f} s; {paid:,} of {report['pot']:,} coins paid; {report['champion']} won")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--entrants", type=int, default=1024)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    options = parser.parse_args()
    with server(options.db) as (url, _):
        uvloop.run(measure(url, options.entrants))


if __name__ == "__main__":
    main()
