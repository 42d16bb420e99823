"""What the portable folder must carry as source, because the kernels' cache is named after it."""

from pathlib import Path

import goodguess

PACKAGE = Path(goodguess.__file__).parent


def source_modules() -> list[str]:
    paths = [PACKAGE / "kernels", *PACKAGE.glob("**/engine/")]
    return [".".join(path.relative_to(PACKAGE.parent).parts) for path in paths]
