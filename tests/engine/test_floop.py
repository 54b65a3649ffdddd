import pytest

from tests.engine.tables import dealt, events, hand, last, moves_of, play, seats, table

P1 = "7H 3D JC QS KD"
P2 = "5H 9C 2C AS 4D"


def floop(first=P1, second=P2, **setup):
    return dealt("floop", first, second, **setup)


def totals(state, suit):
    return next(column["totals"] for column in table(state)["columns"] if column["suit"] == suit)


def test_each_starts_with_five_cards_and_two_lives_and_p1_leads():
    state = floop()
    assert (seats(state, "cards"), seats(state, "lives"), state.to_move) == ([5, 5], [2, 2], (0,))


def test_a_card_goes_to_its_suits_column_and_the_turn_passes():
    state = play(floop(), "p1 play 7H")
    assert (totals(state, "hearts"), state.to_move) == ([7, 0], (1,))


@pytest.mark.parametrize(
    ("card", "rules", "value"),
    [
        ("JH", {}, 10),
        ("QH", {}, 10),
        ("KH", {}, 10),
        ("AH", {}, 1),
        ("JH", {"courts": "ranked"}, 11),
        ("QH", {"courts": "ranked"}, 12),
        ("KH", {"courts": "ranked"}, 13),
        ("AH", {"ace": 11}, 11),
    ],
)
def test_values_of_courts_and_aces(card, rules, value):
    state = play(floop(f"{card} 2S 3S 4S 5S", **rules), f"p1 play {card}")
    assert totals(state, "hearts") == [value, 0]


def test_an_ace_draws_at_once_and_is_never_flooped():
    state = play(floop(then="8S"), "p1 play 7H")
    assert "floop AS" not in state.legal_moves(1)
    play(state, "p2 play AS, p1 play 3D")
    assert "8S" in hand(state, 1)
    assert "floop AS" not in state.legal_moves(1)


def test_a_flooped_number_counts_double_and_from_the_hand_ends_the_turn():
    state = play(floop(), "p1 floop 7H")
    assert (totals(state, "hearts"), state.to_move) == ([14, 0], (1,))


def test_flooping_a_card_where_it_lies_keeps_the_turn():
    state = play(floop(), "p1 play 7H, p2 play 5H, p1 floop 7H")
    assert (totals(state, "hearts"), state.to_move) == ([14, 5], (0,))


def test_on_play_floops_only_from_the_hand():
    state = play(floop(floop="on_play"), "p1 play 7H, p2 play 5H")
    assert "floop 7H" not in state.legal_moves(0)
    assert "floop 3D" in state.legal_moves(0)


def test_one_floop_a_round():
    state = play(floop(), "p1 floop 7H, p2 play 5H")
    assert not moves_of(state, 0, "floop")
    play(state, "p1 surrender, p2 surrender")
    assert moves_of(state, 0, "floop")


def test_a_jack_flattens_flooped_and_later_cards_and_is_not_doubled():
    state = play(floop(), "p1 play 7H, p2 floop 9C, p1 floop JC, p2 play 2C")
    assert totals(state, "clubs") == [10, 2]


def test_a_burned_jack_flattens_no_more():
    state = floop(second="QH 9C 2C AS 4D")
    play(state, "p1 floop JC, p2 play 9C, p1 play 7H, p2 floop QH burn JC")
    assert totals(state, "clubs") == [0, 9]


def test_a_queen_needs_a_target():
    state = floop()
    assert not moves_of(state, 0, "floop QS")
    play(state, "p1 play 7H, p2 play 9C")
    assert moves_of(state, 0, "floop QS") == {"floop QS burn 9C"}


def test_burning_a_flooped_card_gives_no_new_floop():
    state = play(floop(), "p1 play 7H, p2 floop 9C, p1 floop QS burn 9C")
    assert totals(state, "clubs") == [0, 0]
    assert not moves_of(state, 1, "floop")


def test_a_king_draws_and_burning_it_does_not_undo_that():
    state = play(floop(second="QH 9C 2C AS 4D", then="8S"), "p1 floop KD, p2 floop QH burn KD")
    assert "8S" in hand(state, 0)


def test_a_surrender_keeps_the_hand_and_the_other_plays_on_alone():
    state = play(floop(), "p1 play 7H, p2 surrender, p1 play 3D")
    assert state.to_move == (0,)
    play(state, "p1 surrender")
    assert seats(state, "cards") == [8, 10]
    assert set(P2.split()) < hand(state, 1)


def test_a_surrender_does_not_concede():
    state = play(floop(), "p1 play 7H, p2 play 5H, p1 surrender, p2 surrender")
    assert seats(state, "lives") == [2, 1]


def test_an_empty_hand_finishes_a_player_who_loses_an_unused_floop():
    state = play(floop(), "p1 play 7H, p2 surrender, p1 play 3D, p1 play JC, p1 play QS, p1 play KD")
    assert last(state, "round_end")["winner"] == 0
    assert not events(state, "floop")


def test_a_last_card_that_draws_does_not_finish_its_player():
    state = play(floop(), "p1 play 7H, p2 surrender, p1 play 3D, p1 play JC, p1 play QS, p1 floop KD")
    assert (state.to_move, table(state)["round"]) == ((0,), 1)


def test_equal_totals_leave_a_column_to_nobody():
    state = play(floop("JH 2S 3S 4S 5S", "10H 2C 3C 4C 5C"), "p1 play JH, p2 play 10H")
    assert [column["owner"] for column in table(state)["columns"]] == [None] * 4


def test_the_winner_leads_the_next_round_on_an_empty_table():
    state = play(floop(), "p1 surrender, p2 play 5H, p2 surrender")
    assert (state.to_move, totals(state, "hearts")) == ((1,), [0, 0])


def test_a_drawn_round_costs_both_a_life_and_passes_the_lead():
    state = play(floop(), "p1 play 7H, p2 play 9C, p1 surrender, p2 surrender")
    assert (seats(state, "lives"), state.to_move) == ([1, 1], (1,))


def test_two_drawn_rounds_draw_the_game_and_return_the_stakes():
    state = play(floop(stake=5), "p1 surrender, p2 surrender, p2 surrender, p1 surrender")
    assert (state.winner, state.payoffs) == (None, (0, 0))


def test_the_survivor_takes_both_stakes():
    state = play(floop(stake=5), "p1 play 7H, p2 surrender, p1 surrender, p1 surrender, p2 surrender")
    assert (state.winner, state.payoffs) == (0, (5, -5))


@pytest.mark.parametrize(("rule", "lives"), [("compare", [2, 1]), ("concede", [1, 2])])
def test_a_surrender_that_ends_the_round_at_once(rule, lives):
    state = play(floop(surrender=rule), "p1 play 7H, p2 play 5H, p1 surrender")
    assert (seats(state, "lives"), seats(state, "cards")) == (lives, [9, 9])


@pytest.mark.parametrize(("third", "lives"), [("", [1, 1]), ("p1 play JC,", [2, 1])])
def test_a_majority_of_three(third, lives):
    state = play(floop(majority="three"), f"p1 play 7H, p2 surrender, p1 play 3D, {third} p1 surrender")
    assert seats(state, "lives") == lives
