"""The register as a formatted xlsx, with its key on a second sheet."""

from io import BytesIO
from typing import Any

from goodguess.classroom import scoring
from goodguess.classroom.sampling import Status
from goodguess.text import t
from goodguess.web.classroom.attendance.services import register
from goodguess.web.classroom.exports.services import table
from goodguess.web.classroom.models import Course

# Ink and fill, as on the light pages.
COLOURS = {
    Status.PRESENT: ("#226b39", "#dff0dc"),
    Status.LATE: ("#825400", "#fbedc8"),
    Status.EXCUSED: ("#2756b3", "#e1eafb"),
    Status.ABSENT: ("#b3261e", "#fbe3de"),
    Status.NOT_CHECKED: ("#665d4e", "#ffffff"),
}
HEADER = {"bold": True, "bg_color": "#efe8d9", "bottom": 1}


def build(course: Course) -> bytes:
    import xlsxwriter

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": course.name})
        grid = {"align": "center", "shrink": True, "border": 1, "border_color": "#e2d9c6"}
        styles, by_phone = (
            {
                status: book.add_format({**grid, **more, "font_color": ink, "bg_color": fill})
                for status, (ink, fill) in COLOURS.items()
            }
            for more in ({}, {"italic": True, "underline": True})
        )
        _register(book, table.of(course), styles, by_phone)
        _key(book, course, styles)
    return file.getvalue()


def _register(
    book: Any, term: table.Table, styles: dict[Status, Any], by_phone: dict[Status, Any]
) -> None:
    sheet = book.add_worksheet(t("Register"))
    first, after = len(term.person), len(term.person) + len(term.lessons)
    headers = [*term.person, *term.lessons, *term.totals]
    level = book.add_format(HEADER)
    upright = book.add_format({**HEADER, "rotation": 90, "align": "center"})
    text = book.add_format({"num_format": "@"})
    for x, header in enumerate(headers):
        sheet.write_string(0, x, header, upright if first <= x < after else level)
    for y, row in enumerate(term.rows, 1):
        for x, words in enumerate(row.person):
            if words:
                _text(sheet, y, x, words, text)
        cells = zip(row.marks, row.signs(), row.notes, strict=True)
        for x, (status, sign, note) in enumerate(cells, first):
            if status:
                style = (by_phone if row.by_phone[x - first] else styles)[status]
                _text(sheet, y, x, sign, style)
            if note:
                sheet.write_comment(y, x, note)
        for x, total in enumerate(row.totals, after):
            sheet.write(y, x, total)
    sheet.autofilter(0, 0, len(term.rows), len(headers) - 1)
    sheet.autofit(300)
    if term.lessons:
        sheet.set_column(first, after - 1, 5.5)
        sheet.set_row(0, 84)
    sheet.ignore_errors({"number_stored_as_text": f"A1:D{len(term.rows) + 1}"})
    sheet.freeze_panes(1, 2)
    sheet.repeat_rows(0)
    sheet.repeat_columns(0, 1)
    sheet.set_landscape()


def _key(book: Any, course: Course, styles: dict[Status, Any]) -> None:
    sheet = book.add_worksheet(t("Key to the marks"))
    points = register.points(course)
    _text(sheet, 0, 0, course.name, book.add_format({"bold": True, "font_size": 14}))
    sheet.write_row(2, 0, ["", t("Meaning"), t("Points")], book.add_format(HEADER))
    right = book.add_format({"align": "right"})
    for y, (status, meaning) in enumerate(table.meanings().items(), 3):
        value = points[Status.PRESENT if status == Status.NOT_CHECKED else status]
        sheet.write_string(y, 0, table.SIGNS[status], styles[status])
        sheet.write_string(y, 1, meaning)
        sheet.write(y, 2, t("Not counted") if value is None else value, right)
    sheet.write_string(9, 0, t("An empty cell is a lesson when the student was not in the class."))
    sheet.write_string(10, 0, t("A lesson in which nobody was marked is left out of the score."))
    sheet.write_string(
        11, 0, t("A student who moved here brings their earlier lessons into the totals.")
    )
    if course.free_absences:
        sheet.write_string(12, 0, str(scoring.allowance(course.free_absences)))
    if course.lessons.exclude(check_ins=None).exists():
        sheet.write_string(
            13, 0, t("An underlined mark is a check-in by phone that nobody checked.")
        )
    sheet.set_column(0, 0, 5.5)
    sheet.set_column(1, 2, 18)


def _text(sheet: Any, y: int, x: int, words: str, style: Any) -> None:
    """Users' text. `write` would make a formula or a link of what looks like one."""
    if words.startswith("<r>"):
        # XlsxWriter takes <r>…</r> for its own markup, unless it comes in three pieces or more.
        sheet.write_rich_string(y, x, words[0], words[1], words[2:], style)
    else:
        sheet.write_string(y, x, words, style)
