import pytest
from playwright.sync_api import expect


def side(table):
    return table.cell(0, 0).bounding_box()["width"]


def test_cells_keep_to_whole_device_pixels_and_to_a_chosen_size(sit):
    table = sit()
    page = table.page
    page.get_by_role("button", name="Play settings").click()
    with page.expect_response("**/settings/"):
        page.get_by_label("Cell size").select_option("28")
    page.keyboard.press("Escape")
    assert side(table) == 28
    screen = page.context.new_cdp_session(page)
    for scale, dots in ((1.1, 31), (1.33, 37), (2, 56)):
        metrics = {"width": 1440, "height": 900, "deviceScaleFactor": scale, "mobile": False}
        screen.send("Emulation.setDeviceMetricsOverride", metrics)
        # An emulated scale reaches media queries only once something else has them judged again.
        page.emulate_media(color_scheme="dark" if dots == 37 else "light", media="screen")
        page.wait_for_function(
            """(dots) => Math.abs(dots - devicePixelRatio
                * parseFloat(document.querySelector(".board").style.getPropertyValue("--cell")))
                < 0.01""",
            arg=dots,
        )
    page.keyboard.press("+")
    assert side(table) == 35
    page.keyboard.press("0")
    assert side(table) == 28
    assert side(sit(viewport={"width": 900, "height": 600})) == 28


def test_fingers_pan_and_zoom_a_big_field_without_making_a_move(sit):
    table = sit(has_touch=True, is_mobile=True, viewport={"width": 375, "height": 720})
    page = table.page
    table.custom(40, 40, 300)
    expect(page.locator(".cell")).to_have_count(1600)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    before, (x, y) = side(table), table.centre(4, 5)
    touch("Start", (x - 30, y), (x + 30, y))
    for gap in (45, 60):
        touch("Move", (x - gap, y), (x + gap, y))
    touch("End")
    expect(table.cell(0, 0)).to_have_css("width", f"{2 * before:g}px")
    assert table.centre(4, 5) == pytest.approx((x, y), abs=2)
    assert page.evaluate("visualViewport.scale") == 1

    left = page.locator(".well").evaluate("(well) => well.scrollLeft")
    # The clock stands until the finger has moved, or a slow machine would make this a long press.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    touch("Start", (x, y))
    for across in (40, 80, 120):
        touch("Move", (x - across, y))
    page.clock.run_for(1000)
    touch("End")
    page.wait_for_function("(x) => document.querySelector('.well').scrollLeft > x + 50", arg=left)
    expect(page.locator(".pressed")).to_have_count(0)
    assert table.stored_moves() == []


def test_the_tap_that_stops_a_gliding_field_opens_nothing(sit):
    table = sit().rig()
    table.cell(0, 0).evaluate(
        """(cell) => {
          const finger = { bubbles: true, pointerType: "touch", isPrimary: true };
          ["pointerdown", "pointercancel", "scroll", "pointerdown", "pointerup"]
            .map((name) => new PointerEvent(name, finger))
            .forEach((event) => cell.dispatchEvent(event));
        }"""
    )
    table.cell(1, 1).click()
    table.shows(".... .1.. ....")


def test_every_level_fits_a_low_laptop_window(sit):
    table = sit(viewport={"width": 1280, "height": 620})
    for level, cells in ("Ranked Beginner", 64), ("Intermediate", 256), ("Expert", 480):
        table.choose(level)
        expect(table.page.locator(".cell")).to_have_count(cells)
        for corner in (table.page.locator(".cell").first, table.page.locator(".cell").last):
            expect(corner).to_be_in_viewport(ratio=0.98)
        assert table.page.evaluate("scrollY") == 0
        assert side(table) >= 24
