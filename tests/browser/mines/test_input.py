from random import Random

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


def test_a_press_ends_cleanly_however_it_is_left(sit):
    table = sit().rig()
    page, mouse = table.page, table.page.mouse
    for button in ("left", "middle"):
        mouse.move(*table.centre(1, 1))
        mouse.down(button=button)
        expect(page.locator(".pressed")).to_have_count(1 if button == "left" else 9)
        page.evaluate("dispatchEvent(new Event('blur'))")
        expect(page.locator(".pressed")).to_have_count(0)
        mouse.up(button=button)

    # The browser's menu stays shut when the right button comes up off the field.
    menu_opens = """() => document.body.dispatchEvent(
        new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
    table.cell(0, 0).dispatch_event("mousedown", {"button": 2, "buttons": 2})
    assert [page.evaluate(menu_opens), page.evaluate(menu_opens)] == [False, True]

    # A thumb button does not end a press.
    mouse.down()
    table.cell(1, 2).dispatch_event("mouseup", {"button": 3, "buttons": 1})
    mouse.up()
    table.shows("F... .1.. ....")
    assert table.stored_moves() == [("flag", 0, 0), ("open", 1, 1)]


def test_question_marks_and_chording_by_left_click_are_remembered_switches(sit, audit):
    table = sit().rig()
    page = table.page
    for board in ("F... .... ....", ".... .... ...."):
        table.cell(0, 0).click(button="right")
        table.shows(board)
    page.get_by_role("button", name="Play settings").click()
    for label in ("Question marks", "Left click opens around a number"):
        with page.expect_response("**/settings/"):
            page.get_by_label(label).click()
    audit(page)
    page.reload()

    for shown in "F?.F":
        table.cell(0, 0).click(button="right")
        table.shows(f"{shown}... .... ....")
    table.cell(1, 1).click(click_count=2)
    table.cell(2, 0).click(button="right", click_count=2)
    table.shows("F... .1.. ?...")
    expect(table.cell(2, 0)).to_have_accessible_name("Row 3, column 1: question mark")
    expect(page.get_by_role("img", name="Mines left: 1")).to_be_visible()
    table.cell(1, 1).click(modifiers=["Shift"])
    table.shows("F100 1111 001F")


def test_a_burst_of_clicks_is_played_in_order_while_an_answer_is_held_up(sit):
    table = sit().rig()
    page, rng = table.page, Random(1)
    buttons = {(0, 1): "left", (2, 3): "right", (2, 2): "right", (2, 0): "middle"}
    centres = {place: table.centre(*place) for place in buttons}
    places = rng.choices(list(buttons), k=80)
    held = []
    page.route("**/moves/", lambda route: held.append(route), times=1)
    for number, place in enumerate(places):
        page.mouse.click(*centres[place], button=buttons[place])
        if number == 40:
            held.pop().continue_()
    table.cell(1, 0).click()
    expect(table.cell(1, 0)).to_have_text("1")
    actions = {"left": "open", "right": "flag", "middle": "chord"}
    assert table.stored_moves()[:-1] == [(actions[buttons[place]], *place) for place in places]


def test_keys_move_about_and_read_the_board_aloud(sit):
    table = sit().rig()
    page = table.page
    table.cell(0, 3).click()
    table.shows(".100 .111 ....")
    for key, place in {
        "Shift+ArrowLeft": (0, 0),
        "Control+End": (2, 3),
        "PageUp": (0, 3),
        "Control+Home": (0, 0),
        "PageDown": (2, 0),
        "ArrowRight": (2, 1),
        "Shift+ArrowUp": (0, 1),
    }.items():
        page.keyboard.press(key)
        expect(table.cell(*place)).to_be_focused()
    for key, words in {
        "a": "Above: edge, edge, edge. Beside: closed, 0. Below: closed, 1, 1.",
        "s": "Mines left: 2. Seconds played:",
        "Enter": "No cell changed. Row 1, column 2: 1 mine nearby",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("#commentary")).to_contain_text(words)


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

    def hold(place, board):
        point = dict(zip("xy", table.centre(*place), strict=True))
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        table.shows(board)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    hold((0, 0), "F... .... ....")
    table.cell(1, 1).tap()
    table.shows("F... .1.. ....")
    page.get_by_role("button", name="Flag", exact=True).tap()
    table.cell(2, 3).tap()
    hold((1, 0), "F... 11.. ...F")
    table.cell(1, 1).tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    flags, taps = [("flag", 0, 0), ("flag", 2, 3)], [("open", 1, 1), ("open", 1, 0)]
    assert table.stored_moves() == [flags[0], taps[0], flags[1], taps[1], taps[0]]
