"""What failed guesses have taught about where hidden cards lay. Any of it may be wrong, and can be unlearned."""

from collections.abc import Sequence

from alehouse._core.chance import Luck
from alehouse._core.events import Event
from alehouse._plugins.sampling.routes import Absences, Decide, Leg, Plan, plan_routes, read_legs
from alehouse._plugins.table import DECK

Place = tuple[int, str]  # an event's number, and a pile just before it


class Beliefs:
    def __init__(self, events: Sequence[Event], cards: Sequence[str]) -> None:
        self.legs = read_legs(events, cards, DECK)
        self.needs: dict[int, tuple[str, list[str]]] = {}  # by event, a pile that held one of some cards
        self._piles = {DECK, *(each.to for leg in self.legs for each in leg.transfers)}
        self._piles |= {leg.start for leg in self.legs}
        self._absences: Absences = {}
        self._pins: dict[str, set[Place]] = {}

    def loosen(self) -> None:
        """Let other cards meet the needs."""
        self._pins.clear()

    def forget(self) -> None:
        self._absences.clear()
        self._pins.clear()
        self.needs.clear()

    def plan(self, decide: Decide) -> Plan | str:
        """Routes that honour every belief, or else the card for which none was left."""
        plan = plan_routes(self.legs, {card: self._bars(card) for card in {*self._absences, *self._pins}}, decide)
        if isinstance(plan, Plan):
            return plan
        if plan is self.legs[0]:  # it had the first choice, so what is believed of it cannot be so
            self._drop(plan.card)
        self.legs.remove(plan)
        self.legs.insert(0, plan)
        return plan.card

    def rule_out(self, card: str, place: Place) -> bool:
        """Says whether this is news."""
        is_news = place not in self._absences.setdefault(card, set())
        self._absences[card].add(place)
        return is_news

    def meet_need(self, time: int, luck: Luck) -> str | None:
        """Settle on one of the cards that could meet the need, and return it."""
        pile, cards = self.needs[time]
        bars = self._bars_of_pin((time, pile))
        legs = [leg for leg in self.legs if leg.card in cards and leg.since < time <= leg.until]
        free = [leg.card for leg in legs if _has_route(leg, bars | self._bars(leg.card))]
        possible = free or [leg.card for leg in legs if _has_route(leg, bars)]
        if not possible:
            return None
        card = possible[luck.below(len(possible))]
        if not free:
            self._drop(card)
        self._pins.setdefault(card, set()).add((time, pile))
        return card

    def _drop(self, card: str) -> None:
        if not self._pins.pop(card, None):
            self._absences.pop(card, None)

    def _bars(self, card: str) -> set[Place]:
        return self._absences.get(card, set()).union(*map(self._bars_of_pin, self._pins.get(card, ())))

    def _bars_of_pin(self, pin: Place) -> set[Place]:
        return {(pin[0], other) for other in self._piles if other != pin[1]}


def _has_route(leg: Leg, bars: set[Place]) -> bool:
    return isinstance(plan_routes([leg], {leg.card: bars}, lambda card, time, chance: True), Plan)
