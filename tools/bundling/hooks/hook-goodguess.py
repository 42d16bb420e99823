"""Django finds apps, migrations and templates by name, so the whole package is taken."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

import goodguess
from goodguess.web.manual import pages

package = Path(goodguess.__file__).parent
modules = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
hiddenimports = [".".join(module.parts).removesuffix(".__init__") for module in modules]
datas = collect_data_files("goodguess")
datas += [
    (str(file), str(Path("goodguess/web/manual/files", path).parent))
    for path, file in pages.files().items()
]
module_collection_mode = {
    # The kernels' cache is named after their source.
    ".".join(path.relative_to(package.parent).with_suffix("").parts): "pyz+py"
    for path in [package / "kernels.py", *package.glob("*/engine")]
}
