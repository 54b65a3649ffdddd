"""The Pellian Amphitheater: 10,000 spectator sockets on one table of a real server.

    python benchmarks/tournament_spectators.py

Two people play a whole game at about a move a second. Every other move comes straight after the last, while
the crowd is still being told of that one. The crowd is a process of its own, over loopback. A spectator's
time runs from the sending of a move until the whole message about it has been read.
"""

import argparse
import asyncio
import gc
import multiprocessing
import time
from multiprocessing.connection import Connection

import psutil
import uvloop
from tavern_load import server
from tournament_clients import Duel, engine, spread
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import WebSocketURI, parse_uri

from alehouse._web.listening import allow_many_connections

ARRIVING_AT_ONCE = 100
PROMPT_SECONDS = 2


class Spectator(asyncio.Protocol):
    """It needs no task of its own, so that the crowd leaves the server a core."""

    def __init__(self, uri: WebSocketURI) -> None:
        self._socket = ClientProtocol(uri)
        self.seated = asyncio.get_running_loop().create_future()
        self.heard: list[float] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._write = transport.write  # type: ignore[attr-defined]
        self._socket.send_request(self._socket.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self._socket.send_text(b'{"type": "hello"}')
            elif event.opcode is Opcode.TEXT and event.data[:14] == b'{"type":"game"':
                if self.seated.done():
                    self.heard.append(time.monotonic())
                else:
                    self.seated.set_result(None)
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            self._write(data)


def crowd(address: str, size: int, pipe: Connection) -> None:
    async def watch() -> None:
        loop, uri = asyncio.get_running_loop(), parse_uri(address)
        spectators: list[Spectator] = []

        async def usher() -> None:
            while len(spectators) < size:
                spectator = Spectator(uri)
                spectators.append(spectator)
                await loop.create_connection(lambda seated=spectator: seated, uri.host, uri.port)  # type: ignore[misc]
                await spectator.seated

        await asyncio.gather(*(usher() for _ in range(ARRIVING_AT_ONCE)))
        pipe.send("seated")
        await asyncio.to_thread(pipe.recv)
        pipe.send([spectator.heard for spectator in spectators])

    gc.disable()  # The crowd's own pauses would be charged to the server.
    uvloop.run(watch())


async def measure(url: str, process: psutil.Process, size: int, interval: float) -> None:
    duel = await Duel.start(url)
    address = f"{url.replace('http', 'ws', 1)}/api/games/{duel.game}/socket"
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    context.Process(target=crowd, args=(address, size, far_end), daemon=True).start()
    far_end.close()
    began = time.monotonic()
    await asyncio.to_thread(pipe.recv)
    print(f"{size:,} spectators seated in {time.monotonic() - began:.0f} s, {engine()} engine")
    moves, memory, work_before = [], 0, sum(process.cpu_times()[:2])
    while not duel.is_over:
        await asyncio.sleep(interval * (0.1 if len(moves) % 2 else 1.9))
        moves.append(await duel.move())
        memory = max(
            memory, sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
        )
    await asyncio.sleep(2 * PROMPT_SECONDS)
    work = sum(process.cpu_times()[:2]) - work_before
    pipe.send("done")
    heard: list[list[float]] = pipe.recv()
    assert max(map(len, heard)) == len(moves), "Each move should bring each spectator one message."
    delays = [
        [times[number] - sent for times in heard if number < len(times)]
        for number, (sent, _) in enumerate(moves)
    ]
    worst_share = min(sum(delay <= PROMPT_SECONDS for delay in each) / size for each in delays)
    print(f"{len(moves)} moves; at worst, {worst_share:.2%} of the crowd saw one within {PROMPT_SECONDS} s")
    print(f"spectators: {spread([delay for each in delays for delay in each])}")
    print(f"players' acknowledgements: {spread([seconds for _, seconds in moves])}")
    print(f"server: {memory / 1e6:,.0f} MB at most, {work / len(moves):.2f} s of processor time a move")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--spectators", type=int, default=10_000)
    parser.add_argument("--interval", type=float, default=1.0, help="mean seconds between moves")
    options = parser.parse_args()
    allow_many_connections(options.spectators + 1000)
    with server(None) as (url, process):
        uvloop.run(measure(url, process, options.spectators, options.interval))


if __name__ == "__main__":
    main()
