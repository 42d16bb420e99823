"""Quick fingers and old pages."""

from playwright.sync_api import expect


def test_a_refusal_and_a_note_last_long_enough_to_read_and_pegs_are_legible(new_page, server):
    page = new_page(viewport={"width": 375, "height": 720})
    page.clock.install()
    page.goto("/bulls/")
    server.query("UPDATE bulls_match SET secret = '1295'")
    page.keyboard.type("1123\n")
    expect(page.get_by_role("textbox")).to_have_value("1123")
    page.keyboard.type("5678\n")
    assert page.locator("#refusal").inner_text().startswith("1123: ")
    page.keyboard.type("1295\n")
    expect(page.locator("#again")).to_be_visible()

    other = page.context.new_page()
    other.goto("/bulls/")
    server.query(
        "UPDATE bulls_match SET length = 6, pegs = 1, secret = '012345' WHERE outcome = ''"
    )
    other.reload()
    other.keyboard.type("234567\n")
    expect(other.locator("#turns .reply")).to_have_text("0A4B")
    page.locator(".variants > summary").click()
    page.get_by_role("button", name="Three digits").click()
    expect(page.locator("#note")).to_contain_text("You still have this game in progress")
    expect(page.locator("#turns .symbol").last).to_have_css("font-size", "12px")
    assert page.locator("#turns .code").evaluate("(code) => code.scrollWidth <= code.clientWidth")


def test_a_double_click_gives_the_frog_one_reply_and_no_error(page):
    thought = {"guess": "0123", "words": "", "remaining": 9, "suspects": []}
    page.route("**/think/", lambda route: route.fulfill(json=thought))
    page.goto("/bulls/frog/")
    expect(page.locator("#speech")).to_have_text("Is it 0123?")
    page.keyboard.type("02")
    give = page.get_by_role("button", name="Give this reply")
    give.click()
    expect(page.locator("#replies li")).to_have_count(1)
    expect(page.locator("#speech")).to_have_text("Is it 0123?")
    page.evaluate("addEventListener('submit', () => (window.sent = true))")
    give.dispatch_event("click", {"detail": 2})
    assert not page.evaluate("window.sent")
