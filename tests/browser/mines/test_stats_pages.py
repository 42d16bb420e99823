from playwright.sync_api import expect


def test_a_win_and_a_loss_reach_the_statistics_and_the_history(sit, audit):
    table = sit().rig()
    page = table.page
    table.cell(0, 3).click()
    table.cell(2, 0).click()
    expect(page.locator("#win-bbbv")).to_have_text("2")
    expect(page.locator("#win-efficiency")).to_have_text("100%")
    expect(page.get_by_role("dialog").get_by_role("link", name="Review")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("F2")
    table.shows(".... .... ....")
    table.server.query(
        "UPDATE mines_storedgame SET layout = (SELECT max(layout) FROM mines_storedgame)"
    )
    table.cell(0, 3).click()
    table.cell(2, 3).click()
    expect(table.cell(2, 3)).to_have_attribute("data-shows", "!")
    expect(page.locator("#ending")).to_contain_text("3BV 1/2 at")

    page.get_by_role("link", name="My games").click()
    expect(page.locator("#losses dd")).to_have_text(["0", "1"], timeout=300_000)
    expect(page.locator("#pending")).to_have_count(0)
    audit(page, "mines:statistics")

    page.get_by_role("link", name="2 finished games").click()
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Outcome").select_option("Losses")
    expect(page.locator("tbody .badge")).to_have_text(["Mistake"])
    audit(page, "mines:history")
    laptop = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator(".games").evaluate("card => card.scrollWidth <= card.clientWidth")
    page.set_viewport_size(laptop)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert len(download.value.path().read_text("utf-8").splitlines()) == 2


def test_a_filter_chosen_before_the_script_arrives_is_applied(sit):
    table = sit().rig()
    page = table.page
    table.cell(0, 3).click()
    table.cell(2, 0).click()
    expect(page.get_by_role("dialog")).to_be_visible()

    held = []
    page.route("**/statistics.js", lambda route: held.append(route))
    with page.expect_request("**/statistics.js"):
        page.goto("/mines/history/", wait_until="commit")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.wait_for_selector("select:has(option:text-is('Losses'))").select_option(label="Losses")
    held[0].continue_()
    expect(page.locator("tbody tr")).to_have_count(0)
