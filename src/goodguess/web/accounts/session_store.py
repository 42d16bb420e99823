"""Django's database sessions, with a quicker read, since every mark makes one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connections, router
from django.utils import timezone

from goodguess.web.shared import plain_sql

READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        connection = connections[router.db_for_read(self.model)]
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        found = plain_sql.rows(READ, self.session_key, now, using=connection.alias)
        return self.decode(found[0][0]) if found else super().load()
