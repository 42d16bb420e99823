import random
from io import BytesIO

import pytest
from PIL import Image
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Image as Flowing
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from goodguess.classroom.roster import limits

GIVEN = ["Ada", "Bao", "Mary Beth", "Cyrus", "Zoë", "Talia", "Maximiliana Josephine", "Uma"]
FAMILY = ["Okafor", "Peña", "Lindqvist", "O'Neill", "Thibodeaux", "Raman", "Wu", "Quigley"]


def people(rng, count):
    """(number, name, colour of the photo or None)."""
    names = rng.sample([f"{given} {family}" for given in GIVEN for family in FAMILY], count)
    colours = rng.sample([(r, g, b) for r in range(4) for g in range(4) for b in range(4)], count)
    return [
        (f"00{rng.randrange(10**5, 10**6)}", name, None if i % 7 == 4 else colour)
        for i, (name, colour) in enumerate(zip(names, colours, strict=True))
    ]


def portrait(colour, turn=0, kind="JPEG"):
    """Flat, but for a white corner at the top left."""
    image = Image.new("RGB", (60, 80), tuple(20 + 60 * level for level in colour))
    image.paste("white", (0, 0, 30, 24))
    file = BytesIO()
    image.rotate(turn, expand=True).save(file, kind)
    return BytesIO(file.getvalue())


def seen(roster):
    def colour(path):
        with Image.open(path) as image:
            assert image.size == (60, 80)
            assert min(image.getpixel((10, 10))) > 235
            return tuple(round((level - 20) / 60) for level in image.getpixel((30, 55)))

    assert not roster.problem, str(roster.problem)
    return {(e.number, e.name, e.photo and colour(e.photo)) for e in roster.entries}


def drawn(draw, **options):
    file = BytesIO()
    canvas = Canvas(file, pagesize=(612, 792), invariant=True, **options)
    draw(canvas)
    canvas.save()
    return {"roster.pdf": file.getvalue()}


def grid(rng, students):
    side = rng.choice(["below", "above", "right"])
    across = rng.randint(1, 3) if side == "right" else rng.randint(1, 5)
    step = 180 if side == "right" else rng.choice([84, 105])
    label, number_first = rng.choice(["", "ID: ", "ID "]), rng.random() < 0.3
    centred, placeholder = side != "right" and rng.random() < 0.6, rng.random() < 0.5
    placeholder = placeholder and sum(not colour for *_, colour in students) > 1

    def draw(canvas):
        for index, (number, name, colour) in enumerate(students):
            row, column = divmod(index % (4 * across), across)
            if not row and not column:
                if index:
                    canvas.showPage()
                canvas.setFont("Helvetica-Bold", 15)
                canvas.drawString(50, 750, "Maple Grove")
                canvas.drawImage(ImageReader(portrait((3, 0, 0), 90)), 520, 745, 34, 30)
                canvas.setFont("Helvetica", 9)
                canvas.drawString(280, 30, f"Page {canvas.getPageNumber()}")
            x, y = 50 + column * step, 590 - row * 150
            if colour or placeholder:
                canvas.drawImage(
                    ImageReader(portrait(colour or (2, 2, 2), kind="PNG")), x, y, 60, 80
                )
            else:
                canvas.rect(x, y, 60, 80)
            lines = simpleSplit(name, "Helvetica", 9, 82)
            lines.insert(0 if number_first else len(lines), label + number)
            top = {"below": y - 12, "above": y + 75 + 11 * len(lines), "right": y + 65}[side]
            for down, line in enumerate(lines):
                if centred:
                    canvas.drawCentredString(x + 30, top - 11 * down, line)
                else:
                    canvas.drawString(x + 66 * (side == "right"), top - 11 * down, line)

    return drawn(draw)


