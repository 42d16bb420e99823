import sys
from pathlib import Path

import django
import pytest

from tests.files import write_files
from tools.bundling import engines, folder, licences


def contents(top):
    files = (path for path in top.rglob("*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_text() for path in files}


def test_every_engines_source_is_carried_or_its_kernels_would_not_be_found():
    files = [x for x in engines.PACKAGE.rglob("*.py") if "@kernel\n" in x.read_text("utf-8")]
    packages = {".".join(x.parent.relative_to(engines.PACKAGE.parent).parts) for x in files}
    assert set(engines.source_modules()) == {"goodguess.kernels", *packages}


def test_a_first_build_has_an_empty_data_folder(tmp_path):
    write_files(tmp_path / "new", {"Goodguess": "1"})
    folder.install(tmp_path / "new", tmp_path / "out")
    assert list((tmp_path / "out" / "data").iterdir()) == []


def test_a_rebuild_replaces_the_program_and_keeps_the_rest(tmp_path):
    theirs = {"data/photos/ada.jpg": "Ada", "backup.zip": "term"}
    new = {"Goodguess": "2", "_internal/new.so": "2"}
    write_files(tmp_path / "out", {"Goodguess": "1", "_internal/old.so": "1", **theirs})
    write_files(tmp_path / "new", new)
    folder.install(tmp_path / "new", tmp_path / "out")
    assert contents(tmp_path / "out") == new | theirs


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can make none of these")
def test_what_fat_cannot_hold_is_copied_or_named(tmp_path):
    write_files(tmp_path, {"numpy.libs/blas.so": "blas", "lib/v1/z.so": "z"})
    for link, target in {
        "blas.so": "numpy.libs/blas.so",
        "z.so": "now/z.so",
        "now": "lib/v1",
    }.items():
        (tmp_path / link).symlink_to(target)
    folder.remove_links(tmp_path)
    assert not any(path.is_symlink() for path in tmp_path.rglob("*"))
    assert set(contents(tmp_path)) == {"numpy.libs/blas.so", "lib/v1/z.so", "z.so", "now/z.so"}
    assert folder.unfit_names(tmp_path) == []
    write_files(tmp_path, dict.fromkeys(["aux.py", "auxiliary.py", "a:b", "end."], ""))
    assert folder.unfit_names(tmp_path) == ["a:b", "aux.py", "end."]


@pytest.mark.slow
def test_only_what_is_carried_is_credited_and_a_stranger_stops_the_build(tmp_path):
    licences.write(tmp_path / "out", [Path(django.__file__)])
    assert {path.name.lower() for path in (tmp_path / "out").iterdir()} == {
        "credits.txt",
        "django",
        "goodguess",
        "python",
    }
    assert "Django Software Foundation" in next(tmp_path.glob("out/?jango/LICENSE")).read_text()
    write_files(tmp_path, {"lib/libstranger.so": ""})
    with pytest.raises(SystemExit, match="libstranger"):
        licences.write(tmp_path / "out", [tmp_path / "lib/libstranger.so"])
