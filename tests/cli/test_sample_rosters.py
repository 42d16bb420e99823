"""Every case in ../shared/rosters and ../shared/misread, compared as their READMEs say."""

import csv
import io
import json
import re
import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageColor

pytestmark = pytest.mark.slow
SHARED = Path(__file__).resolve().parents[3] / "shared"
CASES = sorted([*SHARED.glob("rosters/*/expected.json"), *SHARED.glob("misread/*/expected.json")])


def identity(number, name):
    name = unicodedata.normalize("NFC", name).casefold().replace(",", " ")
    east_asian = re.search("[\u3040-\u9fff\uac00-\ud7a3]", name)
    return number or None, name.replace(" ", "") if east_asian else " ".join(sorted(name.split()))


def check_photo(content, colour):
    image = Image.open(io.BytesIO(content))
    middle = image.getpixel((image.width // 2, int(image.height * 0.55)))
    assert middle == pytest.approx(ImageColor.getrgb(colour), abs=30)
    for quarter in (1, 2, 3):
        assert min(image.getpixel((image.width * quarter // 4, int(image.height * 0.06)))) >= 200
    assert not image.getexif()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.parent.name)
def test_sample(case, in_process, tmp_path):
    expected = json.loads(case.read_text("utf-8"))
    done = in_process("class", "import", "Sample", case.with_name("input"), "--json")
    words = expected.get("refused") or (done.returncode and expected.get("or_refused"))
    if words:
        assert done.returncode == 2
        assert any(word.lower() in done.stderr.lower() for word in words)
        assert json.loads(in_process("class", "list", "--json").stdout) == {"classes": []}
        return
    assert done.returncode == 0, done.stderr
    wanted = {identity(s["id"], s["name"]): s["photo"] for s in expected["students"]}
    counts = json.loads(done.stdout)
    assert (counts["added"], counts["photos"]) == (len(wanted), sum(map(bool, wanted.values())))

    in_process("class", "export", "Sample", tmp_path / "out.zip", "--format", "roster")
    with ZipFile(tmp_path / "out.zip") as archive:
        rows = csv.DictReader(io.StringIO(archive.read("roster.csv").decode("utf-8-sig")))
        found = {identity(row["id"], row["name"]): row["photo"] for row in rows}
        assert found.keys() == wanted.keys()
        for student, colour in wanted.items():
            assert bool(found[student]) == bool(colour)
            if colour:
                check_photo(archive.read(found[student]), colour)
