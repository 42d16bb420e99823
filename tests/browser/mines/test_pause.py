import re

from playwright.sync_api import expect

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def timer(page):
    return int(re.search(r"\d+$", page.locator("#timer").get_attribute("aria-label"))[0])


def test_every_kind_of_pause_hides_the_board_and_counts_in_the_record(sit, server, audit):
    table = sit()
    page = table.page
    page.clock.install()
    table.rig().cell(0, 3).click()
    table.shows(".100 .111 ....")
    grid, resume = page.locator(".board"), page.get_by_role("button", name="Resume the game")

    page.keyboard.press("p")
    expect(grid).to_be_hidden()
    expect(resume).to_be_focused()
    expect(page.locator("#verdict")).to_contain_text("full time, pauses included")
    stood = timer(page)
    page.clock.fast_forward(1_000_000)
    audit(page)
    assert timer(page) == stood
    page.keyboard.press("Enter")
    expect(table.cell(0, 3)).to_be_focused()
    expect(page.locator("#verdict")).to_have_text(re.compile(r"Pauses add 10\d\d seconds"))

    def hide_the_tab():
        page.evaluate(HIDE, True)
        page.evaluate(HIDE, False)

    def sleep():  # The wall clock runs on, and nothing else does.
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 2000)

    for interrupt in (page.locator("#pause").click, hide_the_tab, sleep):
        interrupt()
        expect(grid).to_be_hidden()
        resume.click()
        expect(grid).to_be_visible()
    assert timer(page) < 100

    table.cell(2, 0).click()
    expect(page.locator("#verdict")).to_have_text(re.compile(r"in 30\d\d\.\d+ seconds, pauses"))
    assert server.query("SELECT ranked, ms / 100000 FROM mines_storedgame") == [(1, 30)]
    assert len(table.stored_moves()) == 2


def test_time_away_counts_after_a_reload_and_after_a_closed_tab(sit, server):
    def an_hour_passes():
        server.query("UPDATE mines_storedgame SET started = datetime(started, '-1 hour')")

    table = sit().rig()
    table.cell(0, 3).click()
    table.shows(".100 .111 ....")
    an_hour_passes()
    table.page.reload()
    expect(table.page.locator("#verdict")).to_have_text(re.compile(r"Pauses add 36\d\d seconds"))
    assert timer(table.page) < 100
    table.page.close()
    an_hour_passes()
    table = sit()
    table.cell(2, 0).click()
    expect(table.page.get_by_role("dialog")).to_be_visible()
    assert server.query("SELECT ranked, ms / 100000 FROM mines_storedgame") == [(1, 72)]
