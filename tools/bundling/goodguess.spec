"""What PyInstaller puts in the folder. `tools.bundling.build` runs this."""

from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from tools import bundling
from tools.bundling import licences

here = Path(bundling.__file__).parent
found = Analysis(
    [str(here / "entry.py")],
    hookspath=[str(here / "hooks")],
    hiddenimports=[
        "frozendict",  # genanki requires it.
        *collect_submodules("whitenoise"),
        *collect_submodules("uvicorn"),
        *collect_submodules("shellingham"),
        *collect_submodules("chardet"),
        *collect_submodules("stdnum"),
    ],
    datas=[*collect_data_files("chardet"), *collect_data_files("pypinyin", includes=["*.json"])],
    excludes=[
        "readline",  # Under the GPL.
        "curses",
        "tkinter",
        "setuptools",
        "pkg_resources",
        "pip",
        "django.test",
        "numba.tests",
        # Threading layers, which need libraries of the system. Kernels use Python's threads.
        "numba.np.ufunc.omppool",
        "numba.np.ufunc.tbbpool",
    ],
    # Under the LGPL, so it stays as plain source that a user can replace.
    module_collection_mode={"frozendict": "py"},
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name=bundling.NAME,
    contents_directory=bundling.INTERNAL,
    # Commands print to the terminal that runs them, and on Windows a double click shows none.
    console=True,
    hide_console="hide-early",
    upx=False,
)
folder = COLLECT(program, found.binaries, found.datas, name=bundling.NAME, upx=False)
carried = [*found.scripts, *found.pure, *found.binaries, *found.datas]
licences.write(
    Path(folder.name, "licences"),
    [
        Path(source)
        for _, source, kind in carried
        if source not in (None, "-") and kind != "SYMLINK"
    ],
)
