from playwright.sync_api import expect


def test_finished_games_are_counted_and_analysed(page, server, audit):
    page.goto("/bulls/statistics/")
    page.get_by_role("link", name="Play a game").click()
    for _ in range(2):
        expect(page.locator("#guess")).to_be_visible()
        [(secret,)] = server.query("SELECT secret FROM bulls_match WHERE outcome = ''")
        for guess in (secret[::-1], secret):
            page.locator("#guess").fill(guess)
            page.keyboard.press("Enter")
        page.locator("#again").click()
    expect(page.locator("#guess")).to_be_visible()

    page.get_by_role("link", name="Statistics").click()
    expect(page.locator("#totals dd")).to_have_text(["2", "2", "100%", "2", "2"])
    expect(page.locator("#means dd")).to_have_text(["2.00", "5.21"])
    expect(page.locator("#skill .trend circle")).to_have_count(2, timeout=120_000)
    audit(page, "bulls:statistics")
    page.get_by_role("link", name="Found in 2 guesses").first.click()
    page.wait_for_url("**/review/**")
