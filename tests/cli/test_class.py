import json
from importlib.metadata import version

import pytest

from tests.classroom.test_timetable import calendar, once
from tests.files import write_files
from tests.portraits import portrait

pytestmark = pytest.mark.slow


def test_a_gb2312_list_with_numbered_photos_becomes_a_class(in_process, tmp_path):
    files = {"名单.txt": "王芳\r\n李明\r\n[b]张伟".encode("gb2312"), "0.jpg": portrait(0)}
    write_files(tmp_path / "in", files)
    done = in_process("class", "import", "高一 3班", tmp_path / "in", "--json")
    counts = {"added": 3, "updated": 0, "unchanged": 0, "missing": 0, "photos": 1}
    assert counts.items() <= json.loads(done.stdout).items()
    # Three names leave chardet 7.7 unsure of the encoding. Later Pythons get a surer chardet.
    hints = ["--encoding gb18030" in warning for warning in json.loads(done.stdout)["warnings"]]
    assert hints == [True] or (hints == [] and version("chardet") != "7.7.0")

    listed = json.loads(in_process("class", "list", "--json").stdout)
    assert listed == {"classes": [{"name": "高一 3班", "students": 3}]}
    shown = json.loads(in_process("class", "show", "高一 3班", "--json").stdout)
    first = {"id": None, "name": "王芳", "photo": True, "right": 0, "wrong": 0}
    assert first.items() <= shown["students"][0].items()
    assert "[b]张伟" in in_process("class", "show", "高一 3班").stdout


def test_a_timetable_is_set_from_the_events_that_name_the_class(in_process, tmp_path):
    files = {"a.csv": "Name\nAda Okafor\n", "a.ics": calendar(once("Maths 7B"), once("Art", 8))}
    listed, ics = write_files(tmp_path / "in", files)
    in_process("class", "import", "7B", listed)
    done = in_process("class", "timetable", "7B", ics, "--json")
    lesson = {"date": "2026-09-07", "start": "09:00", "end": "09:45"}
    assert json.loads(done.stdout) == {"planned": [lesson]}
    in_process("class", "timetable", "7B", ics, "--event", "Art")
    assert "2026-09-08" in in_process("class", "timetable", "7B").stdout


def test_a_dry_run_shows_the_class_and_stores_nothing(in_process, tmp_path, home):
    files = {"a.csv": "Who,Code\nAda Okafor,7\nTest Student,8\n", "7.jpg": portrait(0)}
    paths = write_files(tmp_path / "in", files)
    done = in_process("class", "import", "Art", *paths, "--dry-run", "--column", "B=id")
    assert "Code=id" in done.stdout
    assert "Left out (a test student)" in done.stdout
    assert "photos for 1" in done.stdout
    assert json.loads(in_process("class", "list", "--json").stdout) == {"classes": []}
    assert not list(home.rglob("*.jpg"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "Art", "nowhere.csv"], "nowhere.csv"),
        (["import", " ", "{list}"], "needs a name"),
        (["import", "Art", "{list}"], "both Ada Okafor and Bao Raman"),
        (["import", "Art", "{list}", "--column", "B=shoe"], "B=shoe"),
        (["import", "Art", "{list}", "--column", "Z=name"], "no column called Z"),
        (["show", "Art"], "no class called Art"),
    ],
)
def test_bad_input_is_one_message_and_status_2(in_process, tmp_path, arguments, cause):
    (path,) = write_files(tmp_path / "in", {"a.csv": "id,name\n1001,Ada Okafor\n1001,Bao Raman\n"})
    done = in_process("class", *(argument.format(list=path) for argument in arguments), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
