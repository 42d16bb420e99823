"""Making a built folder fit for a USB stick, and putting it in place of the last one."""

import re
import shutil
from collections import Counter
from pathlib import Path

from goodguess.home import PORTABLE

_NOT_ON_FAT = re.compile(r'[<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def remove_links(folder: Path) -> None:
    """FAT has none. A Linux wheel finds its `.libs` without them; the rest become copies."""
    links = {path: path.resolve() for path in folder.rglob("*") if path.is_symlink()}
    for link, target in links.items():
        link.unlink()
        if target.is_dir():
            shutil.copytree(target, link)
        elif target.parent.suffix != ".libs":
            shutil.copy(target, link)


def unfit_names(folder: Path) -> list[str]:
    """The paths that FAT or Windows would refuse, or take for one another."""
    paths = {path.relative_to(folder).as_posix(): path.name for path in folder.rglob("*")}
    uses = Counter(path.lower() for path in paths)
    return sorted(
        path for path, name in paths.items() if uses[path.lower()] > 1 or _NOT_ON_FAT.search(name)
    )


def install(built: Path, folder: Path) -> None:
    """Replace what was built before. The data, and anything else of the user's, stays."""
    (folder / PORTABLE).mkdir(parents=True, exist_ok=True)
    for new in built.iterdir():
        old = folder / new.name
        if old.is_dir():
            shutil.rmtree(old)
        old.unlink(missing_ok=True)
        shutil.move(new, old)
