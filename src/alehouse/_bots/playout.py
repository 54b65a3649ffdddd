"""Plays one deal to its end from the searcher's move, learning its later moves as IS-MCTS does."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from alehouse._bots.tune import T
from alehouse._core.chance import Chance, Seeded
from alehouse._core.definition import Definition
from alehouse._core.sets import Card, Cards, Move, Seat, lowest
from alehouse._core.table import Table

_KEY_MODULUS: Final = (1 << 45) - 55


@final
class _Future(Chance):
    """Cards and dice on separate streams, so that drawing one card more leaves the dice as they were."""

    def __init__(self) -> None:
        self.cards = Seeded(0)
        self.dice = Seeded(0)

    def draw(self, cards: Cards) -> Card:
        return self.cards.draw(cards)

    def roll(self) -> i64:
        return self.dice.roll()


@final
class _Node:
    def __init__(self) -> None:
        self.visits = 0.0
        self.tries: list[float] = []
        self.coins: list[float] = []


@final
class Playout:
    def __init__(self, definition: Definition, table: Table, seat: Seat, unit: float, seed: i64) -> None:
        self._definition = definition
        self._table = table.blank()
        self._seat = seat
        self._unit = unit
        self._seed = seed
        self._future = _Future()
        self._whim = Seeded(0)
        self._tree: dict[int, _Node] = {}
        self._stray = T["stray"]
        self._use_tree = T["tree"] > 0.0
        self._opp_tree = T["opptree"] > 0.0
        self._ripe = T["ripe"]
        self._explore = T["explore"]
        self._prior = T["prior"]

    def run(self, world: Table, move: Move, trial: i64) -> float:
        """The searcher's payoff, in stakes. The same trial number brings the same luck, whatever the move."""
        table = self._table
        table.restore(world)
        table.chance = self._future
        self._future.cards.restart(self._seed, 0, trial)
        self._future.dice.restart(self._seed, 1, trial)
        self._whim.restart(self._seed, 2, trial)
        table.apply(self._seat, move)

        key = move + 1
        in_tree = self._use_tree
        path: list[tuple[_Node, i64, Seat]] = []
        while table.to_move:
            seat = lowest(table.to_move)
            strays = self._whim.fraction() < self._stray
            pick = self._whim.fraction()
            if seat != self._seat and strays:
                moves = table.moves(seat)
                move = moves[int(pick * float(len(moves)))]
            elif seat == self._seat:
                move = self._definition.plan(table, seat, self._whim)
            else:
                move = self._definition.thumb(table, seat, self._whim)
            if in_tree and (seat == self._seat or self._opp_tree):
                moves = table.moves(seat)
                here = key
                for option in moves:
                    here = (here * 8191 + option + 1) % _KEY_MODULUS
                node = self._tree.get(here)
                if node is None:
                    node = self._tree[here] = _Node()
                node.visits += 1.0
                if node.visits < self._ripe:
                    in_tree = False
                else:
                    index = self._select(node, moves, move)
                    path.append((node, index, seat))
                    move = moves[index]
            if seat == self._seat or not table.is_secret(seat, move):
                key = (key * 65521 + move + 1) % _KEY_MODULUS
            table.apply(seat, move)
        for node, index, seat in path:
            node.tries[index] += 1.0
            node.coins[index] += self._definition.smooth_payoff(world, table, seat) / self._unit
        return self._definition.smooth_payoff(world, table, self._seat) / self._unit

    def _select(self, node: _Node, moves: vec[i64], by_thumb: Move) -> i64:
        if len(node.tries) != len(moves):
            node.tries = [0.0] * len(moves)
            node.coins = [0.0] * len(moves)
        total = 0.0
        tries = 1e-9
        for index in range(len(moves)):
            total += node.coins[index]
            tries += node.tries[index]
        mean = total / tries
        best: i64 = 0
        best_score = -1e18
        for index in range(len(moves)):
            n = node.tries[index] + 1.0
            share = self._prior / float(len(moves)) + (1.0 - self._prior if moves[index] == by_thumb else 0.0)
            score = (node.coins[index] + mean) / n + self._explore * share * math.sqrt(tries + 1.0) / n
            if score > best_score:
                best, best_score = index, score
        return best