def listed(rng, students, photos=False):
    style = ParagraphStyle("cell", alignment=rng.randrange(3))
    rows = [[number, name, f"s{number}@example.org"] for number, name, _ in students]
    header = [["Student ID", "Name", "Email"]] * rng.randrange(2)
    cells = [[Paragraph(cell, style) for cell in row] for row in header + rows]
    if photos:
        images = [Flowing(portrait(c), 30, 40) if c else "" for *_, c in students]
        for row, image in zip(cells, ["Photo"] * len(header) + images, strict=True):
            row.insert(0, image)
    looks = [("VALIGN", (0, 0), (-1, -1), rng.choice(["TOP", "MIDDLE", "BOTTOM"]))]
    looks += [("GRID", (0, 0), (-1, -1), 0.5, "black")] * rng.randrange(2)
    widths = [50] * photos + [80, rng.choice([90, 180]), 150]
    table = Table(cells, widths, style=looks, repeatRows=len(header))

    def footer(canvas, _):
        canvas.drawString(72, 30, "Maple Grove")
        canvas.drawString(480, 30, f"Page {canvas.getPageNumber()}")

    file = BytesIO()
    title = Paragraph("Marine Biology", ParagraphStyle("title", fontSize=16, leading=30))
    SimpleDocTemplate(file).build([title, table], onFirstPage=footer, onLaterPages=footer)
    return {"roster.pdf": file.getvalue()}


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_any_grid_reads_back(read, seed):
    rng = random.Random(seed)
    students = people(rng, rng.choice([1, 2, 5, 9, 13, 21]))
    roster = read(grid(rng, students))
    assert seen(roster) == set(students)


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.slow
def test_any_table_reads_back(read, seed):
    rng, photos = random.Random(seed), seed % 2
    students = people(rng, rng.choice([4, 18] if photos else [4, 18, 50]))
    roster = read(listed(rng, students, photos))
    assert seen(roster) == {(n, name, colour if photos else None) for n, name, colour in students}


def test_a_plain_list(students):
    def draw(canvas):
        for index, name in enumerate(["Ada Okafor", "Bao Wu", "Uma Raman"]):
            canvas.drawString(72, 700 - 15 * index, f"{index + 1}. {name}")

    assert students(drawn(draw)) == [("", "Ada Okafor"), ("", "Bao Wu"), ("", "Uma Raman")]


def test_chinese_lists_side_by_side(students):
    rows = ["学号|姓名|学号|姓名", "202601|王  明|202603|李小龙", "202602|张晓芳|202604|陈\u3000静"]

    def draw(canvas):
        pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
        canvas.setFont("STSong-Light", 11)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row.split("|")):
                canvas.drawString(72 + 80 * across, 700 - 18 * down, cell)

    assert dict(students(drawn(draw))) == {
        "202601": "王明", "202602": "张晓芳", "202603": "李小龙", "202604": "陈静",
    }  # fmt: skip


@pytest.mark.parametrize(("page", "turn"), [(0, 90), (90, 0), (180, 270), (270, 180)])
def test_photos_are_upright_as_shown(read, page, turn):
    def draw(canvas):
        canvas.beginForm("photo", -100, -100, 100, 100)
        canvas.rotate(-turn)
        width, height = (80, 60) if turn % 180 else (60, 80)
        image = ImageReader(portrait((0, 1, 2), turn))
        canvas.drawImage(image, -width / 2, -height / 2, width, height)
        canvas.endForm()
        canvas.setPageRotation(page)
        canvas.translate(300, 300)
        canvas.rotate(page)
        canvas.doForm("photo")
        canvas.drawCentredString(0, -55, "Ada Okafor (00417)")

    assert seen(read(drawn(draw))) == {("00417", "Ada Okafor", (0, 1, 2))}


def test_a_photo_midway_between_two_names_is_nobodys(read):
    def draw(canvas):
        canvas.drawImage(ImageReader(portrait((0, 1, 2))), 100, 500, 60, 80)
        canvas.drawCentredString(130, 587, "Ada Okafor")
        canvas.drawCentredString(130, 486, "Bao Wu")

    roster = read(drawn(draw))
    assert seen(roster) == {("", "Ada Okafor", None), ("", "Bao Wu", None)}
    assert len(roster.strays) == 1


def test_a_huge_image_is_a_warning(read, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 4000)
    students = people(random.Random(1), 2)
    roster = read(grid(random.Random(1), students))
    assert seen(roster) == {(number, name, None) for number, name, _ in students}
    assert any("roster.pdf" in str(w) and "megapixels" in str(w) for w in roster.warnings)


