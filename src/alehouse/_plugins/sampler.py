"""Samples any plug-in's view by replaying guesses until one shows the seat the same events.

Blind guesses would almost never fit a long game. So a guess first routes every card that was seen later
through the unseen draws, and one that fails is mended rather than thrown away.
"""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from alehouse._core.chance import Chance, Luck
from alehouse._core.definition import History, Sampler, Step
from alehouse._core.errors import NoSample
from alehouse._core.events import Entry, Event, Log
from alehouse._core.sets import Card, Cards, Move, Seat
from alehouse._core.setup import Setup
from alehouse._plugins.faults import Interruption
from alehouse._plugins.piles import is_among
from alehouse._plugins.routes import Absences, Leg, Plan, plan_routes, read_legs
from alehouse._plugins.table import DECK, PluginTable

if TYPE_CHECKING:
    from alehouse._plugins.definition import PluginGame

MOST_WORK = 150_000  # events replayed for one sample: a few seconds
_PATIENCE = 60  # mendings without progress before starting afresh
_LIKELY = 1000.0

# A guess holds each choice made for the unseen, under its kind, its event's number and a detail.
Key = tuple[str, int, Any]
Guess = dict[Key, Any]


class _Mismatch(Interruption):
    pass


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w-]+", text))


class ReplaySampler(Sampler):
    def __init__(self, game: "PluginGame", setup: Setup, seat: Seat, events: list[Event]) -> None:
        self.game = game
        self.setup = setup
        self.seat = seat
        self.events = events
        self.legs = read_legs(events, game.cards, DECK)
        self.puts = [(time, event) for time, event in enumerate(events) if event["type"] == "put"]
        self.dice_seen = {event["roll"]: event["dice"] for event in events if "dice" in event}
        self.absences: Absences = {}

    def propose(self, luck: Luck) -> History:
        best: _Replay | None = None
        work = stuck = furthest = 0
        while work < MOST_WORK:
            replay = (
                _Replay(self, best.mended(), best.unsaid, luck) if best else _Replay(self, {}, set(), luck)
            )
            if replay.fits():
                return History(replay.outcomes, replay.steps)
            work += max(replay.time, len(self.legs)) + 10
            stuck = 0 if replay.time > furthest or replay.found_absence else stuck + 1
            furthest = max(furthest, replay.time)
            if best is None or replay.time >= best.time or replay.learned or best.learned:
                best = replay
            if stuck > _PATIENCE:
                best, self.absences, stuck, furthest = None, {}, 0, 0
        raise NoSample(
            f"no game of {self.game.name} that fits this view was found; "
            "reveal cards and dice with show rather than in words, or give the game its own guess"
        )


