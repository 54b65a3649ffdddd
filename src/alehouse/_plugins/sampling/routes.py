"""Where a card may have gone between the times that a seat saw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from alehouse._core.events import Event

# Asked whether a card left with an unseen transfer, given the card, the event's number and the odds.
Decide = Callable[[str, int, float], bool]
# For each card, the events at which it is thought not to have been in a certain pile.
Absences = dict[str, set[tuple[int, str]]]
# In place of a pile: it did not go with that event's transfer, or did not stay behind.
GOING, STAYING = "(going)", "(staying)"


@dataclass(frozen=True)
class Transfer:
    """Cards that changed piles without the seat's seeing which."""

    time: int
    source: str
    to: str
    count: int
    left: int  # in the source afterwards


@dataclass(frozen=True, eq=False)
class Leg:
    """A card was seen in `start` and, some unseen transfers later, in `end` or never again."""

    card: str
    start: str
    end: str | None
    transfers: Sequence[Transfer]
    since: int
    until: int


@dataclass
class Plan:
    """By event number, the cards that must go with an unseen transfer, and those that must stay behind."""

    going: dict[int, list[str]] = field(default_factory=dict)
    staying: dict[int, list[str]] = field(default_factory=dict)


def read_legs(events: Sequence[Event], cards: Sequence[str], deck: str) -> list[Leg]:
    transfers: list[Transfer] = []
    legs: list[Leg] = []
    sizes = {deck: len(cards)}
    last_seen = dict.fromkeys(cards, (deck, -1, 0))  # a pile, an event, and the unseen transfers before it
    for time, event in enumerate(events):
        if event["type"] not in ("deal", "draw", "put", "show"):
            continue
        source = to = event["source"]
        if event["type"] != "show":
            to = event["to"]
            sizes[source] -= event["count"]
            if "cards" not in event:
                transfers.append(Transfer(time, source, to, event["count"], sizes[source]))
            sizes[to] = sizes.get(to, 0) + event["count"]
        for card in event.get("cards", ()):
            start, since, before = last_seen[card]
            if before < len(transfers):
                legs.append(Leg(card, start, source, transfers[before:], since, time))
            last_seen[card] = (to, time, len(transfers))
    for card, (start, since, before) in last_seen.items():
        if before < len(transfers):
            legs.append(Leg(card, start, None, transfers[before:], since, len(events)))
    return legs


def plan_routes(legs: Sequence[Leg], absences: Absences, decide: Decide) -> Plan | Leg:
    """A route for every card that is bound by something, or else the leg for which no room was left."""
    plan = Plan()
    for leg in legs:
        if leg.end is None and leg.card not in absences:
            continue
        odds = _odds_of_going(leg, plan, absences)
        if odds is None:
            return leg
        pile = leg.start
        for transfer, chance in zip(leg.transfers, odds, strict=True):
            if transfer.source == pile:
                goes = chance > 0 and (chance == 1 or decide(leg.card, transfer.time, chance))
                (plan.going if goes else plan.staying).setdefault(transfer.time, []).append(leg.card)
                pile = transfer.to if goes else pile
    return plan


def _odds_of_going(leg: Leg, plan: Plan, absences: Absences) -> list[float] | None:
    """For each transfer, the chance that the card went with it from the source, given where it ended."""
    reaches_end = {} if leg.end is None else {leg.end: 1.0}
    elsewhere = float(leg.end is None)
    bars = absences.get(leg.card, set())
    absent = sorted(bars)
    odds = []
    for transfer in reversed(leg.transfers):
        while absent and absent[-1][0] > transfer.time:
            time, pile = absent.pop()
            if time <= leg.until:
                reaches_end[pile] = 0.0
        free = transfer.count - len(plan.going.get(transfer.time, ()))
        room = transfer.left - len(plan.staying.get(transfer.time, ()))
        going = 0.0 if (transfer.time, GOING) in bars else free * reaches_end.get(transfer.to, elsewhere)
        staying = 0.0 if (transfer.time, STAYING) in bars else room * reaches_end.get(transfer.source, elsewhere)
        either = going + staying
        odds.append(going / either if either else 0.0)
        reaches_end[transfer.source] = either / (free + room) if either else 0.0
    could_start = not any(time > leg.since and pile == leg.start for time, pile in absent)
    return odds[::-1] if could_start and reaches_end.get(leg.start, elsewhere) else None
