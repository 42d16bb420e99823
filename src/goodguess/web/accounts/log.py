"""The record of who exported, erased, shared or handed over. It never names a student."""

from django_scopes import get_scope

from goodguess.web.accounts.models import LogEntry
from goodguess.web.shared.db import writing

Kind = LogEntry.Kind


@writing()
def record(kind: str, subject: str) -> None:
    """It is put down to the account in scope, or to nobody if housekeeping did it."""
    LogEntry.objects.create(account_id=get_scope().get("account"), kind=kind, subject=subject)
