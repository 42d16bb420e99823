"""Random classes, written in random ways, are read back; mangled files are at worst refused."""

import csv
import io
import random
from dataclasses import dataclass

import pytest


@dataclass(frozen=True)
class Language:
    encoding: str
    given: str
    family: str
    headers: str  # For the name, first, last, id, line, birthday, phone and parent.
    title: str
    footer: str
    order: str = "{first} {last}"


LANGUAGES = [
    Language(
        "cp1252",
        "Ada,Zoë,Mary Beth,Mark,An,Per,Renée,Sunil",
        "Okafor,Van Alst,O'Rourke,List,Page,Ta,Ho,Peña",
        "Name,First name,Last name,Student ID,No.,Date of birth,Phone,Parent name",
        "Class list, autumn term",
        "Printed on 2026-09-01",
    ),
    Language(
        "cp1252",
        "Björn,Lena,Özlem,Jürgen,Anna-Lena,Finn",
        "Müller,Weißgerber,Brückner,Lehrer,von Bülow,Roll",
        "Schüler,Vorname,Name,Matrikelnummer,Nr.,Geburtsdatum,Telefon,Eltern",
        "Klassenliste 8b",
        "Unterschrift:",
    ),
    Language(
        "cp1252",
        "José,Inés,María Luisa,Íñigo,Lucía,Juan",
        "de la Cruz,Gómez Peña,Núñez,dos Santos,Ibáñez,Lista",
        "Nombre completo,Nombre,Apellidos,Matrícula,Nº,Fecha de nacimiento,Teléfono,Madre",
        "Listado de alumnos",
        "Total de alumnos: 12",
    ),
    Language(
        "cp1251",
        "Иван,Пётр,Олег,Сергей,Юрий,Лев",
        "Петров,Ким,Орлов,Белых,Щукин,Зуев",
        "ФИО,Имя,Фамилия,Номер зачётки,№ п/п,Дата рождения,Телефон,ФИО родителя",
        "Список группы",
        "Всего: 12",
    ),
    Language(
        "gbk",
        "芳,浩然,超,诗琪,明,子涵",
        "王,吴,班,解,李,曾",
        "姓名,名,姓,学号,序号,出生日期,联系电话,家长姓名",
        "高一（3）班学生名单",
        "共12人",
        "{last}{first}",
    ),
    Language(
        "cp950",
        "怡君,志豪,雅婷,家瑋,宇,淑芬",
        "陳,林,黃,張,劉,蔡",
        "姓名,名,姓,學號,座號,生日,電話,家長",
        "七年一班名冊",
        "導師：林致和",
        "{last}{first}",
    ),
    Language(
        "cp932",
        "太郎,花子,さくら,翔,美咲,健一",
        "山田,佐藤,鈴木,高橋,佐々木,田中",
        "氏名,名,姓,学籍番号,出席番号,生年月日,電話番号,保護者",
        "3年2組 名簿",
        "合計 12名",
        "{last} {first}",
    ),
    Language(
        "cp949",
        "민준,서연,지호,하은,도윤,수아",
        "김,이,박,최,정,강",
        "성명,이름,성,학번,번호,생년월일,연락처,보호자",
        "1학년 2반 명단",
        "합계 12명",
        "{last}{first}",
    ),
]
FIELDS = ["name", "first", "last", "id", "line", "born", "phone", "parent"]


def random_class(rng, language):
    def person(line, number):
        first, last = (rng.choice(x.split(",")) for x in (language.given, language.family))
        return {
            "name": language.order.format(first=first, last=last),
            "first": first,
            "last": last,
            "id": f"{number:07}",
            "line": line,
            "born": f"2012-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
            "phone": f"0{rng.randint(10, 99)}-555-{rng.randint(1000, 9999)}",
            "parent": language.order.format(first=rng.choice(language.given.split(",")), last=last),
        }

    numbers = rng.sample(range(1000, 900_000), rng.choice([1, 2, 3, 7, 12, 25]))
    return [person(line, number) for line, number in enumerate(numbers, 1)]


def random_list(rng):
    """A file's bytes, its encoding, and the (number, name) of each student in it."""
    language = rng.choice(LANGUAGES)
    people = random_class(rng, language)
    headed = len(people) < 7 or rng.random() < 0.8
    fields = rng.choice([["name"], ["first", "last"]]) if headed else ["name"]
    fields += rng.sample(FIELDS[3:] if headed else FIELDS[3:-1], rng.randint(1, 4))
    rng.shuffle(fields)
    labels = dict(zip(FIELDS, language.headers.split(","), strict=True))
    header = [labels[field] for field in fields]
    rows = [[person[field] for field in fields] for person in people]
    if headed and rng.random() < 0.3:
        gap, blocks = [""] * rng.randint(0, 1), rng.randint(2, 3)
        height = -(-len(rows) // blocks)
        rows = [[cell for row in rows[top::height] for cell in row + gap] for top in range(height)]
        header = (header + gap) * blocks
    if rng.random() < 0.3:
        rows.insert(rng.randint(1, len(rows)), rng.choice([[], header if headed else []]))
    rows = [
        *rng.choice([[], [[language.title]], [[language.title], []]]),
        *[header] * headed,
        *rows,
        *rng.choice([[], [[language.footer]], [[], [language.footer]]]),
    ]
    if rng.random() < 0.5:
        rows = [row + [""] * (len(header) - len(row)) for row in rows]
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=rng.choice(",;\t|"),
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(rows)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", language.encoding])
    expected = [(person["id"] if "id" in fields else "", person["name"]) for person in people]
    if encoding == "cp1252" and "\n" not in text.getvalue():
        encoding = "mac-roman"  # Only old Macs end lines so.
    return text.getvalue().encode(encoding), encoding, expected


def mangle(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 12)):
        at = rng.randrange(len(data) + 1)
        noise = rng.choice([b"", b'"', b"\n", b",,,", b"\t", b" ", b"\0", b"@", rng.randbytes(3)])
        data[at : at + rng.choice([0, 1, 8, 60])] = noise
    return bytes(data)


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.slow
def test_a_random_class_is_read_back(read, students, seed):
    data, encoding, expected = random_list(random.Random(seed))
    # Where the reader asks about the encoding, the teacher picks the right one.
    offered = [a.choices.encoding for q in read(data).questions for a in q.answers]
    chosen = encoding if encoding in offered else ""
    assert sorted(students(data, encoding=chosen)) == sorted(expected)


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.slow
def test_a_mangled_list_is_read_or_refused(read, seed):
    rng = random.Random(seed)
    roster = read(mangle(rng, random_list(rng)[0]))
    assert roster.entries or roster.problem
