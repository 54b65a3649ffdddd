"""The organiser and the players of the tournament benchmarks."""

import asyncio
import json
import random
import time
from collections.abc import Callable
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from alehouse._core.sets import is_compiled

Message = dict[str, Any]


class Line:
    """A socket that is read only while something is awaited of it."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.latest: dict[str, Message] = {}

    @classmethod
    async def open(cls, url: str, path: str, **hello: str) -> "Line":
        address = f"{url.replace('http', 'ws', 1)}{path}/socket"
        line = cls(await connect(address, proxy=None, compression=None, ping_interval=None, max_queue=None))
        await line._socket.send(json.dumps({"type": "hello", **hello}))
        await line.ask("ping")
        return line

    async def ask(self, kind: str, **fields: Any) -> Message:
        self.latest.pop("ok", None)
        await self._socket.send(json.dumps({"type": kind, "id": 1, **fields}))
        return await self.until("ok", lambda _: True)

    async def until(self, kind: str, condition: Callable[[Message], object]) -> Message:
        while kind not in self.latest or not condition(self.latest[kind]):
            message = json.loads(await self._socket.recv())
            if message["type"] in ("error", "bye"):
                raise RuntimeError(message["message"])
            self.latest[message["type"]] = message
        return self.latest[kind]


class Duel:
    """A game between two people, in a tournament of their own."""

    def __init__(self, game: str, seats: list[Line]) -> None:
        self.game = game
        self._seats = seats
        self._luck = random.Random(1)

    @classmethod
    async def start(cls, url: str) -> "Duel":
        organiser, path = await organise(url, clock=600)
        invite = (await organiser.ask("share"))["link"].partition("=")[2]
        lines = [await Line.open(url, path, invite=invite) for _ in range(2)]
        tokens = [(await line.ask("join", name=f"Player {n}"))["token"] for n, line in enumerate(lines, 1)]
        await organiser.ask("start")
        you = await lines[0].until("you", lambda you: you["match"] and you["match"]["game"])
        game = you["match"]["game"]
        return cls(game, [await Line.open(url, f"/api/games/{game}", token=token) for token in tokens])

    @property
    def is_over(self) -> bool:
        return any(seat.latest["game"]["result"] for seat in self._seats)

    async def move(self) -> tuple[float, float]:
        """Says when a move was sent, and how long its acknowledgement took."""
        for seat in self._seats:
            await seat.ask("ping")
        mover = next(seat for seat in self._seats if seat.latest["game"]["turn"])
        game = mover.latest["game"]
        moves = game["view"]["legal_moves"]
        move = self._luck.choice([each for each in moves if each != "surrender"] or moves)
        sent = time.monotonic()
        await mover.ask("move", move=move, turn=game["turn"])
        return sent, time.monotonic() - sent


async def organise(url: str, **settings: Any) -> tuple[Line, str]:
    response = await asyncio.to_thread(httpx.post, f"{url}/api/tournaments", json=settings, trust_env=False)
    opened = response.raise_for_status().json()
    path = f"/api/tournaments/{opened['id']}"
    return await Line.open(url, path, token=opened["token"]), path


def engine() -> str:
    return "compiled" if is_compiled() else "interpreted"


def spread(seconds: list[float]) -> str:
    times = sorted(seconds)
    median, p99 = (1000 * times[round(share * (len(times) - 1))] for share in (0.5, 0.99))
    return f"median {median:,.0f} ms, 99th percentile {p99:,.0f} ms, worst {1000 * times[-1]:,.0f} ms"
