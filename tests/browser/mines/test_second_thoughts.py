"""What is refused, cancelled or taken back costs nothing. The coach's answers are stand-ins."""

from playwright.sync_api import expect


def test_a_game_on_a_phone_outlasts_a_pause_a_refusal_and_a_lifted_flag(sit, server):
    table = sit(viewport={"width": 375, "height": 720}).rig()
    page, hints = table.page, []

    def hint(route):
        hints.append("Take it off." if not hints else "Open it.")
        route.fulfill(json={"steps": [{"words": hints[-1], "marks": {"open": [[1, 1]]}}]})

    page.route("**/hint/", hint)
    table.choose("Mode…")
    page.get_by_role("radio", name="No guessing").check()
    page.keyboard.press("Escape")
    expect(page.locator("[name=mode][value=classic]")).to_be_checked()

    table.cell(0, 1).click()
    table.cell(1, 1).click(button="right")
    table.shows(".1.. .F.. ....")
    server.query("UPDATE mines_storedgame SET paused_ms = 500000")
    page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())")
    page.reload()
    table.shows(".1.. .F.. ....")
    for key in "phop":
        page.keyboard.press(key)
    expect(page.locator("#odds")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#hint")).to_be_hidden()

    page.route("**/games/", lambda route: route.fulfill(status=400, json={"error": "No room."}))
    page.keyboard.press("F2")
    expect(page.locator(".toast")).to_have_text("No room.")
    assert int(page.locator("#timer").get_attribute("aria-label").split()[-1]) >= 500

    page.keyboard.press("h")
    expect(page.locator("#hint .words")).to_have_text("Take it off.")
    table.cell(1, 1).click(button="right")
    expect(page.locator("#hint .words")).to_have_text("Open it.")

    loss = {"words": "A long proof. " * 20, "marks": {}, "review": "/", "analysis": "/"}
    page.route("**/loss/", lambda route: route.fulfill(json=loss))
    table.cell(0, 0).click()
    expect(page.locator("#loss")).to_contain_text("A long proof.")
    coach, tabs = (page.locator(part).bounding_box() for part in ("#loss", "main > nav"))
    assert coach["y"] + coach["height"] <= tabs["y"]


def test_the_analysis_board_spoils_nothing_that_is_typed(page):
    page.route("**/study/", lambda route: route.fulfill(status=400, json={"error": "Unread."}))
    page.goto("/mines/analysis/")
    page.get_by_label("Width").select_text()
    for key in ("3", "0", "Tab", "1", "6", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell")).to_have_count(480)
    text = page.get_by_label("Position as text")
    text.fill("12.\n.x.")
    page.locator("#brushes").get_by_text("1").click()
    page.get_by_role("gridcell").first.click()
    expect(page.locator(".toast")).to_contain_text("Mend the text")
    expect(text).to_have_value("12.\n.x.")
