"""What each server does when it starts, and then every hour."""

import logging
import time
from contextlib import closing

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django_scopes import scopes_disabled

from goodguess.web.classroom.students.services import photos
from goodguess.web.classroom.trash.services import erasing
from goodguess.web.school import store


def for_ever() -> None:
    while True:
        try:
            with closing(connection), store.alone():
                once()
        except Exception:
            logging.getLogger(__name__).exception("Housekeeping failed, and will be tried again.")
        time.sleep(3600)


def once() -> None:
    SessionStore.clear_expired()
    with scopes_disabled():
        erasing.erase_expired()
        photos.release_unused()
