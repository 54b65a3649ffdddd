import alehouse

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def of_rank(cards, rank):
    return [card for card in cards if card[:-1] == rank]


class Fish(alehouse.Rules):
    """Ask for a rank that you hold. Take all that they have of it and go again, or else draw.

    Four of a rank make a book. When the deck or a hand is empty, the first seat with the most books wins.
    """

    name = "fish"
    player_counts = (3, 2)
    open_moves = tuple(f"ask p{number} {rank}" for number in (1, 2, 3) for rank in RANKS)

    def begin(self):
        self.books = [self.pile("books", owner=seat, face_up=True) for seat in self.seats]
        for seat in self.seats:
            self.pay(seat)
            self.draw(self.hands[seat], 7)
        self.ask(0)

    def moves(self, seat):
        others = [other for other in self.seats if other != seat]
        return [f"ask p{other + 1} {card[:-1]}" for other in others for card in self.hands[seat]]

    def apply(self, seat, move):
        _, whom, rank = move.split()
        hand, caught = self.hands[seat], of_rank(self.hands[int(whom[1]) - 1], rank)
        if caught:
            self.put(caught, hand)
        else:
            self.draw(hand)
        for rank in RANKS:
            if len(book := of_rank(hand, rank)) == 4:
                self.put(book, self.books[seat])
        if self.deck and all(self.hands):
            self.ask(seat if caught else (seat + 1) % len(self.seats))
        else:
            self.finish(max(self.seats, key=lambda each: len(self.books[each])))
