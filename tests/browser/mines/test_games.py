import re

from playwright.sync_api import expect


def test_a_beginner_game_is_won_signed_and_cleared_from_the_records(sit, server, audit):
    table = sit()
    page = table.page
    expect(page.get_by_role("grid").get_by_role("gridcell", name="closed")).to_have_count(81)
    table.cell(4, 4).click()
    expect(table.cell(4, 4)).not_to_have_attribute("data-shows", ".")
    [(layout, board)] = server.query("SELECT layout, board FROM mines_storedgame")
    (left, top), (right, _) = table.centre(0, 0), table.centre(0, 1)
    while safe := [i for i, shown in enumerate(board) if shown == layout[i] == "."]:
        row, column = divmod(safe[0], 10)  # Nine cells and a line break.
        with page.expect_response("**/moves/"):
            page.mouse.click(left + column * (right - left), top + row * (right - left))
        [(board,)] = server.query("SELECT board FROM mines_storedgame")
    expect(page.get_by_role("dialog")).to_contain_text("1 of 1")
    expect(page.locator("[data-shows=F]")).to_have_count(10)
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator(".smiley .won")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.locator(".menu > summary").click()
    page.locator(".menu").get_by_role("link", name="Records").click()
    expect(page.get_by_role("table", name="Beginner")).to_contain_text("Ada")
    audit(page, "mines:statistics")
    page.get_by_role("button", name="Clear records").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Clear records").click()
    expect(page.locator("#records")).to_contain_text("Win a game")


def test_a_loss_shows_the_mines_and_a_click_straight_after_f2_counts(sit, audit):
    table = sit().rig()
    page = table.page
    table.cell(0, 1).click()
    table.cell(2, 0).click(button="right")
    expect(page.get_by_role("img", name="Mines left: 1")).to_be_visible()
    table.cell(0, 0).click()
    table.shows("!1.. .... x..*")
    expect(table.cell(0, 0)).to_have_accessible_name("Row 1, column 1: exploded mine")
    expect(page.locator(".smiley .lost")).to_be_visible()
    audit(page)

    # In one task, so that the new game cannot have arrived before the flag is placed.
    table.cell(1, 1).evaluate(
        """(cell) => ["F2", "f"].forEach((key) =>
            cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    table.shows(".... .F.. ....")


def test_a_game_and_its_timer_outlive_a_reload_and_the_server(sit, server):
    table = sit()
    page = table.page
    page.clock.install()
    table.rig().cell(0, 3).click()
    table.shows(".100 .111 ....")
    page.clock.run_for(100_000)
    page.reload()
    table.shows(".100 .111 ....")
    expect(page.locator("#timer")).to_have_accessible_name(re.compile(r": 1\d\d$"))

    server.stop()
    table.cell(0, 0).click(button="right")
    expect(page.locator("#trouble")).to_contain_text("not answering")
    server.start()
    table.shows("F100 .111 ....")
    expect(page.locator("#trouble")).to_be_hidden()
    table.cell(2, 0).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    assert server.query("SELECT ranked, ms >= 100000 FROM mines_storedgame") == [(1, 1)]


def test_no_move_is_lost_or_doubled_by_a_lost_answer_a_reload_or_a_second_tab(sit):
    table = sit().rig()
    page = table.page
    page.route("**/moves/", lambda route: (route.fetch(), route.abort()), times=1)
    table.cell(0, 0).click(button="right")
    table.shows("F... .... ....")

    page.route("**/moves/", lambda route: None, times=1)
    table.cell(0, 1).click()
    table.cell(1, 0).click()
    page.reload()
    table.shows("F1.. 1... ....")

    other = sit()
    other.cell(1, 1).click()
    other.shows("F1.. 11.. ....")
    table.cell(2, 3).click()
    expect(page.locator(".toast")).to_contain_text("another tab")
    table.shows("F1.. 11.. ....")
    assert len(table.stored_moves()) == 4


def test_levels_fit_the_window_or_scroll_in_their_frame_and_are_remembered(sit):
    table = sit()
    page = table.page
    spill = """(selector) => { const node = document.querySelector(selector);
        return [node.scrollWidth > node.clientWidth, node.scrollHeight > node.clientHeight] }"""
    table.choose("Expert")
    expect(page.locator(".cell")).to_have_count(480)
    page.reload()
    expect(page.locator(".cell")).to_have_count(480)
    assert page.evaluate(spill, "html") == page.evaluate(spill, ".well") == [False, False]

    table.custom(5, 5, 25)
    expect(page.locator("#custom [role=alert]")).to_contain_text("from 1 to 24, not 25")
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 375, "height": 720})
    table.custom(100, 100, 9999)
    expect(page.locator(".cell")).to_have_count(10_000)
    assert not page.evaluate(spill, "html")[0]
    expect(page.locator(".cabinet")).to_be_in_viewport(ratio=1)
    assert page.evaluate(spill, ".well") == [True, True]


def test_the_menu_stays_on_a_narrow_screen_beside_the_longest_level_name(sit):
    table = sit(viewport={"width": 320, "height": 640})
    table.choose("Intermediate")
    expect(table.page.locator("#level")).to_have_text("Intermediate")
    table.page.locator(".menu > summary").click()
    expect(table.page.locator(".menu > div")).to_be_in_viewport(ratio=1)
