import pytest
from playwright.sync_api import expect


def set_mode(table, *labels):
    table.choose("Mode…")
    for label in labels:
        table.page.get_by_role("radio", name=label).check()
    table.page.locator("#mode").get_by_role("button", name="Play").click()


def layout_of(server):
    return server.query("SELECT layout FROM mines_storedgame ORDER BY id")[-1][0].split()


def test_an_opening_on_ranked_beginner_then_the_daily_board_twice(sit):
    table = sit()
    page = table.page
    table.choose("Ranked Beginner")
    expect(page.get_by_role("gridcell")).to_have_count(64)
    set_mode(table, "Guaranteed opening")
    expect(page.locator("#size")).to_have_text("8×8, 10 mines Guaranteed opening")
    table.cell(4, 4).click()
    expect(table.cell(4, 4)).to_have_attribute("data-shows", "0")

    table.choose("Daily board")
    expect(page.locator(".cell.start")).to_be_focused()
    expect(page.locator("#marks")).to_be_hidden()
    first = layout_of(table.server)
    page.keyboard.press("Enter")
    expect(page.locator(".cell.start")).to_have_attribute("data-shows", "0")
    page.keyboard.press("F2")
    expect(page.locator("#size")).to_contain_text("Guaranteed opening")
    table.choose("Daily board")
    expect(page.locator("#marks")).to_contain_text("Replayed")
    assert layout_of(table.server) == first


def test_a_loss_outlives_a_reload_and_is_undone_played_again_and_shared(sit, audit):
    table = sit(permissions=["clipboard-read", "clipboard-write"]).rig()
    page = table.page
    table.cell(0, 1).click()
    table.cell(0, 0).click()
    table.shows("!1.. .... ...*")
    page.reload()
    page.get_by_role("button", name="Go on from before that click").click()
    table.shows(".1.. .... ....")
    table.cell(0, 3).click()
    table.cell(2, 0).click()
    expect(page.locator("#verdict")).to_contain_text("Cleared in")
    expect(page.locator("#marks")).to_contain_text("Undone")
    expect(page.get_by_role("dialog")).to_have_count(0)
    stored = table.server.query("SELECT state, ranked FROM mines_storedgame ORDER BY id")
    assert stored == [("lost", 0), ("won", 0)]

    page.locator("#show-id").click()
    page.get_by_role("button", name="Copy the ID").click()
    expect(page.get_by_role("dialog")).to_contain_text("copied")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play this board again").click()
    expect(page.locator("#marks")).to_contain_text("Replayed")
    table.cell(0, 0).click()
    expect(page.locator(".toast")).to_contain_text("Start at the ringed cell: row 1, column 2")
    page.locator(".cell.start").click()
    table.shows(".1.. .... ....")

    table.choose("Play a game ID…")
    page.keyboard.type("hello\n")
    expect(page.locator("#paste-id [role=alert]")).to_contain_text("not a game ID")
    audit(page)
    page.get_by_label("Paste the ID").fill(page.evaluate("navigator.clipboard.readText()"))
    page.keyboard.press("Enter")
    table.shows(".... .... ....")
    expect(table.cell(0, 1)).to_be_focused()
    assert layout_of(table.server) == ["*...", "....", "...*"]


@pytest.mark.slow
def test_no_guess_shows_progress_lets_classic_go_first_and_says_what_is_hopeless(sit, server):
    table = sit()
    page = table.page
    page.route("**/deal/", lambda route: route.fulfill(status=202, json={"engineBusy": True}))
    set_mode(table, "No guessing", "Tricky")
    expect(page.locator(".cell.start")).to_be_visible(timeout=60_000)
    # As a game is left when the engine is too busy to deal its board.
    server.query("UPDATE mines_storedgame SET layout = '', start_row = NULL, start_column = NULL")
    page.reload()
    expect(page.locator("#dealing").get_by_role("progressbar")).to_be_visible()
    set_mode(table, "Classic")
    expect(page.locator("#dealing")).to_be_hidden()
    table.cell(0, 0).click()
    expect(table.cell(0, 0)).not_to_have_attribute("data-shows", ".")

    page.unroute("**/deal/")
    set_mode(table, "No guessing")
    expect(page.locator(".cell.start")).to_be_visible(timeout=60_000)
    expect(page.locator("#size")).to_contain_text("No guessing: Tricky")
    expect(page.locator("#verdict")).to_contain_text("row 4, column 4")
    page.locator(".cell.start").click()
    expect(table.cell(3, 3)).to_have_attribute("data-shows", "0")
    table.custom(9, 9, 75)
    expect(page.locator("#custom [role=alert]")).to_contain_text("room for 72 mines, not 75")
