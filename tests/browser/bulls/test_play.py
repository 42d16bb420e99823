import pytest
from playwright.sync_api import expect

from tests.bulls.classics import CLASSICS, DUPLICATE, PROMPT, WRONG_NUMBER


@pytest.fixture
def start(server):
    def open_game(page, secret="1295"):
        page.goto("/bulls/")
        server.query("UPDATE bulls_match SET secret = ? WHERE outcome = ''", secret)
        expect(page.get_by_role("textbox")).to_be_focused()
        return page.get_by_role("textbox")

    return open_game


def history(page):
    return page.locator("#turns").get_by_role("listitem")


def test_the_classic_games_typed_without_a_pause(page, start, audit):
    page.emulate_media(reduced_motion="no-preference")
    for secret, turns in CLASSICS.items():
        start(page, secret)
        expect(page.get_by_text(PROMPT)).to_be_visible()
        page.keyboard.type("".join(f"{guess}\n" for guess, _ in turns) + "\n")
        expect(history(page)).to_have_text([" ".join(turn) for turn in turns])
        cheer, top = (page.get_by_text(words).bounding_box() for words in ("♬clever☆", "Top♪"))
        assert cheer["y"] < top["y"]
    frog = page.locator(".frog .body")
    expect(frog).to_have_css("animation-name", "jump")
    audit(page)
    expect(frog).to_have_css("animation-name", "none")


def test_refusals_a_loss_and_another_game(page, start, audit):
    box = start(page)
    for text, reason in ("12345", WRONG_NUMBER), ("12a4", "“a” is not"), ("1123", DUPLICATE):
        page.keyboard.type(f"{text}\n")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(box).to_have_value(text)
    expect(page.get_by_text("10 chances left")).to_be_visible()

    page.keyboard.type("1234\n" * 9)
    expect(history(page)).to_have_count(9)
    expect(page.get_by_role("status")).to_contain_text("already tried 1234")
    assert page.evaluate("document.documentElement.scrollHeight") <= 900
    page.set_viewport_size({"width": 1366, "height": 768})
    expect(page.locator("#note")).to_be_in_viewport(ratio=1)
    audit(page)
    page.keyboard.type("5678\n9012\n")
    expect(page.get_by_text("No chances left. The answer was 1295.")).to_be_visible()
    expect(history(page)).to_have_count(10)
    page.keyboard.press("n")
    expect(history(page)).to_have_count(0)
    expect(box).to_be_focused()
    expect(box).to_have_value("")


def test_a_slow_refusal_does_not_spoil_the_next_guess(page, start):
    box = start(page)
    held = []
    page.route("**/guess/", lambda route: held.append(route), times=1)
    with page.expect_request("**/guess/"):
        page.keyboard.type("1123\n56")
    expect(box).to_have_value("56")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_have_text(f"1123: {DUPLICATE}")
    page.keyboard.type("78\n")
    expect(history(page)).to_have_text(["5678 0A1B"])


def test_a_game_survives_a_lost_answer_a_restart_and_a_reload(page, start, server):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    start(page)
    page.route("**/guess/", lose_the_answer, times=1)
    page.keyboard.type("1234\n")
    expect(history(page)).to_have_text(["1234 2A0B"])
    server.stop()
    page.keyboard.type("5678\n")
    expect(page.get_by_role("status")).to_contain_text("not answering")
    server.start()
    expect(history(page)).to_have_count(2)
    page.reload()
    expect(history(page)).to_have_text(["1234 2A0B", "5678 0A1B"])


def test_a_second_tab_catches_up_and_giving_up_asks_first(page, new_page, start):
    other = new_page()
    stale_box = start(other)
    start(page)
    page.keyboard.type("1234\n")
    expect(history(page)).to_have_count(1)
    other.keyboard.type("5678\n")
    expect(history(other)).to_have_text(["1234 2A0B"])
    expect(stale_box).to_have_value("5678")
    other.keyboard.press("Enter")
    expect(history(other)).to_have_count(2)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(history(page)).to_have_count(2)

    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Cancel").click()
    expect(history(page)).to_have_count(2)
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Give up").click()
    expect(page.get_by_role("status")).to_have_text("You gave up. The answer was 1295.")
    expect(history(page)).to_have_count(0)


def test_the_keypad_on_a_phone_in_chinese(new_page, start):
    size = {"width": 360, "height": 640}
    page = new_page(viewport=size, has_touch=True, is_mobile=True, locale="zh-CN")
    expect(start(page)).to_have_attribute("inputmode", "none")

    def tap(*keys):
        for key in keys:
            page.get_by_role("button", name=key, exact=True).tap()

    keypad = page.locator(".keypad")
    place = keypad.bounding_box()
    tap(*"1299", "猜")
    expect(page.get_by_role("alert")).to_contain_text("不能输入重复的数字")
    assert keypad.bounding_box() == place
    expect(keypad).to_be_in_viewport(ratio=1)
    tap("删除一位", "5", "猜")
    expect(page.get_by_text("你用 1 次猜中了 1295。")).to_be_visible()
