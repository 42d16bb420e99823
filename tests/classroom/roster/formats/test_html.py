import base64
import random
from email.mime.image import MIMEImage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from goodguess.classroom.roster.formats import html
from goodguess.classroom.roster.types import Source

NAMES = ["Ada Okafor", "Renée Peña", "Bao O'Neil", "Mark Price", "Talia Sandoval-Reyes", "Gwen Li"]
CLASS = [(f"0{41733 + 137 * n}", name) for n, name in enumerate(NAMES)]
MARGINS = [
    "",
    '<header><img src="P_files/logo.png"><img src="P_files/me"> Ruth Vance</header>',
    '<div class="top"><img src="P_files/me"> Signed in as Ruth Vance</div><h1>Class list</h1>',
    '<nav><ul><li>My Courses<li>Help Desk</ul></nav><div class="me"><img src="P_files/me">Ruth Vance</div>',  # noqa: E501
]
LAYOUTS = {
    "divs": (
        "<main>{}</main>",
        '<div class="card">{img}<div>{name}</div><div>ID: {id}</div></div>',
    ),
    "items": ("<ul>{}</ul>", '<li>{img}<span class="n">{name}</span><span class="i">{id}</span>'),
    "figures": ("{}", "<figure><figcaption>{name} ({id})</figcaption>{img}</figure>"),
    "cells": ("<table><tr>{}</table>", "<td>{img}<br><font>{name}<br>{id}"),
    "articles": (
        "{}",
        "<article><header><h3>{name}</h3></header>{img}<dl><dt>ID<dd>{id}</dl></article>",
    ),
    "labels": (
        "{}",
        "<table><tr><td rowspan=2>{img}<td>Name<td>{name}<tr><td>Student ID<td>{id}</table>",
    ),
    "headless": ("<table>{}</table>", "<tr><td>{img}<td>{id}<td>{name}"),
    "nested": (
        "<table><tr><td>Menu<td><table><tr><th>Photo<th>Name<th>ID{}</table></table>",
        "<tr><td>{img}<td><div>{name}<td>{id}",
    ),
    "split": (
        "<table><tr><th>Photo<th>Student</table><table>{}</table>",
        "<tr><td>{img}<td>{name}<br>ID {id}",
    ),
    "canvas": (
        "<table><thead><tr><th><span class=screenreader-only>Profile Picture</span><th>Name"
        "<th>SIS ID<th>Role</thead><tbody><tr><td><td>Ruth Vance<td>T90001<td>Teacher{}</table>",
        "<tr><td><a class=avatar>{img}<span class=screenreader-only>{name}</span></a>"
        "<td><a>{name}</a><td>{id}<td><div>Student</div><div>Student</div>",
    ),
    "moodle": (
        "<table><tr><th><input type=checkbox><label class=accesshide>Select all</label>"
        "<th><a>First name<span class=accesshide>Sort by</span></a> / <a>Last name</a>"
        "<th>ID number<th>Roles{}</table>",
        "<tr><td><input type=checkbox><label class=accesshide>Select '{name}'</label>"
        "<th><a>{img}<span class=userinitials>XY</span>{name}</a><td>{id}"
        '<td>Student<img src="P_files/pen" width=16>',
    ),
}


@cache
def face(n):
    file = BytesIO()
    Image.new("RGB", (45, 60), (n * 20, 90, 90)).save(file, "PNG")
    return file.getvalue()


def saved(body):
    files = {f"P_files/f ({n})": face(n) for n in range(6)}
    extras = {"me": face(7), "logo.png": face(8), "pen": face(9), "site.css": "Body Text\nBig Box"}
    page = {"P.html": f"<!DOCTYPE html><title>Web Portal</title>{body}"}
    return page | files | {f"P_files/{name}": content for name, content in extras.items()}


def laid_out(layout, image=lambda n: f'<img src="P_files/f ({n})">', order=range(6)):
    outer, card = LAYOUTS[layout]
    return outer.format(
        "".join(card.format(img=image(n), id=CLASS[n][0], name=NAMES[n]) for n in order)
    )


