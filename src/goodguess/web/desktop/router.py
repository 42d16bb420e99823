"""Sign-ins and secrets have a database of their own, `access.sqlite3`.

So no backup carries them, a restore signs nobody in or out, and the way back from damaged data is
still guarded.
"""

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

ACCESS = "access"


class AccessRouter:
    def db_for_read(self, model: type[Model], **hints: object) -> str:
        return _alias(model._meta.app_label, model._meta.model_name)

    db_for_write = db_for_read

    def allow_migrate(
        self, db: str, app_label: str, model_name: str | None = None, **hints: object
    ) -> bool:
        return db == _alias(app_label, model_name)


def _alias(app: str, model: str | None) -> str:
    apart = app in ("desktop", "sessions") or (app, model) == ("accounts", "tokenbucket")
    return ACCESS if apart else DEFAULT_DB_ALIAS
