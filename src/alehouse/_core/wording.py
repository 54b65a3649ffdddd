"""A game's prose: what it says of events, turns and refused moves."""

from collections.abc import Sequence
from typing import Any

from alehouse._core.rules_page import RulesPage


class Wording:
    @property
    def page(self) -> RulesPage:
        return RulesPage()

    def narrate(self, event: dict[str, Any], names: Sequence[str], viewer: int | None) -> str:
        return str(event["type"])

    def prompt(self, view: dict[str, Any], names: Sequence[str]) -> str:
        return "Choose a move."

    def why_not(self, view: dict[str, Any], move: str) -> str:
        return "the legal moves are " + ", ".join(view["legal_moves"])
