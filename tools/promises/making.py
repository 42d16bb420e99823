"""Fills `$GOODGUESS_HOME` with one of everything, by commands and by what the pages send."""

from contextlib import chdir
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import time_machine

from goodguess import home
from tools.promises import NOW, PASSPHRASE, sample_classes, sample_games
from tools.user import Browser, output


def make() -> None:
    with time_machine.travel(NOW - timedelta(days=4, hours=8)) as clock:
        browser = Browser()
        sample_classes.teach(browser, lambda: clock.shift(timedelta(days=1)))
        sample_games.sweep_mines(browser)
        sample_games.guess_numbers(browser)
        _keep_safe(browser)
    _check_every_table()


def _keep_safe(browser: Browser) -> None:
    # Choosing a second place makes the day's backup. Its path must not be one of this machine's.
    stick, choice = Path("stick").resolve(), home.folder() / "backups.json"
    stick.mkdir()
    browser.send("/settings/backups/second-place/", folder=str(stick))
    choice.write_text(choice.read_text().replace(str(stick), "/invented/stick"))
    output("passphrase", stdin=PASSPHRASE)
    browser.send("/sign-in/passphrase/", passphrase=PASSPHRASE, remember=True)
    browser.send("/settings/access/code/")


def _check_every_table() -> None:
    from django.apps import apps
    from django.db import connection

    if empty := [model.__name__ for model in apps.get_models() if not model._base_manager.exists()]:
        raise RuntimeError(f"The sample has no row of {empty}. Add a step that makes one.")
    connection.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        make()
