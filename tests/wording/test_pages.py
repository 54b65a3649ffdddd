"""The rules pages. Every figure in a worked example is taken from the engine and looked for in the text."""

import dataclasses
import json

import pytest

import alehouse
from alehouse._core import registry

RULINGS = {"styrok": 9, "kholiast": 9, "floop": 10, "suits": 4, "dagger": 10}


class Example:
    def __init__(self, game):
        self.wording = registry.definition(game).wording
        example = self.wording.page.example
        self.text = " ".join(example.paragraphs)
        record = alehouse.parse_record(example.record)
        self.names = record.players
        self.state = record.replay()
        self.view = self.state.view(0).to_dict()

    def event(self, kind):
        return next(event for event in self.view["events"] if event["type"] == kind)

    def says(self, phrase):
        assert phrase in self.text


@pytest.mark.parametrize("game", RULINGS)
def test_a_page_has_every_part(game):
    page = registry.definition(game).wording.page
    assert page.introduction and len(page.sections) >= 4 and page.credits
    assert "unofficial adaptation" in page.notice
    assert len(page.rulings) == RULINGS[game]
    assert all(ruling.reason.endswith(".") for ruling in page.rulings)
    for grid in filter(None, (section.grid for section in page.sections)):
        assert {len(row) for row in grid.rows} == {len(grid.header)}
    text = json.dumps(dataclasses.asdict(page), ensure_ascii=False)
    assert {char for char in text if ord(char) > 255} <= set("♥♦♣♠")


@pytest.mark.parametrize("game", RULINGS)
def test_an_example_names_only_cards_of_its_game(game):
    example = Example(game)
    definition = registry.definition(game)
    named = {card for card in definition.cards if f" {example.wording.card(card)}" in example.text}
    assert len(named) >= 5
    assert named <= set(example.state.outcomes)


def test_the_floop_example():
    example = Example("floop")
    end = example.event("round_end")
    for column in end["columns"]:
        owner = column["owner"]
        example.says(f"{column['suit']} {column['totals'][owner]} to {column['totals'][1 - owner]}")
    owners = [column["owner"] for column in end["columns"]]
    example.says(
        f"{example.names[end['winner']]} wins the round by {owners.count(0)} columns to {owners.count(1)}"
    )
    example.says(f"keeping {example.event('surrender')['kept']} cards")
    example.says(f"next round with {example.view['table']['seats'][1]['cards']} cards")


def test_the_kholiast_example():
    example = Example("kholiast")
    roll, score = example.event("roll"), example.event("score")
    example.says("Ilse rolls {} and {}, so the Favor is {}".format(*roll["dice"], roll["favor"]))
    example.says(
        f"Oren scores {score['points'][1]}. Ilse scores {score['points'][0]}, and {score['bonus']} more"
    )
    example.says(f"her {example.wording.card(score['bonus_card'])} is the highest")
    example.says(f"{score['standing'][0]} in all")


def test_the_styrok_example():
    example = Example("styrok")
    duel = example.event("duel")
    for pairing in duel["pairings"]:
        cards = [example.wording.card(card["card"]) for card in pairing["cards"]]
        example.says(f"{cards[pairing['winner']]} beats {cards[1 - pairing['winner']]} by {pairing['by']}")
    example.says(
        "{} wins the duel by {} pairings to {}".format(example.names[example.state.winner], *duel["wins"])
    )


def test_the_suits_example():
    example = Example("suits")
    for hand in example.event("showdown")["hands"]:
        example.says(f"{example.names[hand['seat']]} scores {hand['score']} in {hand['suit'].title()}")
    example.says(f"Ilse takes the pot of {example.event('end')['pot']}, a gain of {example.state.payoffs[0]}")


def test_the_dagger_example():
    example = Example("dagger")
    example.says(f"scores {example.view['table']['score']} in Sun")
    example.says(f"He draws {example.wording.cards(example.event('death')['cards'])}, and is out")
    example.says(f"Ilse takes the pot of {example.event('end')['pot']}, a gain of {example.state.payoffs[0]}")


@pytest.mark.parametrize("game", ["suits", "dagger"])
def test_the_table_of_points_is_the_engines(game):
    example = Example(game)
    grid = example.wording.page.sections[1].grid
    printed = {
        rank.lower(): int(points) for rank, points in zip(grid.header[1:], grid.rows[0][1:], strict=True)
    }
    assert printed == example.view["table"]["points"]
