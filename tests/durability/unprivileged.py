"""`goodguess`, run by a user whom permissions bind. Root hands the data folder to "nobody".

That user may be unable to read the interpreter or the checkout, so what is needed is loaded first.
"""

import codecs
import os
import sys
from contextlib import nullcontext

from goodguess import home
from goodguess.backups import location
from goodguess.cli.main import main
from goodguess.web.desktop.backups import schema
from tools.user import Browser

NOBODY = 65534


def step_down():
    if os.getuid() == 0:
        for path in (home.folder(), *home.folder().rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    assert os.geteuid() != 0


def announce(already_running):
    from django.db import connection
    from django.template.loader import get_template

    from goodguess.web.desktop import link

    browser = Browser()
    browser.get("/classes/1/register/")
    browser.post("/classes/lessons/1/mark/", {}, "application/json")
    codecs.lookup("unicode_escape")  # For Django's log.
    get_template("shared/problem.html")
    location.warning(home.folder())
    connection.close()  # A file that is already open stays writable.
    step_down()
    print(link.address(), flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        schema.set_up()
        from goodguess.web.desktop import server

        # Its thread would be making a backup as the folder changes hands.
        server.schedule.running = lambda *_: nullcontext()
        server.serve(0, announce, attended=False)
    else:
        # By the time a command turns to the data folder, it has loaded what it needs.
        create = home.create
        home.create = lambda: step_down() or create()
        main()
