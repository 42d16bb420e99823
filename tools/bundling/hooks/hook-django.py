"""In place of PyInstaller's hook, which takes every contributed app in a hundred languages."""

from pathlib import Path

from django.utils.translation import to_locale
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import goodguess
from goodguess.text.catalogue import LANGUAGES

ours = "".join(path.read_text("utf-8") for path in Path(goodguess.__file__).parent.rglob("*.py"))
locales = {to_locale(code) for code in LANGUAGES}


def wanted(module):
    match module.split(".")[1:]:
        case ["contrib", app, *_] if f"django.contrib.{app}" not in ours:
            return False
        case ["test", *_] | ["db", "backends", "mysql" | "oracle" | "postgresql", *_]:
            return False
        case [*_, "locale", locale] | [*_, "locale", locale, _]:
            return locale in locales
    return True


hiddenimports = collect_submodules("django", wanted, on_error="ignore")
datas = [
    (file, folder)
    for file, folder in collect_data_files("django", excludes=["**/*.po", "**/*-tpl"])
    if wanted(".".join(Path(folder).parts))
]
