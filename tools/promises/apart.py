"""Django is bound to one data folder, so each folder is opened in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

from tools.environment import ROOT
from tools.promises import NOW


def apart(module: str, home: Path, *arguments: object) -> str:
    """What a module of this package prints when it is run on a data folder, in English."""
    settings = {"GOODGUESS_HOME": str(home), "LANGUAGE": "en", "TZ": str(NOW.tzinfo)}
    return subprocess.check_output(
        [sys.executable, "-X", "utf8", "-m", f"tools.promises.{module}", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | settings,
        encoding="utf-8",
    )
