"""Finds the hidden card that made a move go wrong, by trying the move again with single cards moved."""

from collections.abc import Sequence

from mypy_extensions import i64

from alehouse._core.chance import Chance, Luck
from alehouse._core.definition import Step
from alehouse._core.events import Entry, Event, Log
from alehouse._core.sets import Card, Cards, Seat, each
from alehouse._plugins.faults import BrokenGame, Interruption
from alehouse._plugins.piles import is_among
from alehouse._plugins.table import PluginTable


class Mismatch(Interruption):
    """A replay has shown the seat something other than what it saw."""


class Diagnosis(Chance):
    """`table` stands before the step, `events` are those that it should bring, and the last one never came."""

    def __init__(
        self, table: PluginTable, step: Step, seat: Seat, events: Sequence[Event], outcomes: Sequence[int]
    ) -> None:
        self._table = table
        self._step = step
        self._seat = seat
        self._events = events
        self._outcomes = outcomes
        self._due: list[int] = []
        self._matched = 0
        self.trials = 0
        hidden = [number for number, pile in enumerate(table.piles) if not is_among(seat, pile._viewers)]
        self._hidden = {card: number for number in hidden for card in table.piles[number]}
        self._suspects = sorted(hidden[1:], key=lambda number: table.piles[number]._owner != step[0])

    def unwanted(self, luck: Luck) -> tuple[str, str] | None:
        """A pile, and a card that it should not have held."""
        seen = {card for event in self._events for card in (*event.get("cards", ()), *event.get("move", "").split())}
        for number in self._suspects:
            pile = self._table.piles[number]
            cards = sorted((card for card in pile if card not in seen), key=lambda card: luck.word())
            for count, card in enumerate(cards, 1):
                if self._goes_right(cards[:count], 0):
                    return pile._label, card
        return None

    def wanted(self) -> tuple[str, list[str]] | None:
        """A pile, and the cards of which it should have held one."""
        for number in self._suspects:
            others = [card for card, place in self._hidden.items() if place != number]
            if cards := [card for card in others if self._goes_right([card], number)]:
                return self._table.piles[number]._label, cards
        return None

    def _goes_right(self, cards: Sequence[str], to: int) -> bool:
        self.trials += 1
        table = self._table.copy()
        assert isinstance(table, PluginTable)
        for card in cards:
            table.piles[self._hidden[card]]._cards.remove(card)
        table.piles[to]._cards = sorted([*table.piles[to], *cards], key=table.game.card)
        table.chance, table.log = self, Log()
        table.log.watcher = self._compare
        self._due, self._matched = list(self._outcomes), 0
        try:
            if self._step[1] in list(table.moves(self._step[0])):
                table.apply(*self._step)
        except (Mismatch, BrokenGame):  # the rules were not written for such a position
            pass
        return self._matched == len(self._events)

    def _compare(self, entry: Entry) -> None:
        event = entry.seen_by(self._seat)
        if event is None:
            return
        is_right = event == self._events[self._matched]
        self._matched += is_right
        if not is_right or self._matched == len(self._events):
            raise Mismatch  # either way, the trial has its answer

    def draw(self, cards: Cards) -> Card:
        seen = map(self._table.game.card, self._events[self._matched].get("cards", ()))
        choices = [*seen, *(outcome for outcome in self._due if outcome >= 0), *each(cards)]
        return next(card for card in choices if cards >> card & 1)

    def roll(self) -> i64:
        face = next((outcome for outcome in self._due if outcome < 0), None)
        if face is None:
            return 1
        self._due.remove(face)
        return -face
