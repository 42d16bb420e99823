import random

import pytest

from goodguess.classroom.roster import limits
from tests.files import zipped
from tests.portraits import portrait, whose

LIST = "id,name\n1001,Ada Okafor\n1002,Bao Raman\n"


def faces(roster):
    assert not roster.problem, str(roster.problem)
    return {entry.name: entry.photo and whose(entry.photo.read_bytes()) for entry in roster.entries}


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["王芳", "李明", "吴喆堃"], "gbk"),
        (["陳怡君", "林志明", "許功蓋"], "big5"),
        (["佐藤花子", "鈴木一郎", "山本能表"], "shift_jis"),
        (["김민준", "이서연", "박지훈"], "euc_kr"),
        (["Иванов Иван", "Петрова Анна"], "cp866"),
        (["Inés Peña", "Björn Müller"], "cp437"),
        (["Inés Peña", "王芳"], "utf-8"),
    ],
)
def test_names_in_a_zip_are_read_in_their_own_encoding(read, names, encoding):
    files = {f"class\\{name}.jpg": portrait(index) for index, name in enumerate(names)}
    roster = read({"photos.dat": zipped(files, encoding)})
    assert faces(roster) == {name: index for index, name in enumerate(names)}


def test_a_zip_may_hold_a_zip(read):
    inner = zipped({"1002.jpg": portrait(4), "__MACOSX/._1002.jpg": "x"})
    roster = read({"a.zip": zipped({"list.csv": LIST, "photos.zip": inner})})
    assert faces(roster) == {"Ada Okafor": None, "Bao Raman": 4}
    assert roster.warnings == []


def test_no_name_in_a_zip_leads_outside(read, tmp_path):
    outside = tmp_path / "1001.jpg"
    files = {"../../list.csv": LIST, str(outside): portrait(1), "../../../1002.jpg": portrait(2)}
    assert faces(read({"a.zip": zipped(files)})) == {"Ada Okafor": 1, "Bao Raman": 2}
    assert not list(tmp_path.rglob("100?.jpg"))


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth else LIST


def with_password():
    content = bytearray(zipped({"list.csv": LIST}))
    content[content.rindex(b"PK\x01\x02") + 8] |= 1
    return bytes(content)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: nested(4), "nested more than 3"),
        (lambda: zipped({"list.csv": LIST})[:-30], "damaged"),
        (lambda: zipped({"big.csv": bytes(3 * limits.MB)}), "unpacks to far more"),
        (with_password, "password"),
        (lambda: b"Rar!\x1a\x07\x00" + bytes(50), "not a zip"),
    ],
)
def test_an_unusable_archive_is_refused_with_its_cause(read, monkeypatch, make, cause):
    monkeypatch.setattr(limits, "FREELY_UNPACKED", limits.MB)
    problem = str(read({"a.zip": make()}).problem)
    assert "a.zip" in problem
    assert cause in problem


def test_too_many_files_are_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "FILES", 5)
    roster = read({"a.zip": zipped({f"{n}.txt": "" for n in range(6)})})
    assert "more than 5 files" in str(roster.problem)


def test_one_damaged_member_costs_one_photo(read):
    content = bytearray(zipped({"1001.jpg": portrait(1), "1002.jpg": portrait(2), "a.csv": LIST}))
    content[100:110] = bytes(10)
    roster = read({"a.zip": bytes(content)})
    assert faces(roster) == {"Ada Okafor": None, "Bao Raman": 2}
    assert "1001.jpg" in str(roster.warnings[0])


def test_a_mangled_zip_gives_students_or_a_problem(read):
    chance = random.Random(3)
    whole = zipped({"list.csv": LIST, "王芳/1001.jpg": portrait(1)})
    for _ in range(200):
        content = bytearray(whole)
        for _ in range(chance.randint(1, 6)):
            content[chance.randrange(-200, 60)] = chance.randrange(256)
        roster = read({"a.zip": bytes(content)})
        assert roster.entries or roster.problem
