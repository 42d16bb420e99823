import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# The first test to need the engine may have to compile it.
COMPILED = {"timeout": 300_000}


def test_hint_odds_and_the_sentence_after_a_loss(sit, server, audit):
    table = sit()
    page = table.page
    table.custom(3, 3, 2)
    expect(page.get_by_role("gridcell")).to_have_count(9)
    server.query("UPDATE mines_storedgame SET layout = ?", "*.*\n...\n...")
    table.cell(2, 0).click()
    table.cell(0, 1).click(button="right")
    table.shows(".F. 121 000")
    expect(page.locator("#coach-note")).to_contain_text("keeps a game out of the records")

    page.keyboard.press("h")
    expect(page.locator("#hint h2")).to_have_text("Where to look", **COMPILED)
    assert server.query("SELECT hinted FROM mines_storedgame") == [(1,)]
    page.get_by_role("button", name="Show why").click()
    expect(page.locator(".cell[data-mark=numbers]").first).to_be_visible()
    page.get_by_role("button", name="Show the move").click()
    expect(page.locator("#hint .words")).to_contain_text("Your flag there is wrong")
    page.keyboard.press("o")
    expect(table.cell(0, 1)).to_have_attribute("aria-description", "Safe to open, 0% a mine")
    expect(table.cell(0, 0)).to_have_attribute("data-odds", "100")
    audit(page, "mines:game")

    page.get_by_role("button", name="Close the hint").click()
    table.cell(0, 0).click()
    expect(page.locator("#loss .words")).to_contain_text("That cell was certainly a mine.")
    expect(table.cell(0, 0)).to_have_attribute("data-mark", "played")
    review = page.get_by_role("link", name="Review this game").get_attribute("href")
    assert page.request.get(review).ok
    analysis = page.get_by_role("link", name="Analyse that position").get_attribute("href")
    page.keyboard.press("F2")
    table.shows("... ... ...")
    expect(page.locator(".cell[data-mark], .cell[data-odds], #loss a:visible")).to_have_count(0)

    page.goto(analysis)
    table.shows(".F. 121 000")
    expect(page.locator("#best")).to_contain_text("row 1, column 2 is safe")
    table.cell(0, 2).click()
    expect(page.locator("#chosen")).to_contain_text("row 1, column 3")
    audit(page, "mines:analysis")
    page.keyboard.press("8")
    expect(page.locator("#fault")).to_contain_text("The 8 at row 1, column 3")
    page.get_by_label("Position as text").fill("....\n....")
    page.locator("#brushes").get_by_text("1").click()
    table.cell(0, 0).click()
    expect(page.get_by_label("Position as text")).to_have_value("1...\n....")
    expect(table.cell(0, 1)).to_have_attribute("data-odds", "33")


def test_play_goes_on_while_the_engine_is_busy(sit):
    table = sit().rig()
    page = table.page
    table.cell(0, 1).click()
    table.cell(0, 0).click()
    why = page.get_by_role("button", name="Was it bad luck or a mistake?")
    expect(why).to_be_visible()
    page.route("**/loss/", lambda route: route.fulfill(status=202, json={"engineBusy": True}))
    why.click()
    expect(page.get_by_text("The solver is working")).to_be_visible()
    page.keyboard.press("F2")
    table.shows(".... .... ....")
    expect(page.get_by_role("progressbar")).to_have_count(0)
