"""Bringing a laptop's backup into the account in scope, and making one from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DataError, IntegrityError, connections, transaction
from django.db.utils import ConnectionHandler

from goodguess import home
from goodguess.backups import packing, unpacking
from goodguess.text import BadInput
from goodguess.web.accounts import log
from goodguess.web.accounts.current import lock_account
from goodguess.web.accounts.models import BUILT_IN_ID, User
from goodguess.web.classroom.models import Course, Mark
from goodguess.web.desktop.backups import services as backups
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import account_id
from goodguess.web.shared.snapshot import snapshot
from goodguess.web.transfer import adapting
from goodguess.web.transfer.copying import Copy

LAPTOP = "laptop"


def bring_in(backup: Path, label: str) -> int:
    """Add a backup's classes and games to the account's own, whole or not at all. Says how many
    classes came."""
    with home.scratch() as staged:
        backups.stage(backup, label, staged)
        with _connected(staged), writing():
            lock_account()
            copy = Copy(LAPTOP, BUILT_IN_ID, "default", account_id(), adapting.for_an_account)
            coming = copy.rows(Course).filter(deletion=None)
            made = list(coming.values_list("created", flat=True))
            if here := list(Course.objects.filter(owner=account_id(), created__in=made)):
                raise BadInput(
                    "Nothing was changed, because you already have {names} from this laptop. "
                    "To replace them, delete them here first.",
                    names=[each.name for each in here],
                )
            try:
                copy.run()
            except (DataError, IntegrityError, KeyError, TypeError):
                raise unpacking.damaged(label, home.DATABASE) from None
    return len(made)


def take_away(out: Path) -> None:
    """The account's own classes and games. Those that colleagues share with it stay."""
    with home.scratch() as staged:
        backups.stage_empty(staged)
        with _connected(staged), transaction.atomic(LAPTOP), snapshot():
            copy = Copy("default", account_id(), LAPTOP, BUILT_IN_ID, adapting.for_a_laptop)
            # A statement goes on naming the colleagues who gave marks.
            givers = User.objects.filter(pk__in=copy.rows(Mark).values("given_by"))
            for giver in givers.exclude(pk=account_id()):
                named = User(
                    email=f"{giver.pk}@colleague.invalid", name=giver.name, is_active=False
                )
                named.save(using=LAPTOP)
                copy.keys[User][giver.pk] = named.pk
            copy.run()
        packing.write(out, staged)
    log.record(log.Kind.EXPORTED, "all of their own data")


@contextmanager
def _connected(folder: Path) -> Iterator[None]:
    """Give this thread a connection called `LAPTOP` to the folder's database."""
    engine = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / home.DATABASE}
    connections[LAPTOP] = ConnectionHandler({"default": engine, LAPTOP: engine})[LAPTOP]
    try:
        yield
    finally:
        connections[LAPTOP].close()
        del connections[LAPTOP]
