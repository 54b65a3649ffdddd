import alehouse

SIGNS = ("rock", "paper", "scissors")


class Bluff(alehouse.Rules):
    """Five throws of rock, paper, scissors. Then five hidden dice each are added to the throws won."""

    name = "bluff"
    cards = ()
    secret_moves = SIGNS
    most_moves = 10

    def begin(self):
        self.dice = [self.roll(5, seen_by=seat) for seat in self.seats]
        self.scores = [sum(dice) for dice in self.dice]
        self.signs = {}
        self.throws = 0
        for seat in self.seats:
            self.pay(seat)
            self.confide(seat, f"Your dice add up to {self.scores[seat]}.")
        self.ask(self.seats)

    def moves(self, seat):
        return SIGNS

    def apply(self, seat, move):
        self.signs[seat] = SIGNS.index(move)
        if self.waiting:
            return
        self.tell(f"p1 throws {SIGNS[self.signs[0]]} and p2 {SIGNS[self.signs[1]]}.")
        for seat in self.seats:
            self.scores[seat] += 3 * ((self.signs[seat] - self.signs[1 - seat]) % 3 == 1)
        self.throws += 1
        if self.throws < 5:
            self.ask(self.seats)
            return
        for dice in self.dice:
            self.show(dice)
        self.finish(None if self.scores[0] == self.scores[1] else self.scores.index(max(self.scores)))
