import pytest

import alehouse
from tests.engine.tables import dealt, events, hand, last, moves_of, play, seats, table

P1 = "sun-deceit sun-kings sun-fate wind-truth water-truth"
P2 = "wind-deceit wind-kings water-kings wind-life stone-truth"
P3 = "water-deceit stone-fate stone-life water-life sun-truth"
DOOMED = "sun-death wind-death stone-kings water-fate wind-fate"
ALSO_DOOMED = "water-death sun-kings sun-fate wind-truth water-truth"


def dagger(*hands, **setup):
    return dealt("dagger", *(hands or (P1, P2, P3)), **setup)


def test_deceit_is_worth_nothing_in_a_tie_break_too():
    equal = "water-deceit stone-fate stone-kings water-life sun-truth"
    state = play(dagger(P1, equal, then="sun-deceit sun-death sun-death sun-truth"), "p1 pass, p2 pass")
    assert [each["score"] for each in last(state, "showdown")["hands"]] == [9, 9]
    assert [contest["values"] for contest in events(state, "contest")] == [[0, 0], [0, 2]]
    assert (state.winner, events(state, "death")) == (1, [])  # a tie-break card kills nobody


def test_a_player_dealt_death_shows_every_death_and_no_other_card():
    state = dagger(DOOMED, P2, P3)
    assert last(state, "death")["cards"] == ["sun-death", "wind-death"]
    assert "stone-kings" not in str(state.view(1).to_dict())
    assert (state.to_move, table(state)["pot"]) == ((1,), 3)


def test_a_lone_survivor_wins_in_the_deal():
    state = dagger(DOOMED, P2)
    assert (state.winner, state.payoffs, state.history) == (1, (-1, 1), ())


def test_drawing_death_kills_once_the_move_is_complete():
    state = play(dagger(then="sun-death"), "p1 discard wind-truth draw")
    assert (seats(state, "status")[0], table(state)["top_discard"]) == ("dead", "wind-truth")


def test_with_nobody_left_the_pot_stays_and_all_ante_for_a_new_hand():
    state = dagger(DOOMED, ALSO_DOOMED, then=f"{P1} {P2}")
    assert (table(state)["pot"], table(state)["round"], hand(state, 0)) == (4, 1, set(P1.split()))


def test_refills_can_kill_all_and_folded_seats_are_dealt_in_again():
    state = dagger(then=f"sun-death wind-death {P1} {P2} {P3}")
    play(state, "p1 fold, p2 dagger wind-deceit, p3 cloak water-deceit")
    assert (seats(state, "status"), seats(state, "paid")) == (["in"] * 3, [2, 4, 3])


def test_after_twenty_hands_with_nobody_left_all_coins_go_back():
    state = dagger(DOOMED, ALSO_DOOMED, then=f"{DOOMED} {ALSO_DOOMED} " * 19)
    assert (state.winner, state.payoffs, len(events(state, "wipe_out"))) == (None, (0, 0), 20)


def test_the_others_answer_in_seat_order_from_the_dagger():
    state = play(dagger(), "p1 pass, p2 dagger wind-deceit")
    assert state.to_move == (2,)
    assert play(state, "p3 bribe").to_move == (0,)


def test_an_answer_is_a_bribe_a_cloak_or_any_card_with_the_most_points():
    moves = play(dagger(), "p1 dagger sun-deceit").legal_moves(1)
    assert set(moves) == {"bribe", "cloak wind-deceit", "show wind-kings", "show water-kings"}


def test_a_bribe_is_two_antes_and_the_dagger_buys_a_fifth_card_and_goes_on():
    state = play(dagger(then="sun-life"), "p1 dagger sun-deceit, p2 bribe, p3 bribe")
    assert (seats(state, "paid"), state.to_move) == ([2, 3, 3], (0,))
    assert {"pass", "discard sun-life draw"} < set(state.legal_moves(0))


def test_the_dagger_pays_for_the_first_cloak_only_and_all_three_refill_in_order():
    state = dagger(then="sun-life wind-fate stone-kings")
    play(state, "p1 dagger sun-deceit, p2 cloak wind-deceit, p3 cloak water-deceit")
    assert seats(state, "paid") == [3, 2, 2]
    assert "wind-fate" in hand(state, 1)
    assert table(state)["out_of_play"] == ["sun-deceit", "wind-deceit", "water-deceit"]
    assert table(state)["discards"] == []


