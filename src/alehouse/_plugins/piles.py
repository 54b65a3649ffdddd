"""Cards that lie together, and dice that were rolled together."""

from collections.abc import Iterator, Sequence
from typing import NoReturn, overload

from alehouse._plugins.faults import BrokenGame

DECK = "deck"
_CHANGES = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "shuffle", "sort")
_READ_ONLY = (
    "a pile changes only through self.draw and self.put, and needs no shuffling as every draw is random"
)


class Pile(Sequence[str]):
    """Reads like a list of cards. Hands and the deck are sorted; other piles have the latest card last."""

    __slots__ = ("_cards", "_label", "_name", "_owner", "_shown", "_viewers")

    def __init__(self, name: str, owner: int | None, viewers: int) -> None:
        self._name = name
        self._owner = owner
        self._label = name if owner is None else f"p{owner + 1}'s {name}"
        self._viewers = viewers  # seats as bits; -1 is everybody, spectators too
        self._cards: list[str] = []
        self._shown: dict[str, int] = {}  # single cards that further viewers have been shown

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if self._label == DECK:
            raise BrokenGame("the deck has no top card: self.draw takes a random one")
        return self._cards[index]

    def __setitem__(self, index: object, value: object) -> NoReturn:
        raise BrokenGame(_READ_ONLY)

    def __getattr__(self, name: str) -> NoReturn:
        if name in _CHANGES:
            raise BrokenGame(_READ_ONLY)
        raise AttributeError(f"a pile has no {name}")

    def __eq__(self, other: object) -> bool:
        """A pile equals a list of its cards, but never another pile."""
        return self is other or (type(other) is list and self._cards == other)

    __hash__ = object.__hash__

    def __add__(self, other: "Pile | list[str]") -> list[str]:
        return [*self, *other]

    def __radd__(self, other: list[str]) -> list[str]:
        return [*other, *self]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards.copy())  # so that a loop may move the cards

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._cards.copy())

    def __str__(self) -> str:
        return " ".join(self._cards)

    def __repr__(self) -> str:
        return f"<{self._label}: {self}>"

    def _copy(self) -> "Pile":
        twin = Pile.__new__(Pile)
        twin._name, twin._owner, twin._label, twin._viewers = (
            self._name,
            self._owner,
            self._label,
            self._viewers,
        )
        twin._cards, twin._shown = self._cards.copy(), self._shown.copy()
        return twin


class Dice(tuple[int, ...]):
    """The faces of one roll. It remembers which roll it was, so that it can be shown later."""

    _number: int


EVERYBODY = -1


def is_among(seat: int, viewers: int) -> bool:
    """Whether a seat, or a spectator (-1), is one of the viewers."""
    return viewers == EVERYBODY or (seat >= 0 and viewers >> seat & 1 == 1)
