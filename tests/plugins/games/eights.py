import alehouse

DECK = alehouse.Rules.cards


class Eights(alehouse.Rules):
    """Match the top card's suit or rank, or else draw. The first to run out of cards wins."""

    name = "eights"
    player_counts = (3, 2)
    open_moves = ("draw", *(f"play {card}" for card in DECK))
    most_moves = 70

    def begin(self):
        self.discards = self.pile("discards", face_up=True)
        self.turns = 0
        for seat in self.seats:
            self.pay(seat)
            self.draw(self.hands[seat], 7)
        self.draw(self.discards)
        self.ask(0)

    def moves(self, seat):
        top = self.discards[-1]
        fitting = [card for card in self.hands[seat] if card[-1] == top[-1] or card[:-1] == top[:-1]]
        return [f"play {card}" for card in fitting] or ["draw"]

    def apply(self, seat, move):
        self.turns += 1
        if move == "draw":
            if len(self.deck) < 15:
                self.put(self.discards[:-1], self.deck)
                self.tell("The discards are shuffled in.", special="reshuffle")
            self.draw(self.hands[seat])
        else:
            self.put(move.split()[1], self.discards)
        if not self.hands[seat]:
            self.finish(seat)
        elif self.turns == self.most_moves:
            self.finish(None)
        else:
            self.ask((seat + 1) % len(self.seats))

    def facts(self, seat):
        return {"to match": self.discards[-1], "turns left": self.most_moves - self.turns}
