"""Opening the data folder, for the server and for commands alike."""

from goodguess import home
from goodguess.web.desktop.backups import schema


def open_store() -> None:
    """Make the data folder if it is new, set Django up, and bring the database up to date.

    Data that is damaged, or from a newer release, is refused and left as it is.
    """
    home.create()
    schema.set_up()
    schema.upgrade()
    home.make_private()
    home.keep_reserve()
