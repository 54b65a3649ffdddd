"""One attempt at a game that fits a view."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from alehouse._core.chance import Chance, Luck, Script
from alehouse._core.definition import Step
from alehouse._core.events import Entry, Event, Log
from alehouse._core.sets import Card, Cards, Move, Seat
from alehouse._plugins.piles import is_among
from alehouse._plugins.sampling.diagnosis import Diagnosis, Mismatch
from alehouse._plugins.sampling.routes import GOING, STAYING, Plan
from alehouse._plugins.table import PluginTable

if TYPE_CHECKING:
    from alehouse._plugins.sampling.sampler import ReplaySampler

_LIKELY = 1000.0
_WORK_OF_A_TRIAL = 8

# A guess holds each choice made for the unseen, under its kind, its event's number and a detail.
Key = tuple[str, int, Any]
Guess = dict[Key, Any]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w-]+", text))


class Replay(Chance):
    """It keeps the guess's choices where they are possible, and makes the others at random."""

    def __init__(self, sampler: "ReplaySampler", guess: Guess, clues: set[str], luck: Luck) -> None:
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
        self.is_sure = False  # whether the suspects are known to be at fault
        self.found_news = False
        self.outcomes: list[int] = []
        self.steps: list[Step] = []
        self._step_began = 0
        self._lacks_need = False
        self.work = 0
        self.time = 0  # the events that have matched

    def fits(self) -> bool:
        sampler = self._sampler
        plan = sampler.beliefs.plan(self._goes)
        self.work = len(sampler.beliefs.legs) + 10
        if isinstance(plan, str):
            self._suspects, self.is_sure = [plan], True
            return False
        self._plan = plan
        table = PluginTable(self._game, sampler.setup)
        table.chance = self
        table.log = Log()
        table.log.watcher = self._compare
        try:
            table.begin()
            while self.time < len(self._events):
                self._make_next_move(table)
        except Mismatch:
            self.work += self.time
            hidden = [pile for pile in table.piles[1:] if not is_among(sampler.seat, pile._viewers)]
            self._suspects = self._suspects or [card for pile in hidden for card in pile]
            if self.steps and self._suspects and not self.is_sure and self.time < len(self._events):
                self._diagnose()
            return False
        return True

    def mended(self) -> Guess:
        """The guess without a few of the choices that may be to blame."""
        luck, guess = self._luck, self._guess.copy()
        made = [key for key in guess if key[1] <= self.time]
        doubted = self._suspects if self.is_sure else []
        if not self.is_sure:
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
            raise Mismatch
        return self._events[self.time]

    def _compare(self, entry: Entry) -> None:
        event = entry.seen_by(self._sampler.seat)
        if event is not None:
            if event != self._expected(event["type"]):
                if event["type"] == "say":
                    self.unsaid = _words(self._events[self.time]["words"])
                elif event["type"] == "put":
                    self._suspects = list(self._events[self.time].get("cards", ()))
                raise Mismatch
            if event["type"] == "put" and "cards" not in event:
                self._hold_to_plan(entry.inside["cards"])
            self.time += 1
            self._within_event = 0

    def _hold_to_plan(self, moved: Sequence[str]) -> None:
        missed = [card for card in self._plan.going.get(self.time, ()) if card not in moved]
        strays = [card for card in self._plan.staying.get(self.time, ()) if card in moved]
        if not missed and not strays:
            return
        self._suspects, self.is_sure = missed + strays, True
        if all(move < self._game.open_move_count for _, move in self.steps):  # so the rules chose the cards
            for card in self._suspects:
                way = GOING if card in missed else STAYING
                self.found_news |= self._sampler.beliefs.rule_out(card, (self.time, way))
        raise Mismatch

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
                raise Mismatch
            name = self._choose(("card", self.time, self._within_event), free)
        card = self._game.card(name)
        if not cards >> card & 1:
            self._suspects = [name]
            raise Mismatch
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

    def _make_next_move(self, table: PluginTable) -> None:
        event = self._expected("move")
        seat = event["seat"]
        self._step_began = self.time
        pile, cards = self._sampler.beliefs.needs.get(self.time, ("", []))
        self._lacks_need = any(each._label == pile and not set(each) & set(cards) for each in table.piles)
        legal = list(table.moves(seat))
        is_open = "move" in event
        move = self._game.move_numbers[event["move"]] if is_open else self._secret_move(table, seat, legal)
        self.steps.append((seat, move))
        if move not in legal:
            self._blame_playable_cards(table, seat, self._game.moves[move], legal)
            raise Mismatch
        table.apply(seat, move)

    def _secret_move(self, table: PluginTable, seat: Seat, legal: list[Move]) -> Move:
        secret = [move for move in legal if table.is_secret(seat, move)]
        if not secret:
            return self._game.open_move_count  # the first secret move, which is as illegal as any
        weights = self._weights(table, seat, secret)
        key = ("move", self.time, None)
        if self._guess.get(key) in secret and weights[secret.index(self._guess[key])] < max(weights):
            del self._guess[key]  # the plan has changed since
        if self._clues and key not in self._guess:
            hinted = [len(_words(self._game.moves[move]) & self._clues) for move in secret]
            weights = [weight * _LIKELY**count for weight, count in zip(weights, hinted, strict=True)]
        return int(self._choose(key, secret, weights))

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

    def _blame_playable_cards(self, table: PluginTable, seat: Seat, made: str, legal: list[Move]) -> None:
        """The commonest reason why a move is illegal, found at once: other cards would have had to be played."""
        hand = table.piles[1 + seat]
        named = [word for word in made.split() if word in self._game.spelling.card_numbers]
        if seat == self._sampler.seat or any(card not in hand for card in named):
            return
        offered = {word for move in legal for word in self._game.moves[move].split()}
        self._rule_out([card for card in hand if card in offered and card not in named], hand._label)

    def _rule_out(self, cards: list[str], pile: str) -> None:
        news = [self._sampler.beliefs.rule_out(card, (self._step_began, pile)) for card in cards]
        self._suspects = cards
        self.is_sure = self.found_news = any(news)

    def _diagnose(self) -> None:
        sampler, time = self._sampler, self._step_began
        if self._meets_need() or self._luck.below(1 + 4 * sampler.undiagnosed.get(time, 0)):
            return
        table = PluginTable(self._game, sampler.setup)
        table.chance = script = Script(self.outcomes, None, table.card_names)
        table.begin()
        for step in self.steps[:-1]:
            table.apply(*step)
        events = self._events[time : self.time + 1]
        diagnosis = Diagnosis(table, self.steps[-1], sampler.seat, events, self.outcomes[script.used :])
        if unwanted := diagnosis.unwanted(self._luck):
            self._rule_out([unwanted[1]], unwanted[0])
        elif time not in sampler.beliefs.needs and (wanted := diagnosis.wanted()):
            sampler.beliefs.needs[time] = wanted
            self.found_news = self._meets_need(is_unmet=True)
        else:
            sampler.undiagnosed[time] = sampler.undiagnosed.get(time, 0) + 1
        self.work += self.time + _WORK_OF_A_TRIAL * diagnosis.trials

    def _meets_need(self, is_unmet: bool = False) -> bool:
        beliefs = self._sampler.beliefs
        card = beliefs.meet_need(self._step_began, self._luck) if is_unmet or self._lacks_need else None
        if card is not None:
            self._suspects, self.is_sure = [card], True
        return card is not None
