"""Work that goes on after the request that started it."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger("alehouse")

# The event loop holds its tasks only weakly.
_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and task.exception():
        log.error("Background work failed.", exc_info=task.exception())
