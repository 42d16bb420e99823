import pytest
from playwright.sync_api import expect

START, OPENED, FLAGGED, LOST = "... ... ...", "... 121 000", "..F 121 000", "!.F 121 000"


@pytest.fixture
def table(sit, server):
    """At the review of a game that opened 1-2-1, flagged one mine and clicked the other."""
    table = sit()
    page, send = table.page, "async (to) => (await import('/static/shared/api.js')).post(...to)"
    key = page.evaluate(send, ["/mines/games/", {"width": 3, "height": 3, "mines": 2}])["key"]
    server.query("UPDATE mines_storedgame SET layout = ?, hinted = 1", "*.*\n...\n...")
    made = [("open", 2, 0, 0), ("flag", 0, 2, 200), ("open", 0, 0, 600)]
    moves = [dict(zip(("action", "row", "column", "ms"), move, strict=True)) for move in made]
    page.evaluate(send, [f"/mines/games/{key}/moves/", {"after": 0, "moves": moves}])
    page.goto(f"/mines/games/{key}/review/")
    expect(page.get_by_text("Lost by a mistake")).to_be_visible(timeout=600_000)
    return table


def test_a_review_is_stepped_played_and_explained(table, audit):
    page = table.page
    expect(page.get_by_text("Hints were used")).to_be_visible()
    for key, board in [
        ("ArrowLeft", FLAGGED),
        ("Home", START),
        ("ArrowRight", OPENED),
        (" ", LOST),
    ]:
        page.keyboard.press(key)
        table.shows(board)
    page.get_by_role("slider").fill("1")
    table.shows(OPENED)
    page.keyboard.press("g")
    expect(page.locator("#move")).to_contain_text("Certain mine")
    expect(page.locator("#chart .dot.bad")).to_have_count(1)
    table.cell(0, 2).click()
    expect(page.locator("#move")).to_contain_text("Flag set")

    page.get_by_role("radio", name="Pauses").check()
    page.get_by_role("button", name="Safe: row 1, column 2").click()
    table.shows(FLAGGED)
    expect(table.cell(0, 1)).to_have_attribute("data-mark", "open")
    page.keyboard.press("o")
    expect(table.cell(0, 0)).to_have_attribute("data-odds", "100")
    audit(page, "mines:review")

    page.keyboard.press("p")
    expect(page.get_by_role("radio", name="Speed")).to_be_checked()
    expect(page.locator("#trail .earlier")).to_have_attribute("d", "M0.5 2.5L2.5 0.5L0.5 0.5")
    page.get_by_role("button", name="1-2-1 overlooked").click()
    expect(page.locator(".cell[data-mark=numbers]")).to_have_count(3)
    page.get_by_role("radio", name="Flags").check()
    page.get_by_role("button", name="No chord used this flag").click()
    table.shows(OPENED)
    expect(table.cell(0, 2)).to_have_attribute("data-mark", "chosen")
    audit(page)

    page.get_by_role("button", name="Play this board again").click()
    page.wait_for_url("**/mines/")
    assert table.server.query("SELECT count(*) FROM mines_storedgame WHERE replayed") == [(1,)]


def test_a_mistake_is_practised_until_it_is_solved(table, audit):
    page = table.page
    page.get_by_role("link", name="Practise my mistakes").click()
    expect(page.get_by_text("0 of 1 solved")).to_be_visible()
    table.shows(FLAGGED)
    table.cell(0, 0).click()
    expect(page.get_by_text("That cell is not safe")).to_be_visible()
    audit(page, "mines:puzzles")
    page.keyboard.press("Enter")
    expect(table.cell(0, 0)).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Yes, that cell is safe")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Every puzzle is solved")).to_be_visible()
    table.server.query("DELETE FROM mines_puzzle")
    page.reload()
    expect(page.get_by_text("No mistakes to practise")).to_be_visible()
