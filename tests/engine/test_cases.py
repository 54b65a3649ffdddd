"""The recorded games in cases/, which are machine-generated, are reproduced step by step."""

import json
from pathlib import Path

import pytest

import alehouse

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]


def start(case):
    game = alehouse.load(case["game"], players=case["players"], stake=case["stake"], **case["rules"])
    return game.start(chance=case["chance"])


def test_every_game_has_cases():
    assert {case.values[0]["game"] for case in CASES} == {"styrok", "kholiast", "floop", "suits", "dagger"}


@pytest.mark.parametrize("case", CASES)
def test_case_is_reproduced(case):
    state = start(case)
    for step in case["steps"]:
        assert list(state.to_move) == step["to_move"]
        assert sorted(state.legal_moves(step["seat"])) == step["legal"]
        state.play(step["seat"], step["move"])
    assert state.is_over
    assert state.winner == case["winner"]
    assert list(state.payoffs) == case["payoffs"]
    assert list(state.outcomes) == case["chance"]
    if "scores" in case:
        assert [seat["score"] for seat in state.view(None).to_dict()["table"]["seats"]] == case["scores"]


@pytest.mark.parametrize("case", CASES)
def test_case_is_sampled_and_recorded(case):
    """The cases reach rare rules that random play seldom does."""
    state = start(case)
    for step in case["steps"]:
        state.play(step["seat"], step["move"])
    assert alehouse.parse_record(state.record().dumps()) == state.record()
    for seat in [None, *range(case["players"])]:
        view = state.view(seat)
        assert view.sample(1).record().replay().view(seat).to_dict() == view.to_dict()