def faces(roster):
    assert not roster.problem, str(roster.problem)
    return [(e.number, e.name, e.picture and e.picture.path.read_bytes()) for e in roster.entries]


EVERYONE = [(*student, face(n)) for n, student in enumerate(CLASS)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_random_class_is_read_back_from_any_layout(read, layout, seed):
    rng = random.Random(f"{layout}{seed}")
    order = rng.sample(range(6), rng.randint(3, 6))
    without = rng.choice([None, *order])

    def image(n):
        forms = [
            f'<img src="./P_files/f%20({n})">',
            f'<img src="P_files\\f ({n})">',
            f'<img src="data:image/png;base64,{base64.b64encode(face(n)).decode()}">',
            f"<span style=\"background-image: url('P_files/f ({n})')\"></span>",
        ]
        return rng.choice(["", '<img src="no-photo.png">'] if n == without else forms)

    roster = read(saved(MARGINS[seed] + laid_out(layout, image, order)))
    assert faces(roster) == [(*CLASS[n], None if n == without else face(n)) for n in order]
    assert roster.warnings == []


def test_a_row_of_photos_stands_over_a_row_of_names(read):
    rows = ""
    for part in (range(3), range(3, 6)):
        rows += "<tr>" + "".join(f'<td><img src="P_files/f ({n})">' for n in part)
        rows += "<tr>" + "".join(f"<td>{NAMES[n]}<br>{CLASS[n][0]}" for n in part)
    assert faces(read(saved(f"<table>{rows}</table>"))) == EVERYONE


def test_photos_and_names_take_turns(read):
    body = "".join(f'<img src="P_files/f ({n})">{NAMES[n]}<br>{CLASS[n][0]}' for n in range(6))
    assert faces(read(saved(f"<div>{body}</div>"))) == EVERYONE


def test_photos_apart_from_the_names_go_to_the_tray(read):
    photos = "".join(f'<img src="P_files/f ({n})">' for n in range(6))
    roster = read(saved(f"<div>{photos}</div><ol><li>{'<li>'.join(NAMES)}</ol>"))
    assert faces(roster) == [("", name, None) for name in NAMES]
    assert len(roster.strays) == 6


@pytest.mark.parametrize("body", ["<ul><li>{}</ul>", "<h1>Drama</h1><p>{}</p>"])
def test_a_plain_list(students, body):
    page = saved(MARGINS[1] + body.format(("<li>" if "li" in body else "<br>").join(NAMES)))
    assert students(page) == [("", name) for name in NAMES]


def test_cards_under_a_heading_of_teachers_are_left_out(students):
    teacher = '<h2>Teachers</h2><figure><img src="P_files/me">Ruth Vance</figure><h2>Students</h2>'
    assert students(saved(teacher + laid_out("figures"))) == CLASS


def test_a_roster_in_a_frame(read):
    inner = "<html>" + laid_out("nested", lambda n: f'<img src="f ({n})">')
    roster = read(saved('<iframe src="P_files/in.html"></iframe>') | {"P_files/in.html": inner})
    assert (faces(roster), roster.warnings) == (EVERYONE, [])


@pytest.mark.parametrize("folder", ["P-Dateien/", "P_tiedostoja/", ""])
def test_the_folder_has_another_name_or_its_files_were_dropped_loose(read, folder):
    files = saved('<link href="P_files/site.css">' + MARGINS[1] + laid_out("divs"))
    files["P.html"] = files["P.html"].replace("P_files/", folder or "P_files/")
    del files["P_files/pen"]
    roster = read({name.replace("P_files/", folder): data for name, data in files.items()})
    assert (faces(roster), roster.warnings) == (EVERYONE, [])


@pytest.mark.parametrize("start", ["{}/", "file://{}/", "../../", "https://school.invalid/"])
def test_photos_outside_the_import_are_not_opened(read, tmp_path, start):
    for n in range(6):
        (tmp_path / f"{n}.png").write_bytes(face(n))
    page = laid_out("divs", lambda n: f'<img src="{start.format(tmp_path)}{n}.png">')
    roster = read({"P.html": page})
    assert faces(roster) == [(*student, None) for student in CLASS]
    assert ["Webpage, Complete" in str(warning) for warning in roster.warnings] == [True]


def archive():
    message = MIMEMultipart("related", boundary="part")
    page = MIMEText(laid_out("divs", lambda n: f'<img src="/photo?id={n}">'), "html", "utf-8")
    page["Content-Location"] = "https://school.invalid/class/7"
    message.attach(page)
    for n in range(6):
        picture = MIMEImage(face(n), "png")
        picture["Content-Location"] = f"https://school.invalid/photo?id={n}"
        message.attach(picture)
    return message.as_bytes()


def test_a_single_file_archive(read):
    assert faces(read({"P.mhtml": archive()})) == EVERYONE


@pytest.mark.parametrize("declared", ["gb2312", "utf-8", "iso-8859-1", "nonsense"])
@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-16", "utf-16-le"])
def test_a_sheet_in_any_encoding_whatever_it_declares(students, encoding, declared):
    page = (
        f"<meta charset={declared}><table><tr><td colspan=3>选课名单<tr><td>班级<td>学号<td>姓名"
        '<tr><td rowspan=2>一班<td x:num="202610012345">2.0261E+11<td>吴喆堃&nbsp;'
        "<tr><td x:str>002610012346<td>王&nbsp;&nbsp;明"
    )
    expected = [("202610012345", "吴喆堃"), ("002610012346", "王明")]
    assert students({"a.xls": page.encode(encoding)}) == expected


def test_a_mailto_link_gives_the_email(read):
    page = (
        '<table><tr><th>Name<tr><td><a href="mailto:ada@school.example?subject=Hi">Ada Okafor</a>'
    )
    assert [entry.email for entry in read(page).entries] == ["ada@school.example"]


@pytest.mark.parametrize(
    "text",
    [
        '<?xml version="1.0"?><Workbook xmlns="urn:x"><Table><Row/></Table><Table></Table>',
        "<b>Ada</b>\n<script>alert(1)</script>\nBao Li",
        "<script>alert(1)</script>\nBao Li",
    ],
)
def test_other_files_with_markup_are_not_pages(tmp_path, text):
    (tmp_path / "a").write_text(text)
    assert not html.recognises(Source("a", tmp_path / "a"))


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ("<div>", "too complex"),
        ("<table><td>", "too complex"),
        ("<td colspan=999999>x", "too large"),
    ],
)
def test_a_monstrous_page_is_refused(read, piece, cause):
    assert cause in str(read("<table><tr><td>" + piece * 5000).problem)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.slow
