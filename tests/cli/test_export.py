from django.utils import timezone

from goodguess.web.classroom.attendance.services import corrections, roll
from goodguess.web.classroom.courses.services import courses


def test_canvas_is_refused_until_its_identifiers_come_in(in_process, tmp_path):
    source, out = tmp_path / "list.csv", tmp_path / "out.csv"
    source.write_text("Name\nAda Okafor\nBao Yilmaz\n")
    in_process("class", "import", "Art", source)
    out.write_text("old")
    done = in_process("class", "export", "Art", out, "--format", "canvas")
    assert (done.returncode, out.read_text()) == (2, "old")
    assert "Canvas needs" in done.stderr

    source.write_text(
        'Student,ID,SIS User ID,SIS Login ID,Section\n"Okafor, Ada",5501,00417,aok,Art 1\n'
    )
    in_process("class", "import", "Art", source)
    source.write_text("Name,ID,Email\nAda Okafor,12,ada@x.example\n")
    in_process("class", "import", "Art", source)
    art = courses.find("Art")
    corrections.correct(
        art.members().first(), roll.start_full(art, timezone.localdate()).pk, "L", None
    )
    done = in_process("class", "export", "Art", out, "--format", "canvas", "--points", "20")
    assert (done.returncode, "Bao Yilmaz" in done.stderr) == (0, True)
    assert "Ada Okafor,5501,00417,aok,Art 1,10.00" in out.read_text("utf-8-sig")