class _Replay(Chance):
    """One attempt. It keeps the guess's choices where they are possible, and makes the others at random."""

    def __init__(self, sampler: ReplaySampler, guess: Guess, clues: set[str], luck: Luck) -> None:
        self._sampler = sampler
        self._events = sampler.events
        self._game = sampler.game
        self._guess = guess
        self._clues = clues
        self.unsaid: set[str] = set()  # words that the game should have said, which may name a secret move
        self._luck = luck
        self._plan = Plan()
        self._within_event = 0
        self._suspects: list[str] = []
        self.learned = False  # whether the suspects are known to be at fault
        self.found_absence = False
        self.outcomes: list[int] = []
        self.steps: list[Step] = []
        self.time = 0  # the events that have matched

    def fits(self) -> bool:
        sampler = self._sampler
        plan = plan_routes(sampler.legs, sampler.absences, self._goes)
        if isinstance(plan, Leg):
            # The card for which no room was left chooses first from now on.
            sampler.legs.remove(plan)
            sampler.legs.insert(0, plan)
            self._suspects, self.learned = [plan.card], True
            return False
        self._plan = plan
        table = PluginTable(self._game, sampler.setup)
        table.chance = self
        table.log = Log()
        table.log.watcher = self._compare
        try:
            table.begin()
            while self.time < len(self._events):
                self.steps.append(self._next_step(table))
                table.apply(*self.steps[-1])
        except _Mismatch:
            if not self._suspects:
                hidden = [pile for pile in table.piles[1:] if not is_among(sampler.seat, pile._viewers)]
                self._suspects = [card for pile in hidden for card in pile]
            return False
        return True

    def mended(self) -> Guess:
        """The guess without a few of the choices that may be to blame."""
        luck, guess = self._luck, self._guess.copy()
        made = [key for key in guess if key[1] <= self.time]
        doubted = self._suspects if self.learned else []
        if not self.learned:
            others = sorted((key for key in made if key[0] in ("move", "die")), key=lambda key: key[1])
            if others and (not self._suspects or luck.below(2)):
                # The latest are the likeliest culprits, and the cheapest to change.
                for _ in range(1 + luck.below(3)):
                    guess.pop(others[-int((len(others) + 1) ** luck.fraction())], None)
                return guess
            pool = self._suspects if self._suspects and luck.below(4) else self._game.cards
            doubted = [pool[luck.below(len(pool))] for _ in range(1 << luck.below(4)) if pool]
        return {key: made for key, made in guess.items() if key[2] not in doubted and made not in doubted}

    def _expected(self, *kinds: str) -> Event:
        if self.time == len(self._events) or self._events[self.time]["type"] not in kinds:
            raise _Mismatch
        return self._events[self.time]

    def _compare(self, entry: Entry) -> None:
        event = entry.seen_by(self._sampler.seat)
        if event is not None:
            if event != self._expected(event["type"]):
                if event["type"] == "say":
                    self.unsaid = _words(self._events[self.time]["words"])
                elif event["type"] == "put":
                    self._suspects = list(self._events[self.time].get("cards", ()))
                raise _Mismatch
            if event["type"] == "put" and "cards" not in event:
                self._hold_to_plan(entry.inside["cards"])
            self.time += 1
            self._within_event = 0

    def _hold_to_plan(self, moved: Sequence[str]) -> None:
        missed = [card for card in self._plan.going.get(self.time, ()) if card not in moved]
        self._suspects = missed + [card for card in self._plan.staying.get(self.time, ()) if card in moved]
        if self._suspects:
            self.learned = True
            raise _Mismatch

    def _goes(self, card: str, time: int, chance: float) -> bool:
        return bool(self._guess.setdefault(("route", time, card), self._luck.fraction() < chance))

    def _choose(self, key: Key, options: Sequence[Any], weights: Sequence[float] = ()) -> Any:
        if self._guess.get(key) not in options:
            if weights:
                point = self._luck.fraction() * sum(weights)
                index = 0
                while index < len(weights) - 1 and point >= weights[index]:
                    point -= weights[index]
                    index += 1
            else:
                index = self._luck.below(len(options))
            self._guess[key] = options[index]
        return self._guess[key]

    def draw(self, cards: Cards) -> Card:
        event = self._expected("deal", "draw")
        known = event.get("cards") or self._plan.going.get(self.time, ())
        if self._within_event < len(known):
            name = known[self._within_event]
        else:
            staying = self._plan.staying.get(self.time, ())
            free = [name for n, name in enumerate(self._game.cards) if cards >> n & 1 and name not in staying]
            if not free:
                raise _Mismatch
            name = self._choose(("card", self.time, self._within_event), free)
        card = self._game.card(name)
        if not cards >> card & 1:
            self._suspects = [name]
            raise _Mismatch
        self._within_event += 1
        self.outcomes.append(card)
        return card

    def roll(self) -> i64:
        seen = self._sampler.dice_seen.get(self._expected("roll")["roll"], ())
        index = self._within_event
        face: int = seen[index] if index < len(seen) else self._choose(("die", self.time, index), range(1, 7))
        self._within_event += 1
        self.outcomes.append(-face)
        return face

    def _next_step(self, table: PluginTable) -> Step:
        event = self._expected("move")
        seat = event["seat"]
        if seat not in table.waiting():
            raise _Mismatch
        legal = list(table.moves(seat))
        if "move" in event:
            move = self._game.move_numbers[event["move"]]
            if move not in legal:
                self._learn_from(table, seat, event["move"], legal)
                raise _Mismatch
            return seat, move
        secret = [move for move in legal if move >= self._game.open_move_count]
        if not secret:
            raise _Mismatch
        weights = self._weights(table, seat, secret)
        key = ("move", self.time, None)
        if self._guess.get(key) in secret and weights[secret.index(self._guess[key])] < max(weights):
            del self._guess[key]  # the plan has changed since
        if self._clues and key not in self._guess:
            hinted = [len(_words(self._game.moves[move]) & self._clues) for move in secret]
            weights = [weight * _LIKELY**count for weight, count in zip(weights, hinted, strict=True)]
        return seat, self._choose(key, secret, weights)

    def _weights(self, table: PluginTable, seat: Seat, moves: list[Move]) -> list[float]:
        """Favour the secret moves that name a card which has to leave the seat's piles next."""
        own = [pile._label for pile in table.piles if pile._owner == seat]
        later = [(time, put) for time, put in self._sampler.puts if time > self.time and put["source"] in own]
        if not later:
            return [1.0] * len(moves)
        time, put = later[0]
        going = set(put.get("cards") or self._plan.going.get(time, ()))
        staying = set(self._plan.staying.get(time, ()))
        named = [set(self._game.moves[move].split()) for move in moves]
        return [_LIKELY ** (len(words & going) - len(words & staying)) for words in named]

    def _learn_from(self, table: PluginTable, seat: Seat, made: str, legal: list[Move]) -> None:
        """The move that was made is illegal here, probably since other cards would have had to be played."""
        if is_among(self._sampler.seat, 1 << seat):
            return
        hand = table.piles[1 + seat]
        named = [word for word in made.split() if word in self._game.spelling.card_numbers]
        if missing := [card for card in named if card not in hand]:
            self._suspects = missing
            return
        offered = {word for move in legal for word in self._game.moves[move].split()}
        playable = [card for card in hand if card in offered and card not in named]
        self._suspects = playable or list(hand)
        for card in playable:
            absences = self._sampler.absences.setdefault(card, set())
            if (self.time, hand._label) not in absences:
                self.learned = self.found_absence = True
            absences.add((self.time, hand._label))
