"""Records this release under tests/promises/fixtures: `python -m tools.promises`."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from goodguess import __version__
from tools.promises import RELEASES
from tools.promises.apart import apart


def record(release: Path, scratch: Path) -> None:
    data, draft = scratch / "data", scratch / "draft"
    draft.mkdir()
    apart("making", data)
    shutil.make_archive(str(draft / "data"), "zip", data)
    seen = json.loads(apart("seeing", data, "--recording"))
    lines = (f"{json.dumps(key)}: {json.dumps(seen[key], ensure_ascii=False)}" for key in seen)
    (draft / "seen.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    (draft / "interface.txt").write_text(apart("interface", scratch / "empty"), "utf-8")
    shutil.copytree(draft, release)


if __name__ == "__main__":
    folder = RELEASES / __version__
    if folder.exists():
        sys.exit(f"{folder} is there already. Delete it only if {__version__} is not released.")
    with TemporaryDirectory() as name:
        record(folder, Path(name))
