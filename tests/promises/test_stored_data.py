"""What users stored with a release opens, whole, in every later one, and its examples still run."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools.environment import ROOT
from tools.promises import RELEASES, seen_in, todays_examples
from tools.server import Server

each_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda x: x.name)


def recorded(release):
    return json.loads((release / "seen.json").read_text("utf-8"))


def losses(then, now, where=""):
    """What a user saw then and does not see now. There may be more to see."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from losses(value, now.get(key, "(nothing)"), f"{where}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{where}/{index}")
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{where}: {then!r} is now {now!r}"


def sizes(data):
    """Some rows, such as undone marks, are on no page, so each table's are counted too."""
    tables = data.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: data.query(f"SELECT count(*) FROM {name}")[0][0] for (name,) in tables}


@pytest.mark.slow
@each_release
def test_the_folder_opens_whole_and_its_games_go_on(release, home):
    shutil.unpack_archive(release / "data.zip", home)
    before = sizes(data := Server(home))
    register = json.loads(data.run("class", "register", "Physics 101", "--json").stdout)
    if release.name == "0.1.0":
        # Today's scores, from its own points. Present earns 2 and late 1.5, so L-P is 5.5 out of 6.
        assert [(student["marks"], student["score"]) for student in register["students"][:5]] == [
            *(("PAP", 66.7), ("L-P", 91.7), ("E-L", 87.5), ("P--", 100), ("PL-", 91.7))
        ]
    assert [name for name, size in sizes(data).items() if size < before.get(name, 0)] == []
    assert list(losses(recorded(release), seen_in(home, release.name))) == []


@pytest.mark.slow
@each_release
def test_the_backup_restores_whole_on_another_computer(release, home, tmp_path, goodguess):
    shutil.unpack_archive(release / "data.zip", tmp_path / "old")
    assert goodguess("restore", max(tmp_path.glob("old/backups/daily-*.zip"))).returncode == 0
    then = {key: x for key, x in recorded(release).items() if not key.startswith("settings:")}
    assert list(losses(then, seen_in(home, release.name))) == []


@pytest.mark.slow
@each_release
def test_the_examples_of_its_docs_still_run(release):
    if (release / "examples" / "examples.md").read_text("utf-8") == todays_examples():
        pytest.skip("They are today's examples, which tests/test_docs.py runs.")
    command = [sys.executable, "-m", "tools.examples", "--release", release / "examples"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_less_to_see_is_noticed_but_not_more():
    then, now = recorded(RELEASES / "0.1.0"), recorded(RELEASES / "0.1.0")
    now["class list"]["classes"][0]["term"] = 1
    assert list(losses(then, now)) == []
    now["Physics 101: roster export"][0]["photo"] = "sha256 0"
    now["Physics 101: csv export"].pop()
    del now["bulls: frog"]
    assert len(list(losses(then, now))) == 3


def files(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            inner = archive.read(name)
            yield from files(inner) if name.endswith(".zip") else [name.encode() + inner]


@each_release
def test_the_folder_is_small_and_names_no_machine(release):
    content = (release / "data.zip").read_bytes()
    assert len(content) < 300_000
    for file in (*files(content), (release / "seen.json").read_bytes()):
        assert not re.search(rb"/(tmp|home|root|Users|var|work)/|:\\+Users", file)
