from playwright.sync_api import expect


def test_a_newcomer_is_led_through_the_first_lesson(sit, audit):
    table = sit(viewport={"width": 1280, "height": 620})
    page = table.page
    expect(page.locator(".offer")).to_be_in_viewport(ratio=1)
    expect(table.cell(8, 8)).to_be_in_viewport(ratio=0.98)
    page.get_by_role("link", name="Learn in five minutes").click()
    expect(page.locator("#pointed")).to_have_text("Safe to open. Row 5, column 2: closed")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Go on").dblclick()
    expect(page.locator("#step")).to_have_text("Step 2 of 2")
    table.cell(0, 1).click()
    expect(page.locator("#words")).to_have_text("That one touches 1 mine. Try another.")
    audit(page, "mines:learn")
    table.cell(1, 5).click()
    expect(page.get_by_role("link", name="Done: What a number means")).to_be_visible()
    page.goto("/mines/learn/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Find a safe cell")
