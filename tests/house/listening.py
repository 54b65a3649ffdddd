"""A client for tests that need no socket."""

import asyncio
import json


class Listener:
    def __init__(self):
        self.messages = []
        self.dismissed = None

    def send(self, text):
        self.messages.append(json.loads(text))

    def dismiss(self, reason):
        self.dismissed = reason


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
