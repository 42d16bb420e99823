"""A school's own pages. tests/school has what they do."""

from playwright.sync_api import expect

from tools.school import PASSWORD, SchoolServer


def test_from_the_first_link_to_a_teachers_sign_in(browser, audit, home):
    def send(button, **fields):
        for label, text in fields.items():
            page.get_by_label(label.replace("_", " "), exact=True).fill(text)
        page.get_by_role("button", name=button, exact=True).click()

    with SchoolServer(home) as server, browser.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto(server.process.stdout.readline().split()[-1])
        audit(page)
        send("Create the account", Name="Ines Ward", Email="ines@school.test", Password=PASSWORD)
        page.wait_for_url("/school/")
        send("Invite", Name="Tom Li", Email="tom@school.test")
        invitation = page.locator(".secret").inner_text()
        audit(page)
        for url in ("/school/settings/", "/school/log/", "/school/people/3/classes/", "/accounts/"):
            assert page.goto(url).ok
            audit(page)

        page.goto(invitation)
        audit(page)
        send("Save", New_password=PASSWORD, The_same_again=PASSWORD)
        page.wait_for_url("/classes/")
        page.get_by_label("Your account").click()
        send("Sign out")
        send("Sign in", Email="tom@school.test", Password="wrong")
        expect(page.get_by_role("alert")).to_contain_text("not correct")
        audit(page)
        send("Sign in", Password=PASSWORD)
        page.wait_for_url("/classes/")
        page.goto("/accounts/totp/activate/")
        send("Continue", Password=PASSWORD)
        expect(page.locator(".qr-code svg")).to_be_visible()
        audit(page)
