"""Mends guesses until one fits, or the allowance of work is spent."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from alehouse._core.chance import Luck, Script
from alehouse._core.definition import History, Sampler
from alehouse._core.errors import NoSample
from alehouse._core.events import Event
from alehouse._core.sets import Seat
from alehouse._core.setup import Setup
from alehouse._plugins.piles import is_among
from alehouse._plugins.sampling.beliefs import Belief, Chronicle, keeps_order
from alehouse._plugins.sampling.diagnosis import Diagnosis
from alehouse._plugins.sampling.replay import Choices, Replay
from alehouse._plugins.sampling.routes import Routes
from alehouse._plugins.table import PluginTable

if TYPE_CHECKING:
    from alehouse._plugins.definition import PluginGame

MOST_WORK = 200_000  # events replayed and trades weighed for one sample: a few seconds
_DEAR = 2000  # past this much work, the next sample starts from the last, and not from nothing
_WORK_OF_A_TRIAL = 5
_PATIENCE = 150  # mendings without progress before starting afresh


class ReplaySampler(Sampler):
    def __init__(self, game: "PluginGame", setup: Setup, seat: Seat, events: list[Event]) -> None:
        self.game = game
        self.setup = setup
        self.seat = seat
        self.events = events
        self.chronicle = Chronicle(events, game.cards)
        self.routes = Routes(self.chronicle)  # what it comes to believe also serves the next sample
        self.puts = [(time, event) for time, event in enumerate(events) if event["type"] == "put"]
        self.dice_seen = {event["roll"]: event["dice"] for event in events if "dice" in event}
        self._is_dear = False

    def propose(self, luck: Luck) -> History:
        random = Random(luck.seed())
        self.routes.work = 0
        while self.routes.work < MOST_WORK:
            if replay := self._climb(random):
                self._is_dear |= self.routes.work > _DEAR
                return History(replay.outcomes, replay.steps)
            self.routes.forget()
            self._is_dear = False
        raise NoSample(
            f"no game of {self.game.name} that fits this view was found; "
            "reveal cards and dice with show rather than in words, or give the game its own guess"
        )

    def _climb(self, random: Random) -> Replay | None:
        """From a new guess, match more and more of the events."""
        routes = self.routes
        if self._is_dear:
            routes.mix(random)
        else:
            routes.scatter(random)
        best: Replay | None = None
        choices: Choices = {}
        diagnoses: Counter[int] = Counter()
        stuck = furthest = 0
        while stuck < _PATIENCE and routes.fit(random, MOST_WORK):
            replay = Replay(self, choices, best.unsaid if best else set(), random)
            if replay.fits():
                return replay
            routes.work += 10 + replay.time
            stuck = 0 if replay.time > furthest else stuck + 1
            furthest = max(furthest, replay.time)
            lessons = []
            if not random.randrange(1 + diagnoses[replay.time] ** 2 // 4):  # seldom, where it has not helped
                diagnoses[replay.time] += 1
                lessons = self._lessons(replay, random)
            for belief in lessons:
                routes.believe(belief)
            if lessons or best is None or replay.time >= best.time:
                best = replay
            if not lessons:
                choices = self._varied(best, random)
        return None

    def _varied(self, replay: Replay, random: Random) -> Choices:
        """Go back to this guess, and change a few of the cards or choices that may be to blame."""
        self.routes.restore(replay.routes)
        choices = replay.choices.copy()
        made = sorted(key for key in choices if key[0] <= replay.time)
        piles = [pile for pile in replay.table.piles if not is_among(self.seat, pile._viewers)]
        hidden = [card for pile in piles for card in pile]
        suspects = [card for pile in piles[1:] for card in pile]
        if made and (not suspects or random.randrange(2)):
            for _ in range(random.randint(1, 3)):  # the latest are the likeliest culprits
                choices.pop(made[-int((len(made) + 1) ** random.random())], None)
        elif suspects:
            epoch = self.chronicle.epochs[replay.time]
            for _ in range(1 << random.randrange(4)):
                pair = (self.game.card(random.choice(cards)) for cards in (suspects, hidden))
                self.routes.trade(next(pair), next(pair), random.choice((epoch, random.randint(0, epoch))))
        return choices

    def _lessons(self, replay: Replay, random: Random) -> list[Belief]:
        """Beliefs that would have spared the replay its failure. Any of them may be wrong."""
        if replay.time == len(self.events) or not self.game.cards:
            return []
        if (lessons := self._lessons_of_order(replay)) or not replay.steps:
            return lessons
        chronicle, event = self.chronicle, self.events[replay.time]
        diagnosis = self._diagnosis(replay)
        epoch = chronicle.epochs[replay.step_began]
        if event["type"] == "put" and "cards" not in event and self._is_the_rules_choice(event, replay):
            cards, after = diagnosis.would_go(), chronicle.epochs[replay.time] + 1
            if len(cards) >= event["count"]:
                lessons = [
                    *chronicle.went(after, cards, event["count"]),
                    chronicle.lacked(after, event["source"], cards),
                ]
        if not lessons:
            if unwanted := diagnosis.unwanted(random):
                lessons = [chronicle.lacked(epoch, *unwanted)]
            elif wanted := diagnosis.wanted():
                lessons = [chronicle.held(epoch, *wanted)]
        self.routes.work += replay.time + _WORK_OF_A_TRIAL * diagnosis.trials
        return lessons

    def _lessons_of_order(self, replay: Replay) -> list[Belief]:
        """The wrong card came from a pile that keeps its order, so the right one had lain in its place."""
        event, instead = self.events[replay.time], replay.instead
        if event["type"] not in ("put", "show") or not keeps_order(event["source"]):
            return []
        if any(event.get(key) != instead.get(key) for key in ("type", "source", "to", "count")):
            return []
        rights, wrongs = event.get("cards"), instead["cards"]
        if rights is None:
            planned = self.routes.going(replay.time) if event["type"] == "put" else wrongs
            rights = [card for card in planned if card not in wrongs]
            wrongs = [card for card in wrongs if card not in planned]
        epoch = self.chronicle.epochs[replay.time]
        lessons = []
        for right, wrong in zip(rights, wrongs, strict=True):
            if (arrival := self.routes.arrival(wrong, epoch)) != self.routes.arrival(right, epoch):
                lessons += self.chronicle.went(arrival, [right])
        return lessons

    def _is_the_rules_choice(self, put: Event, replay: Replay) -> bool:
        """Whether no secret move can have picked the cards, since the last that left their pile."""
        earlier = [time for time, old in self.puts if time < replay.time and old["source"] == put["source"]]
        since = self.events[max(earlier, default=0) : replay.time]
        return not any(event["type"] == "move" and "move" not in event for event in since)

    def _diagnosis(self, replay: Replay) -> Diagnosis:
        table = PluginTable(self.game, self.setup)
        table.chance = script = Script(replay.outcomes, None, table.card_names)
        table.begin()
        for step in replay.steps[:-1]:
            table.apply(*step)
        events = self.events[replay.step_began : replay.time + 1]
        return Diagnosis(table, replay.steps[-1], self.seat, events, replay.outcomes[script.used :])
