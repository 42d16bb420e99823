"""Django's SQLite engine, with a queue for its single writer."""

import threading
from contextlib import suppress
from pathlib import Path

from django.db.backends.sqlite3 import base

from goodguess import home
from goodguess.web.shared.faults import protected

# SQLite's own way to wait is to sleep and try again, which lets latecomers overtake.
_queue = threading.RLock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False
    _file: int | None = None

    def set_autocommit(
        self, autocommit: bool, force_begin_transaction_with_broken_autocommit: bool = False
    ) -> None:
        """`atomic` turns autocommit off to begin a transaction, and on again when it has ended."""
        self.ensure_connection()
        self._set_turn(not autocommit)
        try:
            super().set_autocommit(autocommit, force_begin_transaction_with_broken_autocommit)
        except BaseException:
            self._set_turn(False)
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._set_turn(False)

    def connect(self) -> None:
        super().connect()
        self._file = self._live_file()
        # SQLite opens protected files for reading only, and shares them between connections. So
        # writing works again only once every such connection has closed.
        if protected(home.folder()):
            self.close_at = 0

    def is_usable(self) -> bool:
        """Django asks after an error. A new connection is cheap, and sees what has been mended."""
        return False

    def close_if_unusable_or_obsolete(self) -> None:
        if self.in_atomic_block:  # Several requests are sharing a commit.
            return
        # A restore replaces a damaged database by another file.
        if self._file != self._live_file():
            self.close_at = 0
        super().close_if_unusable_or_obsolete()

    def _set_turn(self, wanted: bool) -> None:
        if wanted and not self._has_turn:
            _queue.acquire()
        elif self._has_turn and not wanted:
            _queue.release()
        self._has_turn = wanted

    def _live_file(self) -> int | None:
        with suppress(OSError):
            return Path(self.settings_dict["NAME"]).stat().st_ino
        return None