def test_unusable_files_name_the_cause(read):
    def scan(canvas):
        canvas.drawImage(ImageReader(portrait((1, 1, 1))), 0, 0, 612, 792)

    def long(canvas):
        for _ in range(limits.PDF_PAGES + 1):
            canvas.showPage()

    for cause, files in {
        "scan": drawn(scan),
        "pages": drawn(long),
        "password": drawn(scan, encrypt="secret"),
        "incomplete": {"roster.pdf": drawn(scan)["roster.pdf"][:300]},
    }.items():
        problem = str(read(files).problem)
        assert cause in problem
        assert "roster.pdf" in problem


@pytest.mark.slow
def test_mangled_files_are_read_or_refused(read):
    rng = random.Random(3)
    whole = grid(rng, people(rng, 3))["roster.pdf"]
    for _ in range(40):
        content = bytearray(whole)
        for _ in range(rng.choice([1, 5, 40])):
            content[rng.randrange(len(content))] = rng.randrange(256)
        roster = read({"roster.pdf": bytes(content)})
        assert roster.entries or "roster.pdf" in str(roster.problem)


def test_a_student_called_page_is_no_page_number(students):
    rows = [("Ada Okafor", "7", "00417"), ("Bao Wu", "7", "00533"), ("Uma Page", "7", "00981")]

    def draw(canvas):
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                canvas.drawString(72 + 100 * across, 700 - 18 * down, cell)

    assert students(drawn(draw)) == [(number, name) for name, _, number in rows]


def test_captions_that_nearly_touch_keep_their_subjects_apart(read):
    rows = [("Ada Lindqvist", "Law"), ("Bao Thibodeaux", "Biology"), ("Uma Quigley", "Biology")]

    def draw(canvas):
        x = 72
        for index, (name, subject) in enumerate(rows):
            half = canvas.stringWidth(name) / 2
            canvas.drawImage(ImageReader(portrait((index, 0, 0))), x + half - 30, 600, 60, 80)
            canvas.drawCentredString(x + half, 585, name)
            canvas.drawCentredString(x + half, 571, subject)
            x += 2 * half + 2

    assert seen(read(drawn(draw))) == {("", row[0], (i, 0, 0)) for i, row in enumerate(rows)}


@pytest.mark.parametrize(("size", "mode"), [((1800, 2400), "RGB"), ((60, 80), "RGBA")])
def test_camera_photos_masks_and_crops(read, size, mode):
    image = Image.new(mode, size, "navy")
    image.paste((255, 255, 255) if mode == "RGB" else (0, 0, 0, 0), (0, 0, size[0], size[1] // 4))
    file = BytesIO()
    image.save(file, "JPEG" if mode == "RGB" else "PNG")

    def draw(canvas):
        canvas.drawString(100, 505, "Ada Okafor")
        path = canvas.beginPath()
        path.rect(100, 520, 60, 60)
        canvas.clipPath(path, stroke=0)
        canvas.drawImage(ImageReader(BytesIO(file.getvalue())), 100, 500, 60, 80, mask="auto")

    (entry,) = read(drawn(draw)).entries
    with Image.open(entry.photo) as photo:
        assert photo.width == photo.height
        assert min(photo.getpixel((5, 5))) > 235
        assert photo.getpixel((5, photo.height - 5))[0] < 30


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("CHARACTERS", "characters"), ("OBJECTS_A_PAGE", "page 1"), ("PICTURES_A_PAGE", "page 1")],
)
def test_a_file_beyond_a_limit_is_refused(read, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, f"PDF_{limit}", 2)
    rng = random.Random(1)
    assert cause in str(read(grid(rng, people(rng, 4))).problem)


@pytest.mark.parametrize("pages", [1, 2])
def test_a_logo_over_a_list_is_nobodys_photo(read, pages):
    students = people(random.Random(2), 10 * pages)

    def draw(canvas):
        for page in range(pages):
            canvas.drawImage(ImageReader(portrait((1, 1, 1))), 72, 720, 40, 40)
            for down, (number, name, _) in enumerate(students[page::pages]):
                canvas.drawString(72, 700 - 16 * down, name)
                canvas.drawString(300, 700 - 16 * down, number)
            canvas.showPage()

    assert seen(read(drawn(draw))) == {(number, name, None) for number, name, _ in students}
