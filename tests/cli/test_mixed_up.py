"""Every case in ../shared/mixed-up, by the command line, compared as its README says."""

import csv
import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from goodguess.web.classroom.models import Enrolment
from tests.cli.test_sample_rosters import check_photo, identity
from tests.files import write_files

CASES = sorted(Path(__file__).resolve().parents[3].glob("shared/mixed-up/*/expected.json"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.parent.name)
def test_sample(case, in_process, tmp_path):
    expected = json.loads(case.read_text("utf-8"))
    for folder in sorted(case.parent.glob("[12]")):
        done = in_process("class", "import", "Sample", folder, *["--split"] * expected["split"])
        assert done.returncode == 0, done.stderr

    found = {}
    for each in json.loads(in_process("class", "list", "--json").stdout)["classes"]:
        in_process("class", "export", each["name"], tmp_path / "out.zip")
        with ZipFile(tmp_path / "out.zip") as archive:
            rows = csv.DictReader(io.StringIO(archive.read("roster.csv").decode("utf-8-sig")))
            photos = [
                (identity("", r["name"]), r["photo"] and archive.read(r["photo"])) for r in rows
            ]
        found[tuple(sorted(name for name, _ in photos))] = dict(photos)
    wanted = [{identity("", s["name"]): s["photo"] for s in each} for each in expected["classes"]]
    assert sorted(found) == sorted(tuple(sorted(each)) for each in wanted)
    for colours in wanted:
        for name, photo in found[tuple(sorted(colours))].items():
            assert bool(photo) == bool(colours[name])
            if photo:
                check_photo(photo, colours[name])


def test_the_command_warns_where_the_preview_would_ask(in_process, post, tmp_path):
    def take(names, *options):
        files = write_files(tmp_path / "in", {"a.txt": names})
        return json.loads(in_process("class", "import", "Art", *files, *options, "--json").stdout)

    take("Ada Okafor\nRita Moreno")
    post(f"/classes/students/{Enrolment.objects.first().pk}/archive/")
    done = take("Ada Okafor\nRita Moreno-Diaz")
    assert (done["added"], done["missing"]) == (1, 1)
    assert "Rita Moreno-Diaz may be Rita Moreno." in done["warnings"][0]
    assert "Ada Okafor is listed, but stays archived" in done["warnings"][1]
    assert take("Ada Okafor\nRita Moreno-Diaz", "--bring-back")["updated"] == 1
