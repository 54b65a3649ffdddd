"""Short cuts to a table, and the steps that tests share."""

from playwright.sync_api import expect

from tests.web.client import Guest


def _enter(page, path, body, origin=""):
    answer = page.request.post(origin + path, data=body)
    assert answer.ok, answer.text()
    opened = answer.json()
    page.goto(f"{origin}{opened['url']}#token={opened['token']}")
    return opened


def start_solo(page, game, *, speed="instant", origin="", **setup):
    """`setup` may hold players, stake, rules, name and skill."""
    page.add_init_script(f"localStorage['alehouse:speed'] ??= '\"{speed}\"'")
    opened = _enter(page, "/api/solo", {"game": game, **setup}, origin)
    expect(page.locator(".tbl")).to_be_visible()
    return opened


def host_table(page, game, *, bots=0, origin="", **setup):
    """Opens a gathering as Ilse, and returns its link."""
    body = {"name": "Ilse", "setup": {"game": game, "stake": 5, **setup}, "bots": [{}] * bots}
    _enter(page, "/api/gatherings", body, origin)
    return page.get_by_label("The link", exact=True).input_value()


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def dialog(page):
    return page.get_by_role("dialog").last


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(dialog(page), "Join")
    expect(page.get_by_role("dialog")).to_have_count(0)
    return page


def watch(page):
    press(page, "Just watch")
    return page


def hasten_bots(host):
    press(host, "Host")
    host.get_by_label("Bot speed").select_option("instant")
    press(host, "Close")


def person(page, name):
    """Their row under People."""
    page.get_by_role("tab", name="People").click()
    return page.locator(".people li").filter(has=page.get_by_text(name, exact=True))


def choose_for(host, name, choice):
    press(person(host, name), f"Options for {name}")
    press(dialog(host), choice)


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")


def guest_by_socket(link, name):
    """A member who needs no browser."""
    address, _, invite = link.partition("#invite=")
    origin, _, gathering = address.partition("/g/")
    guest = Guest(origin, f"/api/gatherings/{gathering}", invite=invite)
    guest.token = guest.ask("join", name=name)["token"]
    return guest


def your_turn(page):
    expect(page.locator('.prompt-bar[data-mood="yours"]')).to_be_visible()
    return page


def hand(page):
    return page.locator(".tbl-hand [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def log(page):
    return page.locator(".log li")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()
