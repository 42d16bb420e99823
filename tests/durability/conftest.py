import os
import shutil
from random import Random

import pytest

from tools.server import Server


@pytest.fixture
def server(home, migrated_home):
    """Not yet started."""
    shutil.copytree(migrated_home, home)
    server = Server(home)
    # Under a limit on the size of files, Python would cache a module cut short.
    server.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    yield server
    if server.url and server.process.poll() is None:
        server.stop()


@pytest.fixture
def rounds():
    """A seeded generator for each kill. `GOODGUESS_KILLS=200` makes a long run of it."""
    return [Random(seed) for seed in range(int(os.environ.get("GOODGUESS_KILLS", "3")))]
