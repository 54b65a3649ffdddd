import pytest
from playwright.sync_api import expect

from tests.browser.playing import make_a_move, play_to_the_end
from tests.browser.tavern import start_solo
from tests.plugins.files import EVEN_FAVOR, KUHN, edited
from tests.web.server import Server

OWN_TABLE = """import { h } from "/static/tables/kit.js";
export default ({ table }) => h("p", {}, `Own table, pot ${table.pot}`);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    (folder / "own.js").write_text(OWN_TABLE)
    own = edited(folder, ("most_moves = 3", 'browser_table = "own.js"'), name="own")
    with Server(folder / "tavern.db", *(f"--game={file}" for file in (KUHN, EVEN_FAVOR, own))) as running:
        yield running


def test_a_plug_in_is_played_on_the_plain_table_a_variant_on_its_games_and_another_on_its_own(visit):
    page = visit(None)
    start_solo(page, "kuhn")
    assert play_to_the_end(page) > 0
    start_solo(page, "even-favor")
    make_a_move(page)
    expect(page.locator(".tbl")).to_contain_text("Favor")
    start_solo(page, "own", stake=3)
    expect(page.locator(".tbl")).to_contain_text("Own table, pot 6")
    assert page.request.get("/api/games-table/kuhn.js").status == 404
