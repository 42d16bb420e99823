import pytest

from goodguess.classroom.roster.formats.office import numbers
from tests.classroom.roster.formats.office import builders as b

SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("build", [b.xlsx, b.xls, b.ods, b.spreadsheetml, b.docx])
def test_every_format_gives_the_same_class_whatever_its_name(read, build):
    roster = read({"list.txt": build()})
    assert [(e.number, e.name, e.section) for e in roster.entries] == [(*s, "7C") for s in b.CLASS]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "mac-roman", "gb18030"])
def test_spreadsheetml_is_read_in_its_declared_encoding(students, encoding):
    assert students({"list.xls": b.spreadsheetml(encoding)}) == b.CLASS


@pytest.mark.parametrize(
    ("text", "code", "shown"),
    [
        ("417", "00000", "00417"),
        ("123456", "000", "123456"),
        ("417", '"S"0000;[Red]-0', "S0417"),
        ("26017", r"000\-000", "026-017"),
        ("417", "0_);[Red](0)", "417"),
        ("417", "General", "417"),
        ("417", "@", "417"),
        ("1234567", "#,##0.00", "1234567"),
        ("2.02610012345E11", "0.00E+00", "202610012345"),
        ("20261001234567891", "", "20261001234567891"),
        ("2.02610012345678E+16", "", "2.02610E+16"),
        ("40241", "[$-409]d-mmm-yy", "2010-03-04"),
        ("0.375", "h:mm AM/PM", "9:00"),
        ("0.85", "0%", "85%"),
        ("0.30000000000000004", "", "0.3"),
        ("nan", "", ""),
    ],
)
def test_a_number_is_what_its_cell_shows(text, code, shown):
    assert numbers.stored(text, code) == shown


def test_formulas_give_their_last_value_or_their_literal(students):
    def formulas(book, sheet):
        sheet.write_formula(1, 0, '="00417"')
        sheet.write_formula(2, 1, "=PROPER(Z1)", None, "Bao Yilmaz")

    assert students({"a.xlsx": b.xlsx(formulas)}) == b.CLASS


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        (SHEET, 'ref="A1:D4"', 'ref="A1"'),
        (SHEET, 'ref="A1:D4"', 'ref="A1:XFD1048576"'),
        (SHEET, '<row r="2"', "<row"),
        (SHEET, '<c r="B2"', '<c s="99"'),
        (SHEET, 'ref="C2:C4"', 'ref="C2:C1048576"'),
        (SHEET, "</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
        ("xl/styles.xml", "</styleSheet>", "<oops"),
        ("xl/_rels/workbook.xml.rels", '"worksheets/sheet1', '"/xl/Worksheets/Sheet1'),
        ("xl/sharedStrings.xml", "Okafor</t>", "Okafor</t><rPh><t>エイダ</t></rPh>"),
        ("xl/sharedStrings.xml", "Ada Okafor", "Ada_x000D_Okafor"),
    ],
)
def test_the_habits_of_other_writers_change_nothing(students, part, old, new):
    assert students({"a.xlsx": b.edited(b.xlsx(), part, old, new)}) == b.CLASS


def test_sheets_have_their_titles_and_a_hidden_one_is_not_used(read):
    def hidden(book, sheet):
        old = book.add_worksheet("Last year")
        old.write_column(0, 0, ["Name", "Dana Weiss", "Emil Novak"])
        old.hide()

    listings = read({"a.xlsx": b.xlsx(hidden)}).listings
    assert [(x.table.title, x.used) for x in listings] == [("Roster", True), ("Last year", False)]


def test_a_student_merged_over_two_rows_is_one_student(students):
    def merged(book, sheet):
        sheet.merge_range(4, 1, 5, 1, "Dana Weiss")
        sheet.write_column(4, 4, ["x", "y"])

    assert students({"a.xlsx": b.xlsx(merged)}) == [*b.CLASS, ("", "Dana Weiss")]


def test_a_document_without_a_table_is_a_typed_list(students):
    body = "".join(b.paragraph(f"{n}. {name}") for n, (_, name) in enumerate(b.CLASS, 1))
    assert students({"a.docx": b.docx(body)}) == [("", name) for _, name in b.CLASS]


def test_a_vba_module_is_no_sheet(students):
    module = '<sheet name="Module1" sheetId="9" state="veryHidden" r:id=""/></sheets>'
    assert (
        students({"a.xlsm": b.edited(b.xlsx(), "xl/workbook.xml", "</sheets>", module)}) == b.CLASS
    )


def test_an_escaped_rare_character_is_decoded(students):
    content = b.edited(b.xlsx(), "xl/sharedStrings.xml", "Ada Okafor", "_xD842__xDFB7_田花子")
    assert students({"a.xlsx": content})[0] == ("00417", "𠮷田花子")


def test_hidden_rows_are_asked_about(students, answered):
    files = {"a.xlsx": b.xlsx(lambda book, sheet: sheet.set_row(2, options={"hidden": True}))}
    assert students(files) == b.CLASS
    assert answered(files, "hidden") == {"Yes": b.CLASS, "No": b.CLASS[::2]}
