import re
from io import BytesIO

import pytest
from PIL import Image

from tests.classroom.roster.formats.office import builders as b

DRAWING = "xl/drawings/drawing1.xml"


@pytest.mark.parametrize("build", [b.xlsx_with_photos, lambda: b.xls(True), b.ods, b.docx])
def test_a_photo_belongs_to_the_row_that_holds_most_of_it(read, build):
    assert b.colours(read({"list": build()})) == b.COLOURS


@pytest.mark.parametrize(
    ("kind", "start"),
    [
        ("oneCellAnchor", "<xdr:from><xdr:col>3</xdr:col><xdr:row>2</xdr:row></xdr:from>"),
        ("absoluteAnchor", f'<xdr:pos x="2000000" y="{105 * 9525}"/>'),
    ],
)
def test_other_anchors(read, kind, start):
    parts = b.parts_of(b.floating(("lime", 1, 0)))
    drawing = parts[DRAWING].decode().replace("twoCellAnchor", kind)
    extent = '<xdr:ext cx="381000" cy="476250"/>'
    parts[DRAWING] = re.sub("<xdr:from>.*</xdr:to>", start + extent, drawing)
    assert b.colours(read({"a.xlsx": b.zipped(parts)})) == [None, "lime", None]


@pytest.mark.parametrize("doubtful", [[("red", 1, 55)], [("red", 1, 0), ("blue", 1, 20)]])
def test_photos_between_rows_or_sharing_one_go_to_the_tray(read, doubtful):
    roster = read({"a.xlsx": b.floating(*doubtful)})
    assert b.colours(roster) == [None] * 3
    assert len(roster.strays) == len(doubtful)


def test_a_logo_is_nobody(read):
    roster = read({"a.xlsx": b.floating(("red", 0, 0), size=(300, 70))})
    assert (b.colours(roster), roster.strays) == ([None] * 3, [])


def test_pictures_placed_in_cells_by_excel(read):
    def embed(book, sheet):
        for row, colour in [(3, "blue"), (1, "red")]:
            sheet.embed_image(row, 3, "x.png", {"image_data": BytesIO(b.png(colour))})

    assert b.colours(read({"a.xlsx": b.xlsx(embed)})) == ["red", None, "blue"]


def test_pictures_placed_in_cells_by_wps(read):
    content = b.xlsx(lambda _, sheet: sheet.write_formula(2, 3, '=_xlfn.DISPIMG("ID_1",1)'))
    parts = b.parts_of(content) | {
        "xl/cellimages.xml": '<etc:cellImages><etc:cellImage><xdr:pic><xdr:cNvPr name="ID_1"/>'
        '<a:blip r:embed="rId1"/></xdr:pic></etc:cellImage></etc:cellImages>',
        "xl/_rels/cellimages.xml.rels": b.links(rId1="media/a.png"),
        "xl/media/a.png": b.png("lime"),
    }
    assert b.colours(read({"a.xlsx": b.zipped(parts)})) == [None, "lime", None]


def test_a_picture_is_cropped_and_turned_as_it_is_shown(read):
    content = b.edited(
        b.floating(("red", 1, 0)), DRAWING, "<a:stretch>", '<a:srcRect l="50000"/><a:stretch>'
    )
    content = b.edited(content, DRAWING, "<a:xfrm>", '<a:xfrm rot="5400000">')
    with Image.open(read({"a.xlsx": content}).entries[0].photo) as photo:
        assert photo.size == (50, 20)


def test_a_link_to_a_picture_outside_the_file_is_not_followed(read, tmp_path):
    (tmp_path / "secret.png").write_bytes(b.png("red"))
    links = "xl/drawings/_rels/drawing1.xml.rels"
    content = b.edited(
        b.floating(("red", 1, 0)),
        links,
        "../media/image1.png",
        (tmp_path / "secret.png").as_posix(),
    )
    assert b.colours(read({"a.xlsx": content})) == [None] * 3


def test_a_photo_sheet_in_word(read):
    cells = [
        b.word_picture(c) + b.paragraph(name)
        for c, (_, name) in zip(b.COLOURS, b.CLASS, strict=True)
    ]
    roster = read({"a.docx": b.docx(b.word_table([cells[:2], cells[2:]]))})
    assert [entry.name for entry in roster.entries] == [name for _, name in b.CLASS]
    assert b.colours(roster) == b.COLOURS
