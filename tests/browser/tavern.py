"""Short cuts to a table, and the steps that tests share."""

from playwright.sync_api import expect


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
