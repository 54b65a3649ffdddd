"""Socket requests as plain functions, whose signatures say what a client must send."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, ValidationError, validate_call

from alehouse._house.errors import Refusal, malformed

Reply = dict[str, Any] | None
Sender = TypeVar("Sender")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Reply]])


class Requests(Generic[Sender]):
    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Callable[[Sender], object], Callable[..., Awaitable[Reply]]]] = {}

    def allow(self, guard: Callable[[Sender], object]) -> Callable[[Handler], Handler]:
        """Offers a function under its own name, to senders whom `guard` does not refuse."""

        def register(handler: Handler) -> Handler:
            checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
            self._handlers[handler.__name__] = (guard, checked)
            return handler

        return register

    def __or__(self, other: "Requests[Sender]") -> "Requests[Sender]":
        both = Requests[Sender]()
        both._handlers = self._handlers | other._handlers
        return both

    async def answer(self, sender: Sender, kind: str, fields: Mapping[str, Any]) -> Reply:
        if kind not in self._handlers:
            raise Refusal("invalid", f"There is no request called {kind[:40]!r}.")
        guard, handler = self._handlers[kind]
        guard(sender)
        try:
            return await handler(sender, **fields)
        except ValidationError as error:
            raise malformed(error.errors()) from None


def anyone(_sender: object) -> None:
    """The guard that refuses nobody."""
