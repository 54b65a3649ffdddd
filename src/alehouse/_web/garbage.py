"""Collecting garbage without stopping every table.

Left to itself, Python's collector walks all live games again and again, for tenths of a second, and finds
nothing: a game holds no cycles, and is freed when its last reference goes.
"""

import gc
import sys
import time

_LOOK_SECONDS = 5
_FULL_SECONDS = 3600
# Some 300 MB. Below that, memory is not worth a pause.
_CHEAP_BLOCKS = 2_500_000


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        self._start_waiting()

    def tick(self) -> None:
        """Looks at what is new since the last tick, and then sets it aside."""
        if self._is_full_collection_due():
            gc.unfreeze()
            gc.collect()
            self._start_waiting()
        else:
            gc.collect(0)
        gc.freeze()

    def _start_waiting(self) -> None:
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._next_full = time.monotonic() + _FULL_SECONDS
        self._most_blocks = max(2 * sys.getallocatedblocks(), _CHEAP_BLOCKS)

    def _is_full_collection_due(self) -> bool:
        """Closed sockets leave cycles among what was set aside."""
        now = time.monotonic()
        if now < self._next_look:
            return False
        self._next_look = now + _LOOK_SECONDS
        return now > self._next_full or sys.getallocatedblocks() > self._most_blocks
