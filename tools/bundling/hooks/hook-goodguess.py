"""Django finds apps, migrations and templates by name, so the whole package is taken."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from goodguess.web.manual import pages
from tools.bundling.engines import PACKAGE, source_modules

modules = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
hiddenimports = [".".join(module.parts).removesuffix(".__init__") for module in modules]
datas = collect_data_files("goodguess")
datas += [
    (str(file), str(Path("goodguess/web/manual/files", path).parent))
    for path, file in pages.files().items()
]
module_collection_mode = dict.fromkeys(source_modules(), "pyz+py")
