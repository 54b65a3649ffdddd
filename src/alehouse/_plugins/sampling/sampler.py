"""Mends guesses until one fits, or the allowance of work is spent."""

from typing import TYPE_CHECKING

from alehouse._core.chance import Luck
from alehouse._core.definition import History, Sampler
from alehouse._core.errors import NoSample
from alehouse._core.events import Event
from alehouse._core.sets import Seat
from alehouse._core.setup import Setup
from alehouse._plugins.sampling.beliefs import Beliefs
from alehouse._plugins.sampling.replay import Replay

if TYPE_CHECKING:
    from alehouse._plugins.definition import PluginGame

MOST_WORK = 200_000  # events replayed for one sample: a few seconds
_PATIENCE = 80  # mendings without progress before starting afresh


class ReplaySampler(Sampler):
    def __init__(self, game: "PluginGame", setup: Setup, seat: Seat, events: list[Event]) -> None:
        self.game = game
        self.setup = setup
        self.seat = seat
        self.events = events
        self.beliefs = Beliefs(events, game.cards)
        self.puts = [(time, event) for time, event in enumerate(events) if event["type"] == "put"]
        self.dice_seen = {event["roll"]: event["dice"] for event in events if "dice" in event}
        self.undiagnosed: dict[int, int] = {}  # by event, how often no single card could be blamed

    def propose(self, luck: Luck) -> History:
        self.beliefs.loosen()
        best: Replay | None = None
        work = stuck = furthest = 0
        while work < MOST_WORK:
            replay = Replay(self, best.mended(), best.unsaid, luck) if best else Replay(self, {}, set(), luck)
            if replay.fits():
                return History(replay.outcomes, replay.steps)
            work += replay.work
            stuck = 0 if replay.time > furthest or replay.found_news else stuck + 1
            furthest = max(furthest, replay.time)
            if best is None or replay.time >= best.time or replay.is_sure or best.is_sure:
                best = replay
            if stuck > _PATIENCE:
                best, stuck, furthest = None, 0, 0
                self.beliefs.forget()
        raise NoSample(
            f"no game of {self.game.name} that fits this view was found; "
            "reveal cards and dice with show rather than in words, or give the game its own guess"
        )
