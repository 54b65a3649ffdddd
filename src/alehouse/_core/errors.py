"""The errors that bad input raises. Each message is one line that names the cause."""

import difflib
import unicodedata
from collections.abc import Iterable

_LONGEST_QUOTE = 80
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class SetupError(ValueError):
    """An unknown game, bot or house rule, or a value that is not allowed."""


class NoSample(SetupError):
    """A game's sampler gave up on finding a deal that fits the view."""


class IllegalMove(ValueError):
    """A move that the seat may not make now."""


class ImpossibleOutcome(ValueError):
    """A scripted card or die that cannot come up at its place in the script."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index = index
        self.cause = cause

    def __str__(self) -> str:
        return f"chance outcome {self.index + 1}: {self.cause}"


class NeedsChance(Exception):
    """A script ran out, and one of `options` must come next."""

    def __init__(self, options: list[int]) -> None:
        super().__init__(options)
        self.options = options


class RecordError(ValueError):
    """A record that cannot be read, or whose game does not add up."""


class NotOver(ValueError, RuntimeError):
    """The result was asked for before the game ended."""


def printable(text: str) -> str:
    """The text with whatever could steer a terminal, or break a line, spelt out."""
    return "".join(
        ascii(char)[1:-1]
        if char in _BIDI_CONTROLS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        else char
        for char in text
    )


def quoted(value: object) -> str:
    """What somebody typed, cut short and made safe to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(text)}"' if isinstance(value, str) else printable(text)


def listed(options: Iterable[object], last: str = "or") -> str:
    """The options as prose: "a, b or c"."""
    words = [str(option) for option in options]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def did_you_mean(typed: str, options: Iterable[str]) -> str:
    """A remark to append to a message when `typed` looks like a slip for one of the options."""
    close = difflib.get_close_matches(typed[:_LONGEST_QUOTE].lower(), list(options), n=1)
    return f' (did you mean "{close[0]}"?)' if close else ""
