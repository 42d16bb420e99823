"""The portable folder's trial, for the Windows build under Wine. Chromium runs outside Wine."""

import shlex
import shutil
import subprocess

import pytest

from tests.portable import trial
from tests.portable.trial import (  # noqa: F401
    test_a_day_of_use_and_the_next_on_another_computer,
    test_a_failure_to_start_is_shown_in_the_browser,
    test_commands_work_too,
    visit,
)
from tools.bundling import NAME
from tools.everywhere import wine


class WindowsStick(trial.Stick):
    built = wine.CHECKOUT / "dist" / NAME
    errors = subprocess.DEVNULL  # pytest would give a file, with which Wine's Python cannot start.

    def __init__(self, root):
        super().__init__(root)
        browser = [f"Z:{wine.python()}", "-c", trial.BROWSER, f"Z:{self.opened}", "%s"]
        self.environment |= wine.SETTINGS | {"BROWSER": shlex.join(browser)}

    def program(self):
        return [wine.WINE, self.folder / f"{NAME}.exe"]

    def read(self, address):
        return super().read(address.replace("/Z:/", "/"))


@pytest.fixture
def stick(tmp_path):
    stick = WindowsStick(tmp_path)
    yield stick
    shutil.rmtree(stick.folder)
