"""The folder that gets a copy of each automatic backup."""

import secrets
from pathlib import Path

from goodguess import home
from goodguess.backups import notes
from goodguess.text import BadInput, cause_of


def chosen() -> Path | None:
    path = notes.read().second_place
    return Path(path) if path else None


def folder() -> Path | None:
    """This computer's own folder in there, so that it never deletes another's backups."""
    place = chosen()
    return place / f"Goodguess backups {notes.read().mark}" if place else None


def choose(place: Path | None) -> None:
    with notes.changing() as noted:
        noted.second_place, noted.mark = str(place or ""), noted.mark or secrets.token_hex(3)


def checked(typed: str) -> Path:
    try:
        place = Path(typed).expanduser()
        if not place.is_absolute():
            raise BadInput("Give the folder’s whole path, such as {example}.", example=Path.home())
        if not place.is_dir():
            raise BadInput("There is no folder {path} on the computer.", path=place)
        if place.resolve().is_relative_to(home.folder().resolve()):
            raise BadInput("That is inside the data folder. Choose another disk or a cloud folder.")
        home.check_writable(place)
    except OSError as error:
        raise BadInput(
            "{file} cannot be written: {cause}.", file=typed, cause=cause_of(error)
        ) from None
    except RuntimeError:  # "~" is followed by the name of no user.
        raise BadInput("There is no folder {path} on the computer.", path=typed) from None
    return place
