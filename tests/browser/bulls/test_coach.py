from playwright.sync_api import expect

COMPILING = 180_000


def test_aids_hints_pencil_marks_and_the_review(page, server, audit):
    def guess(*codes):
        for code in codes:
            page.get_by_role("textbox").fill(code)
            page.keyboard.press("Enter")
            expect(page.locator("#turns li", has_text=code).locator(".reply")).to_be_visible()

    page.goto("/bulls/")
    server.query("update bulls_match set secret = '1295'")
    guess("1234", "5678")
    page.locator("#pencil summary").click()
    page.get_by_role("button", name="0 in place 1: unmarked").focus()
    page.keyboard.press("ArrowDown")
    with page.expect_response("**/pencil/"):
        page.keyboard.press("Enter")
    page.reload()
    page.locator("#pencil summary").click()
    expect(page.get_by_role("button", name="0 in place 2: crossed out")).to_be_visible()

    page.locator("#coach summary").click()
    expect(page.locator("#hinted")).to_be_hidden()
    for box in page.locator(".aids input").all():
        box.check()
    expect(page.get_by_text("72 secrets still fit.")).to_be_visible(timeout=COMPILING)
    expect(page.locator("#hinted")).to_be_visible()
    guess("1278")
    expect(page.locator("#aids-shown")).to_contain_text("guess 2, 5678, would have got 2A0B")
    expect(page.get_by_role("cell", name="1: 8 of 8")).to_be_visible()
    page.get_by_role("button", name="Hint:").click()
    expect(page.locator("#hints")).to_contain_text("Place 1 must be 1.")
    page.get_by_role("button", name="Show the best guess").click()
    page.get_by_role("button", name="Type it in").click(timeout=COMPILING)
    expect(page.get_by_role("textbox")).to_have_value(page.locator(".advised").inner_text())
    audit(page, "bulls:page")

    guess("1250", "1259", "1295")
    expect(page.get_by_role("link", name="Review this game")).to_be_visible()
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".aids input:checked")).to_have_count(0)
    page.get_by_role("link", name="Review the last game").click()
    losses = ["0.0", "0.1", "0.3", "0.0", "0.5", "0.0"]
    expect(page.locator(".loss")).to_have_text(losses, timeout=COMPILING)
    expect(page.get_by_text("Played with hints")).to_be_visible()
    expect(page.locator(".key-move")).to_contain_text("One to learn from: guess 5")
    expect(page.get_by_text("Guesses lost").first).to_be_hidden()
    page.get_by_text("Details").click()
    page.get_by_text("Secrets for each reply").first.click()
    audit(page, "bulls:review")
