import random

import pytest

from goodguess.classroom.roster import limits
from tests.classroom.roster.formats.office import builders as b

SHEET = "xl/worksheets/sheet1.xml"
BUILDERS = [b.xlsx_with_photos, lambda: b.xls(True), b.ods, b.spreadsheetml, b.docx]


@pytest.fixture
def refusal(read):
    def run(content):
        problem = str(read({"7C.xls": content}).problem)
        assert "7C.xls" in problem
        return problem

    return run


@pytest.mark.parametrize("build", BUILDERS)
def test_a_file_that_was_cut_short(refusal, build):
    content = build()
    assert "damaged" in refusal(content[: len(content) * 2 // 3])


def test_passwords(refusal):
    name = "Workbook\0".encode("utf-16-le").ljust(64, b"\0") + b"\x12"
    encrypted = "EncryptedPackage\0".encode("utf-16-le").ljust(64, b"\0") + b"\x22"
    assert "password" in refusal(b.xls().replace(name, encrypted))
    assert "password" in refusal(b.xls().replace(b"\xe1\0\2\0", b"\x2f\0\2\0"))
    manifest = {"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}
    assert "password" in refusal(b.zipped(b.parts_of(b.ods()) | manifest))


@pytest.mark.parametrize("entity", ['"aaaa"', 'SYSTEM "secret.txt"'])
def test_entities(refusal, entity):
    start = f"<!DOCTYPE x [<!ENTITY a {entity}>]><worksheet"
    assert "entities" in refusal(b.edited(b.xlsx(), SHEET, "<worksheet", start))


def test_a_value_in_the_last_cell(refusal):
    assert "too large" in refusal(b.xlsx(lambda _, sheet: sheet.write("XFD1048576", "x")))


def test_a_value_repeated_without_end(refusal, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 5000)
    row = '<table-row><table-cell number-columns-repeated="900"><p>x</p></table-cell></table-row>'
    content = b.edited(b.ods(row * 10), "content.xml", "1048000", "1")
    assert "too large" in refusal(content)


def test_a_zip_bomb(refusal):
    bomb = b.edited(b.xlsx(), SHEET, "<sheetData>", "<sheetData>" + " " * 5 * limits.MB)
    assert "unpacks" in refusal(bomb)


@pytest.mark.slow
def test_a_million_formatted_empty_rows(students):
    row = '<row r="{0}"><c r="A{0}" s="1"/><c r="B{0}" s="1"/><c r="C{0}" s="1"/></row>'
    rows = "".join(map(row.format, range(5, 2**20)))
    content = b.edited(b.xlsx(), SHEET, "</sheetData>", rows + "</sheetData>")
    assert students({"a.xlsx": content}) == b.CLASS


@pytest.mark.parametrize("build", BUILDERS)
@pytest.mark.slow
def test_mangled_files_give_a_class_or_a_message(read, build):
    rng, whole = random.Random(3), build()

    def mangled(content):
        content = bytearray(content)
        for _ in range(rng.randint(1, 6)):
            content[rng.randrange(len(content))] = rng.choice(b'\0\xff09-"<Z')
        return bytes(content)

    for turn in range(30):
        if whole.startswith(b"PK") and turn % 3:
            parts = b.parts_of(whole)
            name = rng.choice(list(parts))
            content = b.zipped(parts | {name: mangled(parts[name])})
        else:
            content = mangled(whole)
        roster = read({"7C.xls": content})
        assert roster.entries or "7C.xls" in str(roster.problem)
