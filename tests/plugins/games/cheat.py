import alehouse

RANKS = "23456"
DECK = [rank + suit for suit in "HDCS" for rank in RANKS]


class Cheat(alehouse.Rules):
    """Lay a card face down as the next rank. If it is doubted, whoever was wrong takes the heap."""

    name = "cheat"
    player_counts = (3, 2)
    cards = DECK
    open_moves = ("doubt", "trust")
    secret_moves = tuple(f"lay {card}" for card in DECK)
    most_moves = 60

    def begin(self):
        self.heap = self.pile("heap")
        self.turns, self.layer = 0, None
        for seat in self.seats:
            self.pay(seat)
            self.draw(self.hands[seat], 6)
        self.ask(0)

    def moves(self, seat):
        return [f"lay {card}" for card in self.hands[seat]] if self.layer is None else self.open_moves

    def apply(self, seat, move):
        if self.layer is None:
            self.put(move.split()[1], self.heap)
            self.layer = seat
            self.ask((seat + 1) % len(self.seats))
            return
        if move == "doubt":
            self.show(self.heap[-1])
            is_true = self.heap[-1][0] == self.facts(None)["rank"]
            self.put(self.heap, self.hands[seat if is_true else self.layer])
        self.turns += 1
        if not self.hands[self.layer]:
            self.finish(self.layer)
        elif 2 * self.turns == self.most_moves:
            self.finish(None)
        else:
            self.layer = None
            self.ask(seat)

    def facts(self, seat):
        return {"rank": RANKS[self.turns % len(RANKS)]}
