from playwright.sync_api import expect


def test_the_mouse_behaves_as_in_the_classic(sit):
    table = sit().rig()
    page, mouse = table.page, table.page.mouse
    pressed = page.locator(".pressed")

    mouse.move(*table.centre(0, 0))
    mouse.down()
    expect(pressed).to_have_count(1)
    expect(page.locator(".smiley .tense")).to_be_visible()
    mouse.move(5, 400)
    expect(pressed).to_have_count(0)
    mouse.up()

    mouse.move(*table.centre(0, 0))
    mouse.down()
    mouse.move(*table.centre(1, 1))
    mouse.up()
    table.shows(".... .1.. ....")

    for first, second in (("left", "right"), ("right", "left")):
        mouse.down()
        mouse.down(button="right")
        expect(pressed).to_have_count(9)
        mouse.up(button=first)
        expect(pressed).to_have_count(0)
        mouse.up(button=second)

    mouse.move(*table.centre(0, 0))
    mouse.down(button="right")
    table.shows("F... .1.. ....")
    mouse.up(button="right")
    table.cell(1, 1).click(button="middle")
    table.shows("F100 1111 001F")
    chord = ("chord", 1, 1)
    assert table.stored_moves() == [("open", 1, 1), chord, chord, ("flag", 0, 0), chord]


def test_a_game_is_won_by_keyboard(sit):
    table = sit().rig()
    page = table.page
    page.get_by_role("button", name="New game").focus()
    for key in ("Tab", "ArrowUp", "f", "End", "Enter"):
        page.keyboard.press(key)
    table.shows("F100 .111 ....")
    expect(page.locator("#commentary")).to_have_text("6 cells opened. Row 1, column 4: empty")
    expect(page.locator(".cell[tabindex='0']")).to_be_focused()
    for key in ("Home", "ArrowDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_label("Your name")).to_be_focused()


def test_a_click_from_a_screen_reader_opens_a_cell_even_after_a_right_click(sit):
    table = sit().rig()
    table.cell(0, 0).click(button="right")
    table.cell(0, 1).evaluate("(cell) => cell.click()")
    table.shows("F1.. .... ....")


def test_a_game_is_won_by_touch(sit):
    table = sit(has_touch=True, is_mobile=True, viewport={"width": 375, "height": 720}).rig()
    page = table.page
    finger = page.context.new_cdp_session(page)
    x, y = table.centre(0, 0)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    table.shows("F... .... ....")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.cell(1, 1).tap()
    table.shows("F... .1.. ....")
    page.get_by_role("button", name="Flag", exact=True).tap()
    table.cell(2, 3).tap()
    table.cell(1, 1).tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert table.stored_moves() == [("flag", 0, 0), ("open", 1, 1), ("flag", 2, 3), ("open", 1, 1)]
