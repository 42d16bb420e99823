"""A laptop needs nothing of the school's."""

import os
import subprocess
import sys

import pytest

from tools import user

VISIT = """
import sys
from tools.user import Browser, output
import goodguess.web.desktop.backups.schema as schema
schema.set_up()
import goodguess.web.desktop.server
output("class", "list")
Browser().page("/")
school = ("allauth", "psycopg", "dj_database_url", "goodguess.web.school")
print([name for name in sys.modules if name.startswith(school)])
"""


@pytest.mark.slow
def test_it_loads_none_of_it(migrated):
    plain = os.environ | {"DJANGO_SETTINGS_MODULE": "goodguess.web.config.laptop"}
    done = subprocess.run([sys.executable, "-c", VISIT], env=plain, capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr


def test_without_the_extra_a_school_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "allauth", None)
    done = user.run("serve", "--school")
    assert (done.returncode, 'pip install ".[school]"' in done.stderr) == (2, True)
