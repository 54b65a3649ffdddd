"""A game's prose: what it says of events, turns and refused moves."""

from typing import Any


class Wording:
    def why_not(self, view: dict[str, Any], move: str) -> str:
        return "the legal moves are " + ", ".join(view["legal_moves"])
