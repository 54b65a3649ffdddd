import pytest

from tests.engine.tables import dealt, events, hand, last, moves_of, play, seats, table

P1 = "wind-deceit wind-truth wind-life stone-kings stone-fate"  # 9 in stone
P2 = "sun-kings sun-truth water-fate water-death stone-death"  # 7 in sun
P3 = "sun-life sun-deceit water-life wind-death stone-truth"
P4 = "water-kings water-truth wind-kings stone-life sun-death"


def suits(*hands, **setup):
    return dealt("suits", *(hands or (P1, P2)), **setup)


def test_all_ante_and_get_five_cards_and_there_is_no_discard_to_take():
    state = suits(P1, P2, P3, stake=2)
    assert (table(state)["pot"], table(state)["stock"], seats(state, "cards")) == (6, 9, [5, 5, 5])
    assert not any(move.endswith("take") for move in state.legal_moves(0))


def test_a_draw_costs_an_ante_and_the_named_card_tops_the_discards():
    state = play(suits(then="stone-life", stake=2), "p1 discard wind-deceit draw")
    assert "stone-life" in hand(state, 0)
    assert (table(state)["top_discard"], seats(state, "paid")) == ("wind-deceit", [4, 2])


def test_a_take_costs_an_ante_and_gets_the_top_discard():
    state = play(suits(), "p1 discard wind-life draw, p2 discard stone-death take")
    assert "wind-life" in hand(state, 1)
    assert (table(state)["discards"], seats(state, "paid")) == (["stone-death"], [2, 2])


def test_a_player_who_passed_may_change_a_card_later():
    assert moves_of(play(suits(), "p1 pass, p2 discard stone-death draw"), 0, "discard")


def test_the_last_player_in_takes_the_pot_and_nobody_shows():
    state = play(suits(P1, P2, P3), "p1 fold, p2 fold")
    assert (state.winner, state.payoffs) == (2, (-1, -1, 2))
    assert not any(card in str(state.view(None).to_dict()) for card in f"{P1} {P2} {P3}".split())


def test_an_empty_stock_is_refilled_from_the_discards_before_the_named_card_joins_them():
    state = suits(P1, P2, P3, P4)
    play(state, "p1 discard wind-deceit draw, p2 discard water-death draw")
    play(state, "p3 discard wind-death draw, p4 discard sun-death draw, p1 discard wind-truth draw")
    assert set(last(state, "reshuffle")["cards"]) == {"wind-deceit", "water-death", "wind-death", "sun-death"}
    assert (table(state)["stock"], table(state)["discards"]) == (3, ["wind-truth"])


def test_a_quiet_round_brings_the_showdown_and_a_fold_does_not_disturb_it():
    state = play(suits(P1, P2, P3), "p1 pass, p2 pass, p3 fold")
    shown = [(each["suit"], each["score"]) for each in last(state, "showdown")["hands"]]
    assert (shown, state.winner) == ([("stone", 9), ("sun", 7)], 0)


@pytest.mark.parametrize("rounds", [1, 3, 9])
def test_the_showdown_comes_after_the_last_round(rounds):
    state = suits(rounds=rounds)
    while not state.is_over:
        seat = state.to_move[0]
        state.play(seat, min(moves_of(state, seat, "discard")))
    assert len(state.history) == 2 * rounds


def test_one_card_is_enough_for_a_suit():
    state = suits("sun-kings wind-truth wind-deceit water-fate stone-death", P3)
    assert table(state, 0)["score"] == 5


@pytest.mark.parametrize(("top_rank", "score"), [("kings", 7), ("fate", 6)])
def test_top_rank(top_rank, score):
    assert table(suits(top_rank=top_rank), 1)["score"] == score


def test_only_the_tied_draw_for_it_from_all_24_cards_and_again_if_level():
    tied = "water-kings water-truth wind-kings stone-life sun-death"
    state = suits(P2, P3, tied, then="sun-life wind-life sun-life sun-kings")
    play(state, "p1 pass, p2 pass, p3 pass")
    assert [contest["seats"] for contest in events(state, "contest")] == [[0, 2], [0, 2]]
    assert state.winner == 2
