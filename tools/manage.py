"""Django's commands on a scratch data folder: `python -m tools.manage makemigrations`."""

import os
from tempfile import TemporaryDirectory

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["GOODGUESS_HOME"] = scratch
        os.environ["DJANGO_SETTINGS_MODULE"] = "goodguess.web.config.laptop"
        execute_from_command_line()
