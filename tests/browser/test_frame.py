from playwright.sync_api import expect


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_the_home_page_links_to_each_game(page, audit):
    page.goto("/")
    for route in ("/classes/", "/mines/", "/bulls/"):
        expect(page.locator(f'main a[href="{route}"]')).to_be_visible()
    audit(page, "home")


def test_the_browser_chooses_the_language_until_the_switch_does(new_page):
    page = new_page(locale="zh-CN")
    page.goto("/")
    expect(page.get_by_role("navigation")).to_contain_text("扫雷")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("navigation")).to_contain_text("Minesweeper")
    page.goto("/classes/")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_scripts_speak_chinese_too(new_page):
    page = new_page(locale="zh-CN")
    page.goto("/")
    say = """async () => {
      const { t, tn } = await import("/static/shared/text.js");
      return [t("Cancel"), tn("{n} photo", "{n} photos", 1), tn("{n} owl", "{n} owls", 2)];
    }"""
    cancel, photo, owls = page.evaluate(say)
    assert (cancel, photo.isascii(), owls) == ("取消", False, "2 owls")


def test_the_theme_follows_the_system_until_it_is_switched(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/")
    dark = background(page)
    page.get_by_role("button", name="Switch between light and dark").click()
    light = background(page)
    assert light != dark
    page.reload()
    assert background(page) == light


def test_apostrophes_are_narrow_and_a_games_links_stay_put_on_one_line(new_page):
    page = new_page(viewport={"width": 375, "height": 720})
    bars = []
    for url in ("/bulls/statistics/", "/bulls/"):
        page.goto(url)
        bars.append(page.locator("main nav").bounding_box())
    assert bars[0] == bars[1]
    assert len({link.bounding_box()["y"] for link in page.locator("main nav a").all()}) == 1
    ems = """(node) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.font = `100px ${getComputedStyle(node).fontFamily}`;
      return pen.measureText("’").width / 100;
    }"""
    assert max(page.locator(part).evaluate(ems) for part in ("body", "h1")) < 0.5


def test_the_switches_stay_beside_the_logo_on_a_small_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640}, locale="zh-CN")
    page.goto("/classes/")
    # A passphrase adds the padlock, which is one more button.
    page.locator("#projector").evaluate("button => button.after(button.cloneNode(true))")
    logo, switches = (page.locator(part).bounding_box() for part in (".brand", ".switches"))
    assert switches["y"] < logo["y"] + logo["height"]