def test_a_mangled_page_gives_a_class_or_a_message(read, seed):
    rng = random.Random(seed)
    files = saved(laid_out(rng.choice(list(LAYOUTS))))
    data = bytearray(files["P.html"].encode() if seed % 4 else archive())
    for _ in range(rng.randint(1, 20)):
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(20)] = rng.choice([rng.randbytes(3), b"<", b"</table>", b""])
    roster = read(files | {"P.html": bytes(data)})
    assert roster.entries or "P.html" in str(roster.problem) or "P_files" in str(roster.problem)


@pytest.mark.parametrize(
    "page",
    [
        "<table><tr><td>Course<td>Name<tr><td>GEOG 140<td>Maps</table>" + laid_out("divs"),
        f'<div class="header">{laid_out("divs")}</div>',
        laid_out("items").replace(' class="n"', "").replace(' class="i"', ""),
        "<dl>"
        + "".join(
            f'<dt><img src="P_files/f ({n})"><dd>{NAMES[n]}<dd>{CLASS[n][0]}' for n in range(6)
        ),
    ],
    ids=["beside a small table", "within a header", "spans that touch", "a definition list"],
)
def test_cards_in_awkward_places(read, page):
    assert faces(read(saved(page))) == EVERYONE


def test_cards_without_photos_or_numbers(students):
    page = "".join(f"<div><h4>{name}</h4><p>Drama</p></div>" for name in NAMES)
    assert students(saved(page)) == [("", name) for name in NAMES]


def test_a_sign_in_page_is_refused(read):
    page = "<html><label>Password</label><input type=password><button>Continue</button>"
    assert "sign-in page" in str(read(page).problem)
