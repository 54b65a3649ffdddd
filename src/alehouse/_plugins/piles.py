"""Cards that lie together, and dice that were rolled together."""

from collections.abc import Iterator, Sequence
from typing import overload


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
        return self._cards[index]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards.copy())  # so that a loop may move the cards

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __repr__(self) -> str:
        return " ".join(self._cards)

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
