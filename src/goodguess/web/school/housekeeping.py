"""What each server does when it starts, and then every hour."""

import logging
import time
from contextlib import closing

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from goodguess.web.classroom.students.services import photos
from goodguess.web.classroom.trash.services import erasing
from goodguess.web.school import retention, store
from goodguess.web.shared.models import for_everybody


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
    with for_everybody():
        erasing.erase_expired()
        photos.release_unused()
    retention.erase_what_is_due(timezone.localdate())
