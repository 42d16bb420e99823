"""Opening the stored data of the account for which a command acts."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def open_account() -> Iterator[None]:
    """Also a decorator. It loads Django, so that commands that do not use it start quickly."""
    from goodguess.web.desktop.store import open_store

    open_store()
    from goodguess.web.accounts.current import acting_for, command_account

    with acting_for(command_account()):
        yield
