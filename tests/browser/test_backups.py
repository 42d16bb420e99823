import sys

from playwright.sync_api import expect


def agree(page):
    page.get_by_role("alertdialog").get_by_role("button").last.click()


def test_saving_restoring_and_the_way_back_from_damage(page, server, audit, tmp_path):
    names, stick = tmp_path / "names.txt", tmp_path / "stick"
    names.write_text("Ada Okafor\nBo Lindqvist\n")
    server.run("class", "import", "Physics", names)
    page.goto("/")
    page.get_by_role("link", name="Goodguess settings").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").click()
    download.value.save_as(tmp_path / "saved.zip")
    server.query("UPDATE classroom_course SET name = 'Renamed'")

    upload = page.locator("form", has=page.get_by_label("The backup’s zip file"))
    for file, outcome in ((names, "names.txt is not a"), (tmp_path / "saved.zip", "Restored.")):
        upload.locator("input").set_input_files(file)
        upload.get_by_role("button", name="Restore", exact=True).click()
        agree(page)
        expect(page.get_by_text(outcome)).to_be_visible(timeout=60_000)
    expect(page.locator(".stored li").first).to_contain_text("Before a restore")
    assert server.query("SELECT name FROM classroom_course") == [("Physics",)]

    stick.mkdir()
    page.get_by_label("The second place’s folder").fill(str(stick))
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".stored li").first).to_contain_text("In both places")
    audit(page, "backups:page")

    # The backup made on quitting is the only one with this name in it.
    server.query("UPDATE classroom_course SET name = 'Latest'")
    server.quit()
    with (server.home / "goodguess.sqlite3").open("r+b") as database:
        database.write(b"Scribbled on, where the header was")
    server.unseen, server.environment["BROWSER"] = (), f'"{sys.executable}" -c pass %s'
    server.start()
    page.goto("/classes/")
    expect(page.get_by_role("heading", name="Your data cannot be opened")).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Restore the backup of").click()
    expect(page.get_by_text("Damaged data, set aside")).to_be_visible(timeout=60_000)
    page.goto("/classes/")
    expect(page.get_by_role("link", name="Latest").first).to_be_visible()
