"""Installs programs from Debian and conda-forge, and copies the checkout for other Pythons."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from tools.environment import ROOT

# Not in the checkout: Wine links to the whole disk, and linters would follow the link.
FOLDER = user_cache_path("goodguess-everywhere")


def from_debian(*packages: str) -> None:
    if not shutil.which("apt-get"):
        sys.exit("This needs Debian or Ubuntu.")
    asked = subprocess.run(["dpkg-query", "--status", *packages], capture_output=True)
    if not asked.returncode:
        return
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    if os.geteuid():
        sys.exit(f"Run this first: sudo {' '.join(install)}")
    for command in (["apt-get", "update", "-qq"], install):
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=True)


def from_conda_forge(package: str, platform: str = "") -> Path:
    """Gives the folder that it is installed in."""
    folder = FOLDER / "-".join(filter(None, [package.replace("=", "-"), platform]))
    if not (done := folder / "installed").exists():
        if not (conda := shutil.which("micromamba") or shutil.which("mamba")):
            sys.exit(f"Install micromamba, which is needed to fetch {package}.")
        create = [conda, "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge"]
        subprocess.run([*create, *["--platform", platform] * bool(platform), package], check=True)
        done.touch()
    return folder


def copy_checkout(to: Path) -> Path:
    """With the changes that are not committed. What the copy has installed or built stays."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = set(subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"))
    names = {name for name in names if (ROOT / name).is_file()}
    note = to / "copied"
    for name in set(note.read_text().splitlines() if note.exists() else ()) - names:
        (to / name).unlink(missing_ok=True)
    for name in names:
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, to / name)
    note.write_text("\n".join(names))
    return to
