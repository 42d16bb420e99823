"""Builds the portable folder. `./bundle` runs this, in an environment without developers' tools."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from goodguess.home import PORTABLE
from goodguess.portable.launcher import KERNELS, kernel_settings
from tools.bundling import FOLDER, INTERNAL, NAME, PROGRAM, folder
from tools.environment import ROOT

HERE = Path(__file__).parent
WORK = ROOT / "build" / "bundle"


def build() -> Path:
    shutil.rmtree(WORK, ignore_errors=True)
    built = WORK / "dist" / NAME
    environment = {**os.environ, "GOODGUESS_HOME": str(WORK / "home"), "PYTHONPATH": str(ROOT)}
    freeze = ["PyInstaller", "--log-level=ERROR", HERE / "goodguess.spec"]
    freeze += ["--workpath", WORK, "--distpath", built.parent]
    with subprocess.Popen(
        [sys.executable, "-m", "tools.compile"], env=environment | kernel_settings(WORK / KERNELS)
    ) as compiling:
        failed = subprocess.call([sys.executable, "-m", *freeze], env=environment)
    if failed or compiling.returncode:
        sys.exit("The bundle could not be built.")
    shutil.move(WORK / KERNELS, built / INTERNAL / KERNELS)
    # The mark lets an old Notepad show the Chinese.
    read_me = (HERE / "READ ME.txt").read_text("utf-8")
    (built / "READ ME.txt").write_text(read_me, "utf-8-sig")
    folder.remove_links(built)
    _strip(built / INTERNAL)
    if unfit := folder.unfit_names(built):
        sys.exit(f"A USB stick could not hold these: {', '.join(unfit)}")
    return built


def _strip(internal: Path) -> None:
    """Only where there is much to gain: `strip` can break the libraries that wheels have patched,
    and on macOS would break their signatures."""
    if sys.platform == "linux" and shutil.which("strip"):
        patterns = ("libpython*.so*", "python*/lib-dynload/*.so", "llvmlite/binding/*.so")
        files = [file for pattern in patterns for file in internal.glob(pattern)]
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # Windows' code page may lack the folder's letters.
    print("Building the folder and compiling the engines. This takes a few minutes.", flush=True)
    new = build()
    sizes = [path.stat().st_size for path in new.rglob("*") if path.is_file()]
    folder.install(new, FOLDER)
    print(f"Built {FOLDER}: {sum(sizes) / 1e6:.0f} MB in {len(sizes)} files.")
    print(f"Copy the whole folder anywhere, and double-click {PROGRAM}.")
    if any((FOLDER / PORTABLE).iterdir()):
        print(
            f"Its {PORTABLE} folder was kept, and is not empty. Leave it out of a copy for others."
        )
