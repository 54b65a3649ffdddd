"""Many live tables on one real server, each moving once a second.

    python benchmarks/tavern_load.py --tables 500

The tables share out the five games, and every seat is a socket of its own. A move's time runs until its
player has the acknowledgement and every other seat has the news. It starts when the move was due, so a
server that falls behind is charged for the wait. The players run in this process, over loopback.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import json
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import httpx
import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from alehouse._core.sets import is_compiled
from alehouse._web.listening import allow_many_connections

SETUPS: list[dict[str, Any]] = [
    {"game": "styrok", "players": 4},
    {"game": "kholiast", "players": 3},
    {"game": "floop", "players": 2},
    {"game": "suits", "players": 3},
    {"game": "dagger", "players": 3, "rules": {"deaths": "after_deal"}},
]
# Every player here comes from one address.
LIFTED = ("openings_per_minute", "requests_per_minute", "connections_per_address", "connections", "tables")
WARM_UP_SECONDS = 3


@dataclass
class Window:
    """The stretch that is measured, and how long each move made in it took."""

    opens: float
    closes: float
    times: list[float] = field(default_factory=list)
    expert_moves: int = 0


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.game: dict[str, Any] = {}
        self.link = ""
        self.news = asyncio.Event()
        self._answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._listener = asyncio.create_task(self._listen())

    @classmethod
    async def take(cls, url: str, **hello: str) -> "Seat":
        seat = cls(await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60))
        await seat.socket.send(json.dumps({"type": "hello", **hello}))
        return seat

    async def ask(self, kind: str, **fields: Any) -> None:
        await self.socket.send(json.dumps({"type": kind, "id": 1, **fields}))
        answer = await self._answers.get()
        if answer["type"] != "ok":
            raise RuntimeError(answer["message"])

    async def _listen(self) -> None:
        with contextlib.suppress(Exception):
            while True:
                message = from_json(await self.socket.recv(decode=False))
                if message["type"] == "game":
                    self.game = message
                    self.news.set()
                elif message["type"] == "gathering":
                    self.link = message["link"]
                elif message["type"] in ("ok", "error", "bye"):
                    self._answers.put_nowait(message)
        self._answers.put_nowait({"type": "lost", "message": "The server hung up."})


async def open_gathering(http: httpx.AsyncClient, **form: Any) -> tuple[Seat, str]:
    form = {"name": "Host", "purse": 100_000, **form}
    opened = (await http.post("/api/gatherings", json=form)).raise_for_status().json()
    url = f"ws://{http.base_url.netloc.decode()}/api/gatherings/{opened['id']}/socket"
    host = await Seat.take(url, token=opened["token"])
    await host.ask("ping")
    return host, url


async def open_table(http: httpx.AsyncClient, setup: dict[str, Any]) -> list[Seat]:
    host, url = await open_gathering(http, setup=setup)
    seats = [host]
    for number in range(1, setup["players"]):
        seats.append(await Seat.take(url, invite=host.link.partition("=")[2]))
        await seats[-1].ask("join", name=f"Guest {number}")
    await deal(seats)
    return seats


async def keep_experts_busy(http: httpx.AsyncClient, window: Window) -> None:
    """A table of Floop between two experts, which deals again and again."""
    bots = [{"skill": "expert"}] * 2
    host, _ = await open_gathering(http, setup={"game": "floop"}, sit=False, bots=bots)
    while True:
        await deal([host])
        while not host.game["result"]:
            host.news.clear()
            await host.news.wait()
            window.expert_moves += window.opens <= time.monotonic() < window.closes


async def deal(seats: list[Seat]) -> None:
    await request(seats, seats[0], "start")


async def request(seats: list[Seat], sender: Seat, kind: str, **fields: str) -> None:
    for seat in seats:
        seat.news.clear()
    await sender.ask(kind, **fields)
    if not fields.get("move", "").startswith("declare"):  # Nobody else is told of an Ara's declaration.
        for seat in seats:
            await seat.news.wait()


async def play(seats: list[Seat], window: Window, luck: random.Random) -> None:
    due = window.opens - WARM_UP_SECONDS + luck.random()
    while due < window.closes and time.monotonic() < window.closes:
        await asyncio.sleep(due - time.monotonic())
        mover = luck.choice([seat for seat in seats if seat.game["turn"]])
        move = luck.choice(mover.game["view"]["legal_moves"])
        await request(seats, mover, "move", move=move, turn=mover.game["turn"])
        if time.monotonic() >= window.opens:
            window.times.append(time.monotonic() - due)
        if mover.game["result"]:
            await deal(seats)
        due += 1


@contextlib.contextmanager
def server(database: str | None) -> Iterator[tuple[str, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "alehouse", "serve", "--no-browser", "--port", "0"]
        command += ["--db", database or f"{folder}/load.db", *(f"--limit={name}=1000000" for name in LIFTED)]
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                assert process.stdout
                opened = re.search(r"http://[\d.:]+", process.stdout.readline())
                if not opened:
                    sys.exit("The server did not start.")
                yield opened[0], psutil.Process(process.pid)
            finally:
                process.send_signal(signal.SIGINT)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(15)
                process.kill()


async def measure(url: str, process: psutil.Process, count: int, experts: int, seconds: int) -> None:
    http = httpx.AsyncClient(
        base_url=url, trust_env=False, timeout=60, limits=httpx.Limits(keepalive_expiry=1)
    )
    tables: list[list[Seat]] = []
    setups = itertools.islice(itertools.cycle(SETUPS), count)

    async def opener() -> None:
        for setup in setups:
            tables.append(await open_table(http, setup))

    gc.disable()  # The players' own pauses would be charged to the server.
    await asyncio.gather(*(opener() for _ in range(16)))
    opens = time.monotonic() + WARM_UP_SECONDS
    window = Window(opens, opens + seconds)
    playing = asyncio.gather(*(play(seats, window, random.Random(n)) for n, seats in enumerate(tables)))
    thinking = [asyncio.create_task(keep_experts_busy(http, window)) for _ in range(experts)]
    await asyncio.sleep(WARM_UP_SECONDS)
    spent = -sum(process.cpu_times()[:2])
    await asyncio.wait_for(playing, seconds + 60)
    spent += sum(process.cpu_times()[:2])
    elapsed = time.monotonic() - opens
    memory = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    times = sorted(window.times)
    median, p99 = (1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.99))
    prompt = sum(each <= 0.1 for each in times) / (count * seconds)
    engine = "compiled" if is_compiled() else "interpreted"
    print(f"{count:,} tables, {sum(map(len, tables)):,} sockets, {engine} engine")
    print(f"{len(times) / elapsed:,.0f} moves a second; {min(prompt, 1):.2%} within 100 ms")
    print(f"median {median:,.0f} ms, 99th percentile {p99:,.0f} ms, worst {1000 * times[-1]:,.0f} ms")
    cost = f"{spent / elapsed:.0%} of one core, {1000 * spent / len(times):.2f} ms of it for each move"
    print(f"server: {memory / 1e6:,.0f} MB, {cost}")
    if thinking:
        print(f"{experts} more tables, of experts: {window.expert_moves / seconds:,.0f} moves a second")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--experts", type=int, default=0, help="further tables, of two expert bots each")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    options = parser.parse_args()
    allow_many_connections(3 * options.tables + options.experts + 1000)
    with server(options.db) as (url, process):
        uvloop.run(measure(url, process, options.tables, options.experts, options.seconds))


if __name__ == "__main__":
    main()
