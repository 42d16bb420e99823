import pypdfium2

from tests.portraits import portrait


def test_download_and_print(page, import_class, audit):
    names = ["Ada Okafor", "Maria del Carmen Fernandez de la Torre y Villanueva", "王芳", "Bo Li"]
    listed = "Student ID,Name\n" + "".join(f"0041{i},{name}\n" for i, name in enumerate(names))
    import_class("Art", {"list.csv": listed.encode(), "00410.jpg": portrait(0)})
    page.goto("/classes/1/export/")
    audit(page, "classroom:exports")
    with page.expect_download() as download:
        page.get_by_role("form", name="Register as CSV").get_by_role("button").click()
    assert "00412,王芳" in download.value.path().read_text("utf-8-sig")

    for layout, sheets in {"Photo roster": 1, "Sign-in sheet": 1, "Name tents": 2}.items():
        page.goto("/classes/1/export/")
        page.get_by_role("link", name=layout).click()
        page.wait_for_url("**/print/*/")
        audit(page, "classroom:print")
        for paper in ("A4", "Letter"):
            with pypdfium2.PdfDocument(page.pdf(format=paper)) as printed:
                assert len(printed) == sheets
                assert "Okafor" in printed[0].get_textpage().get_text_range()
