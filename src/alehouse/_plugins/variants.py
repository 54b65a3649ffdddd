"""`alehouse.Variant`, the base of a built-in game with one rule changed."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar


class Variant:
    """Name the `base` game, and override a hook of that game. Each is given the `usual` answer last.

    Every variant has the house rule `variant`; `off` plays the base game, so the lab can compare the two.
    A hook must answer from its arguments and `self.rules` alone.
    """

    name: ClassVar[str]
    title: ClassVar[str] = ""
    base: ClassVar[str]

    rules: Mapping[str, str | int]  # the value of each house rule

    def pairing_result(self, card: Mapping[str, Any], other: Mapping[str, Any], usual: int) -> int:
        """Styrok: 1 if `card` wins, -1 if `other` does, 0 for a tie. Both are described cards."""
        return usual

    def favor_for(self, roll: int, usual: str) -> str:
        """Kholiast: the suit that a roll of 2 to 12 favours."""
        return usual

    def points(self, cards: Sequence[str], usual: int) -> int:
        """Kholiast: the score of the cards that a player puts down in one round."""
        return usual

    def card_value(self, card: str, usual: int) -> int:
        """Floop: what a card adds to its column."""
        return usual

    def suit_points(self, cards: Sequence[str], usual: int) -> int:
        """Suits and Dagger: the score of a hand's cards of one suit."""
        return usual
