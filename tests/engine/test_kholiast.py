import pytest

from tests.engine.tables import dealt, events, hand, last, moves_of, other_cards, play, seats, table

P1 = "2H 9H KS 3C 4C 5C 6C"
P2 = "AH JH 2S 3S 7C 8C 9C"
P3 = "QD 2D 3D 4D 5D 6D 7D"  # no hearts
P1_STARTS = "6 6 1 1 1 1"
HEARTS = "1 2"


def kholiast(roll=HEARTS, then="", **setup):
    return dealt("kholiast", P1, P2, P3, then=f"{P1_STARTS} {roll} {then}", **setup)


def test_seven_cards_each_and_a_dice_contest_for_the_first_turn():
    state = dealt("kholiast", P1, P2, P3, then="1 1  4 4  5 3   1 1  2 1")
    assert seats(state, "cards") == [7, 7, 7]
    assert [contest["seats"] for contest in events(state, "contest")] == [[0, 1, 2], [1, 2]]
    assert state.to_move == (2,)


@pytest.mark.parametrize(
    ("roll", "favor"),
    {
        "1 1": "hearts",
        "2 2": "hearts",
        "2 3": "diamonds",
        "3 4": "diamonds",
        "4 4": "clubs",
        "5 5": "clubs",
        "5 6": "spades",
        "6 6": "spades",
    }.items(),
)
def test_the_roll_names_the_favor(roll, favor):
    assert table(kholiast(roll))["favor"] == favor


def test_lay_puts_down_every_card_of_the_favor():
    assert seats(play(kholiast(), "p1 lay"), "down")[0] == ["2H", "9H"]


def test_a_player_without_the_favor_is_still_asked_and_must_pass():
    assert play(kholiast(), "p1 lay, p2 lay").legal_moves(2) == ["pass"]


def test_any_face_card_held_has_a_power():
    assert set(kholiast().legal_moves(0)) == {
        "lay",
        "favor KS diamonds",
        "favor KS clubs",
        "favor KS spades",
        "skip KS p2",
        "skip KS p3",
    }
    assert "skip JH p1" in play(kholiast(), "p1 lay").legal_moves(1)


def test_a_change_of_favor_binds_those_who_follow():
    state = play(kholiast(), "p1 favor KS clubs, p2 lay")
    assert seats(state, "down")[:2] == [["2H", "9H", "KS"], ["7C", "8C", "9C"]]


def test_a_marked_seat_is_not_asked_and_loses_the_mark():
    state = play(kholiast(), "p1 skip KS p2")
    assert (state.to_move, seats(state, "marked")) == ((2,), [False] * 3)


def test_a_marked_seat_cannot_be_marked_again():
    assert moves_of(play(kholiast(), "p1 skip KS p3"), 1, "skip") == {"skip JH p1"}


def test_a_mark_waits_for_the_next_round():
    state = play(kholiast(), "p1 lay, p2 skip JH p1, p3 pass")
    assert (table(state)["round"], seats(state, "marked")) == (2, [True, False, False])


def test_cards_score_their_rank_and_the_highest_of_the_favor_twenty_more():
    state = play(kholiast(), "p1 lay, p2 lay, p3 pass")
    assert seats(state, "score") == [2 + 9, 14 + 11 + 20, 0]


def test_a_face_card_used_for_a_power_counts_for_points_and_for_the_bonus():
    state = play(kholiast(), "p1 favor KS spades, p2 lay, p3 pass")
    assert seats(state, "score") == [2 + 9 + 13 + 20, 2 + 3, 0]


def test_with_no_card_of_the_last_favor_down_nobody_has_the_bonus():
    state = play(kholiast(), "p1 skip KS p3, p2 favor JH diamonds")
    assert seats(state, "score") == [24, 25, 0]


def test_hands_are_refilled_from_the_active_player_and_the_next_seat_becomes_active():
    state = dealt("kholiast", P1, P2, P3, then=f"1 1 6 6 1 1 {HEARTS} 10S JS 10D JD")
    play(state, "p2 lay, p3 pass, p1 lay")
    assert {"10S", "JS"} < hand(state, 1)
    assert {"10D", "JD"} < hand(state, 0)
    assert (table(state)["active"], state.to_move) == (2, (2,))


def six_players(then, **setup):
    """p1 and p2 hold all the hearts but the Ace, p3 has that, and the deck has ten cards."""
    hands = ["2H 3H 4H 5H 6H 7H KH", "8H 9H 10H JH QH 2S 3S"]
    rest = ["AH", *other_cards(*hands, "AH")]
    hands += [" ".join(rest[n : n + 7]) for n in range(0, 28, 7)]
    return dealt("kholiast", *hands, then=f"6 6 {'1 1 ' * 5} {HEARTS} {' '.join(rest[28:])} {then}", **setup)


ALL_LAY = "p1 lay, p2 lay, p3 lay, p4 pass, p5 pass, p6 pass"


def test_the_game_ends_when_the_deck_is_empty_and_the_winner_takes_every_stake():
    state = play(six_players("", stake=3), ALL_LAY)
    assert seats(state, "score") == [40, 50, 34, 0, 0, 0]  # cards left in hand score nothing
    assert (state.winner, state.payoffs) == (1, (-3, 15, -3, -3, -3, -3))


def test_a_dice_contest_settles_a_tie():
    state = play(six_players("1 1 6 6", bonus=36), ALL_LAY)
    assert seats(state, "score")[1:3] == [50, 50]
    assert (state.winner, last(state, "end")["tie_break"]) == (2, True)


def test_the_game_ends_after_round_200():
    state = dealt("kholiast", "2C 3C 4C 5C 6C 7C 8C", P3, then="6 6 1 1 " + "1 1 " * 200)
    while not state.is_over:
        state.play(state.to_move[0], "pass")
    assert table(state)["round"] == 200


def test_face_powers_any_lets_a_player_without_the_favor_use_one():
    moves = play(kholiast(face_powers="any"), "p1 lay, p2 lay").legal_moves(2)
    assert {"pass", "favor QD diamonds", "skip QD p1"} < set(moves)
    assert "lay" not in moves


def test_face_powers_favored_needs_a_face_card_of_the_favor():
    state = kholiast(face_powers="favored")
    assert state.legal_moves(0) == ["lay"]
    assert "favor JH clubs" in play(state, "p1 lay").legal_moves(1)


def test_favor_change_before_puts_down_the_new_favor_instead():
    state = play(kholiast(favor_change="before"), "p1 favor KS clubs")
    assert seats(state, "down")[0] == ["3C", "4C", "5C", "6C", "KS"]


def test_the_bonus_is_a_house_rule():
    assert seats(play(kholiast(bonus=0), "p1 lay, p2 lay, p3 pass"), "score") == [11, 25, 0]
