"""A game that belongs to no gathering, on a page of its own."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import make_a_move
from tests.browser.tavern import hand, your_turn
from tests.tournaments.visitors import Visitor


def test_a_tournament_game_is_played_paused_and_taken_up_again(visit, server):
    organiser = Visitor.organise(server.url, clock=600)
    player = organiser.invite("Ilse")
    organiser.ask("add_bots", count=1)
    organiser.ask("start")
    game = player.until_match("playing")["game"]

    page = visit(f"/game/{game}#token={player.token}", phone=True)
    expect(page.locator(".side-foot")).to_contain_text("The deal's hash is")
    cards = hand(your_turn(page))
    assert_accessible(page)
    organiser.ask("pause")
    expect(page.locator(".prompt")).to_have_text("The game is paused.")
    expect(page.locator(".tbl .is-playable")).to_have_count(0)
    assert "Your turn" not in page.title()

    organiser.ask("pause", on=False)
    page.reload()
    assert hand(your_turn(page)) == cards
    make_a_move(page)
    expect(page.locator(f'.tbl-hand [data-card="{cards[0]}"]')).to_have_count(0)
    organiser.close()
    player.close()
