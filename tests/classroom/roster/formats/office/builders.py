"""Small office files, as their programs write them."""

import struct
import zipfile
from io import BytesIO

import xlsxwriter
import xlwt
from PIL import Image

HEADER = ["Student ID", "Name", "Class", "Photo"]
CLASS = [("00417", "Ada Okafor"), ("00023", "Bao Yilmaz"), ("01980", "Zoë Raman")]
COLOURS = ["red", "lime", "blue"]


def png(colour, size=(40, 50)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def colour_of(path):
    if not path:
        return None
    with Image.open(path) as image:
        pixel = image.getpixel((image.width // 2, image.height // 2))
    return COLOURS[pixel.index(max(pixel))]


def colours(roster):
    assert not roster.problem, str(roster.problem)
    return [colour_of(entry.photo) for entry in roster.entries]


def zipped(parts):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            stored = zipfile.ZIP_STORED if name == "mimetype" else None
            archive.writestr(name, content, stored)
    return file.getvalue()


def parts_of(content):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, part, old, new):
    parts = parts_of(content)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode(), 1)})


def xlsx(more=lambda book, sheet: None):
    """The class in rows 80 pixels high, under a header of 20."""
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Roster")
        sheet.write_row(0, 0, HEADER)
        for row, (number, name) in enumerate(CLASS, 1):
            sheet.set_row_pixels(row, 80)
            sheet.write(row, 0, int(number), book.add_format({"num_format": "00000"}))
            sheet.write(row, 1, name)
        sheet.merge_range(1, 2, 3, 2, "7C")
        more(book, sheet)
    return file.getvalue()


def floating(*pictures, size=(40, 50)):
    """Each picture is a colour, a row and the pixels from that row's top."""

    def add(book, sheet):
        for colour, row, offset in pictures:
            options = {"image_data": BytesIO(png(colour, size)), "y_offset": offset}
            sheet.insert_image(row, 3, "x.png", options)

    return xlsx(add)


def xlsx_with_photos():
    return floating(("blue", 3, 5), ("red", 1, 5), ("lime", 1, 70))


def xls(photos=False):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Roster")
    for column, header in enumerate(HEADER):
        sheet.write(0, column, header)
    for row, (number, name) in enumerate(CLASS, 1):
        sheet.write(row, 0, int(number), xlwt.easyxf(num_format_str="00000"))
        sheet.write(row, 1, name)
    sheet.write_merge(1, 3, 2, 2, "7C")
    if photos:
        _add_drawing(book, sheet)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _add_drawing(book, sheet):
    """xlwt writes no drawings, so their records follow two that it does write."""

    def atom(kind, content, head=0):
        return struct.pack("<HHI", head, kind, len(content)) + content

    def records(kind, content):
        pieces = [content[at : at + 100] for at in range(0, len(content), 100)]
        kinds = [kind] + [0x3C] * (len(pieces) - 1)
        return b"".join(
            struct.pack("<HH", k, len(p)) + p for k, p in zip(kinds, pieces, strict=True)
        )

    stored = shapes = b""
    for row, colour in enumerate(COLOURS, 1):
        stored += atom(0xF007, bytes(36) + atom(0xF01E, bytes(17) + png(colour), 0x6E00), 0x62)
        anchor = atom(0xF010, struct.pack("<9H", 0, 3, 0, row, 10, 3, 200, row, 250))
        shapes += atom(0xF004, atom(0xF00B, struct.pack("<HI", 0x4104, row), 0x13) + anchor, 0xF)
    group = records(0xEB, atom(0xF000, atom(0xF001, stored, 0x3F), 0xF))
    book._Workbook__country_rec = lambda: group
    sheet._Worksheet__bmp_rec = records(0xEC, atom(0xF002, shapes, 0xF))


def ods(more=""):
    def cell(text, attributes=""):
        return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"

    rows = ["".join(map(cell, HEADER))]
    for (number, name), colour in zip(CLASS, COLOURS, strict=True):
        spanned = cell("7C", 'table:number-rows-spanned="3"')
        rows.append(
            cell(number, f'office:value-type="float" office:value="{int(number)}"')
            + cell(name.replace(" ", "<text:s/>"))
            + (spanned if colour == "red" else "<table:covered-table-cell/>")
            + '<table:table-cell><draw:frame svg:y="1mm" svg:width="1cm" svg:height="1.5cm">'
            + f'<draw:image xlink:href="Pictures/{colour}.png"/></draw:frame></table:table-cell>'
            + '<table:table-cell table:number-columns-repeated="16380"/>'
        )
    content = (
        '<office:document-content><style:style style:name="ro1">'
        '<style:table-row-properties style:row-height="2cm"/></style:style>'
        '<table:table table:name="Roster">'
        + "".join(f'<table:table-row table:style-name="ro1">{x}</table:table-row>' for x in rows)
        + '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/>'
        + f"</table:table-row>{more}</table:table></office:document-content>"
    )
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
        | {f"Pictures/{colour}.png": png(colour) for colour in COLOURS}
    )


def spreadsheetml(encoding="utf-8"):
    def cell(text, attributes="", kind="String"):
        return f'<Cell {attributes}><Data ss:Type="{kind}">{text}</Data></Cell>'

    rows = [cell("Arts & Crafts&nbsp;2026", 'ss:MergeAcross="3"'), "".join(map(cell, HEADER))]
    for number, name in CLASS:
        merged = cell("7C", 'ss:MergeDown="2"') if len(rows) == 2 else ""
        rows.append(
            cell(int(number), 'ss:StyleID="s1"', "Number") + cell(name, 'ss:Index="2"') + merged
        )
    return (
        f'\n<?xml version="1.0" encoding="{encoding}"?>'
        '<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'
        '<Styles><Style ss:ID="s1"><NumberFormat ss:Format="00000"/></Style></Styles>'
        '<Worksheet ss:Name="Roster"><Table>'
        + "".join(f"<Row>{row}</Row>" for row in rows)
        + "</Table></Worksheet></Workbook>"
    ).encode(encoding)


def links(**targets):
    found = (f'<Relationship Id="{k}" Type="x/image" Target="{v}"/>' for k, v in targets.items())
    return f"<Relationships>{''.join(found)}</Relationships>"


def paragraph(text):
    return f"<w:p><w:r><w:t>{text[:2]}</w:t></w:r><w:r><w:t>{text[2:]}</w:t></w:r></w:p>"


def word_picture(colour):
    return f'<w:p><w:drawing><pic:pic><a:blip r:embed="{colour}"/></pic:pic></w:drawing></w:p>'


def word_table(rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def docx(body=None):
    rows = [list(map(paragraph, HEADER))]
    for student, colour in zip(CLASS, COLOURS, strict=True):
        first = '<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + paragraph("7C")
        merged = first if colour == "red" else "<w:tcPr><w:vMerge/></w:tcPr>"
        rows.append([*map(paragraph, student), merged, word_picture(colour)])
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document>{body or word_table(rows)}</w:document>",
            "word/_rels/document.xml.rels": links(**{c: f"media/{c}.png" for c in COLOURS}),
        }
        | {f"word/media/{colour}.png": png(colour) for colour in COLOURS}
    )