def both_marked(**setup):
    return play(dagger(**setup), "p1 dagger sun-deceit, p2 show wind-kings, p3 show stone-fate")


def test_the_dagger_may_steal_none_and_the_marks_keep_their_cards():
    state = both_marked(then="sun-life")
    assert set(state.legal_moves(0)) == {"steal wind-kings", "steal stone-fate", "done"}
    assert hand(play(state, "p1 done"), 1) == set(P2.split())


def test_after_the_last_steal_the_dagger_discards_to_five_and_the_marks_refill():
    state = play(both_marked(then="sun-life wind-fate"), "p1 steal wind-kings, p1 steal stone-fate")
    assert len(moves_of(state, 0, "discard")) == len(state.legal_moves(0)) == 6
    play(state, "p1 discard water-truth")
    assert (table(state)["top_discard"], seats(state, "paid")) == ("water-truth", [1, 2, 2])


TWO_DECEITS = P1.replace("water-truth", "stone-deceit")


def test_a_deceit_discarded_down_to_five_leaves_play():
    state = dagger(TWO_DECEITS, P2, P3, then="sun-life wind-fate")
    play(state, "p1 dagger sun-deceit, p2 show wind-kings, p3 show stone-fate")
    play(state, "p1 steal wind-kings, p1 steal stone-fate, p1 discard stone-deceit")
    assert (table(state)["out_of_play"], table(state)["discards"]) == (["sun-deceit", "stone-deceit"], [])


def test_a_deceit_discarded_to_draw_is_an_ordinary_discard():
    state = play(dagger(then="sun-life"), "p1 discard sun-deceit draw, p2 discard stone-truth take")
    assert "sun-deceit" in hand(state, 1)


def test_a_turn_may_hold_a_second_dagger():
    state = play(dagger(TWO_DECEITS, P2, then="sun-life"), "p1 dagger sun-deceit, p2 bribe")
    assert "dagger stone-deceit" in state.legal_moves(0)


def test_a_dagger_killed_by_its_refill_ends_its_turn():
    state = play(dagger(then="sun-death"), "p1 dagger sun-deceit, p2 bribe, p3 bribe")
    assert state.to_move == (1,)


def test_nothing_can_be_drawn_when_stock_and_discards_are_both_empty():
    state = dagger(TWO_DECEITS, P2, P3, "sun-death wind-death water-death stone-death sun-life")
    play(state, "p1 dagger sun-deceit, p2 cloak wind-deceit, p3 cloak water-deceit")
    play(state, "p1 dagger stone-deceit, p2 bribe, p3 bribe")
    assert state.legal_moves(0) == ["pass", "fold"]


def test_only_a_quiet_round_brings_the_showdown_and_extra_rounds_allow_only_dagger_and_pass():
    state = play(dagger(P1, P2, rounds=1, then="sun-life"), "p1 pass, p2 discard stone-truth draw")
    assert set(state.legal_moves(0)) == {"pass", "dagger sun-deceit"}
    assert play(state, "p1 pass, p2 pass").is_over


def test_a_dagger_breaks_the_quiet():
    state = play(dagger(P1, P2, then="sun-life"), "p1 dagger sun-deceit, p2 bribe, p1 pass, p2 pass")
    assert table(state)["round"] == 2


def test_after_deal_keeps_death_out_of_the_deal_but_in_the_stock():
    with pytest.raises(ValueError, match="sun-death"):
        dagger(DOOMED, P2, deaths="after_deal")
    state = play(dagger(deaths="after_deal", then="sun-death"), "p1 discard wind-truth draw")
    assert seats(state, "status")[0] == "dead"


def test_after_deal_is_for_two_or_three_and_defaults_to_three():
    assert (alehouse.load("dagger").players, alehouse.load("dagger", deaths="after_deal").players) == (4, 3)
    with pytest.raises(ValueError, match="deaths=after_deal is for 2 or 3 players"):
        alehouse.load("dagger", players=4, deaths="after_deal")
