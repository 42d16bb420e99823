import pytest


@pytest.mark.slow
def test_canvas_is_refused_until_its_identifiers_come_in(goodguess, tmp_path):
    source, out = tmp_path / "list.csv", tmp_path / "out.csv"
    source.write_text("Name\nAda Okafor\nBao Yilmaz\n")
    goodguess("class", "import", "Art", source)
    out.write_text("old")
    done = goodguess("class", "export", "Art", out, "--format", "canvas")
    assert (done.returncode, out.read_text()) == (2, "old")
    assert "Canvas needs" in done.stderr

    source.write_text(
        'Student,ID,SIS User ID,SIS Login ID,Section\n"Okafor, Ada",5501,00417,aok,Art 1\n'
    )
    goodguess("class", "import", "Art", source)
    done = goodguess("class", "export", "Art", out, "--format", "canvas")
    assert (done.returncode, "Bao Yilmaz" in done.stderr) == (0, True)
    assert "Ada Okafor,5501,00417,aok,Art 1," in out.read_text("utf-8-sig")
