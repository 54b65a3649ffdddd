"""Compare it with the original: alehouse lab examples/even_favor.py --vs variant=off"""

import alehouse

ROLLS = {"hearts": (2, 3, 7), "diamonds": (4, 5, 11), "clubs": (6, 9), "spades": (8, 10, 12)}


class EvenFavor(alehouse.Variant):
    """Kholiast with dice that favour every suit equally often.

    Hearts are favoured on 2, 3 or 7, diamonds on 4, 5 or 11, clubs on 6 or 9, and spades on 8, 10 or 12.
    """

    name = "even-favor"
    base = "kholiast"

    def favor_for(self, roll, usual):
        return next(suit for suit, rolls in ROLLS.items() if roll in rolls)
