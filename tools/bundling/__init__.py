"""Building and trying the portable folder, for `./bundle`."""

import os

from tools.environment import ROOT

NAME = "Goodguess"
FOLDER = ROOT / "dist" / NAME
PROGRAM = f"{NAME}.exe" if os.name == "nt" else NAME
INTERNAL = "_internal"
