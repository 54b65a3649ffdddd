"""How `expert` expects to play its own later turns of Kholiast: a weighted sum over each move's features."""

from typing import Final

from mypy_extensions import i64

from alehouse._core.sets import EMPTY, Cards, Move, Seat, Seats, above, highest, minus, size, without
from alehouse._core.standard_deck import COURTS, DECK, suit_cards
from alehouse._games.kholiast.rules import HAND, LAY, Kholiast, is_skip, target_of

W: Final[list[float]] = [1.0, 1.0, 18.0, 18.0, 3.0, 0.0, 0.0, 0.0, 0.3, 0.5, 0.8, 0.5, 0.01, 0.6, 0.0, 0.0]
_ROLLS: Final = bytes([6, 15, 12, 3])  # of 36, for each suit


def plan(table: Kholiast, seat: Seat) -> Move:
    moves = table.moves(seat)
    best = moves[0]
    if len(moves) == 1:
        return best
    theirs: Cards = EMPTY
    lead: i64 = 1000
    for player in table.players:
        theirs |= player.down
        if player.seat != seat:
            lead = min(lead, table.players[seat].score - player.score - table.points(player.down))
    best_worth = -1000.0
    for move in moves:
        worth = _worth(table, seat, move, theirs, lead)
        if worth > best_worth:
            best, best_worth = move, worth
    return best


def _worth(table: Kholiast, seat: Seat, move: Move, theirs: Cards, lead: i64) -> float:
    me = table.players[seat]
    down = table.cards_put_down(me.hand, move)
    kept = minus(me.hand, down)
    unseen = minus(DECK, table.spent | theirs | me.hand)
    share = 1.0 / float(table.setup.players - 1)
    goes_on = size(table.deck) > size(down | theirs)
    favor = table.favor
    to_come: Seats = minus(table.waiting, table.marked)

    worth = float(table.points(down)) + float(size(down)) * (W[6] + (W[7] if lead > 0 else -W[7]))
    if move > LAY and is_skip(move):
        others = without(to_come, target_of(move))
        worth += share * (W[2] if others != to_come else W[3] if goes_on else 0.0)
        worth += W[12] * float(table.players[target_of(move)].score - me.score) * (1.0 - share)
        to_come = others
    elif move > LAY:
        favor = target_of(move)
    if goes_on:
        worth += (W[4] if kept & COURTS else 0.0) + W[5] * float(size(kept & COURTS))
        for suit in range(i64(4)):
            if kept & suit_cards(suit):
                worth += (W[8] * float(table.points(kept & suit_cards(suit))) + W[14]) * float(_ROLLS[suit]) / 36.0

    favored = suit_cards(favor)
    held = float(HAND * size(to_come)) / float(size(unseen))
    worth -= W[9] * share * held * float(table.points(unseen & favored))
    top = (down | theirs) & favored
    threats = unseen & favored & above(highest(top)) if top else unseen & favored
    stands = 1.0
    for _ in range(size(threats)):
        stands *= 1.0 - held
    for _ in range(size(to_come)):
        stands *= W[13]
    worth -= W[11] * share * float(table.bonus) * (1.0 - stands)
    if top:
        worth += float(table.bonus) * stands * (W[1] if down & favored > theirs & favored else -W[10] * share)
    return worth
