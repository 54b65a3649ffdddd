"""Limits on a request's first lines, which uvicorn would otherwise wait for and keep without end."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEAD_BYTES = 65_536


def impatient_protocol(seconds: float) -> type[asyncio.Protocol]:
    class Impatient(HttpToolsProtocol):
        _deadline: asyncio.TimerHandle | None = None
        _head_bytes = 0
        _in_body = False

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._deadline = self.loop.call_later(seconds, transport.close)

        def data_received(self, data: bytes) -> None:
            if not self._in_body:
                self._head_bytes += len(data)
                self._deadline = self._deadline or self.loop.call_later(seconds, self.transport.close)
            super().data_received(data)
            if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response(f"A request's headers may have at most {HEAD_BYTES:,} bytes.")

        def on_headers_complete(self) -> None:
            self._in_body, self._head_bytes = True, 0
            if self._deadline:
                self._deadline.cancel()
                self._deadline = None
            super().on_headers_complete()

        def on_message_complete(self) -> None:
            self._in_body = False
            super().on_message_complete()

    return Impatient
