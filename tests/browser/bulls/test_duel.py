from playwright.sync_api import expect


def test_two_friends_play_a_round_and_review_it(page, audit):
    page.goto("/bulls/duel/")
    page.get_by_label("A friend").check()
    page.get_by_label("First player").fill("Ada")
    audit(page)
    page.get_by_role("button", name="Start the match").click()
    for name, secret in ("Ada", "1295"), ("Player 2", "0687"):
        expect(page.locator("#prompt")).to_contain_text(f"{name}, choose")
        page.locator("#secret[type=password]").press_sequentially(f"{secret}\n")
    expect(page.locator("#guess")).to_be_focused()
    page.keyboard.type("1234\n5678\n0687\n")
    expect(page.locator("#prompt")).to_contain_text("Player 2 gets one last turn")
    page.reload()
    audit(page, "bulls:duel")
    page.keyboard.type("1234\n")
    expect(page.locator(".wins")).to_have_text(["1", "0"])
    assert "1295" not in page.content()
    page.get_by_role("link", name="Review this round").click()
    expect(page.locator(".key-move")).to_have_count(2, timeout=180_000)
    audit(page, "bulls:duel-review")


def test_a_code_is_made_and_played_as_an_easy_game(page, audit):
    page.goto("/bulls/challenge/")
    page.get_by_label("Your secret").fill("4071")
    page.get_by_label("Easy:").check()
    page.get_by_role("button", name="Make the code").click()
    expect(page.locator("#code")).to_be_visible()
    audit(page, "bulls:challenge")
    page.get_by_label("The code that you were given").fill(page.locator("#code").inner_text())
    page.keyboard.press("Enter")
    page.locator("#guess").press_sequentially("4719\n")
    said = "4 right place. 7 wrong place. 1 wrong place. 9 no match."
    expect(page.locator("#turns li").first).to_have_text(said)
    expect(page.get_by_role("button", name="9 no match")).to_be_visible()
    audit(page)
