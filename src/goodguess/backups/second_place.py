"""The folder that gets a copy of each automatic backup.

The choice belongs to this computer, so it is kept beside the database: a restore does not change
where backups go.
"""

import json
import secrets
from pathlib import Path

from goodguess import home
from goodguess.text import BadInput, cause_of


def chosen() -> Path | None:
    path = _stored().get("second_place")
    return Path(path) if path else None


def folder() -> Path | None:
    """Our folder in there. Two computers may share a place, and must not rotate each other out."""
    place = chosen()
    return place / f"Goodguess backups {_stored().get('mark')}" if place else None


def choose(typed: str) -> None:
    """Take a folder as a person pasted it. Nothing at all means no second place."""
    typed = typed.strip().strip("\"'")  # Windows' "Copy as path" adds quotes.
    place = str(_checked(typed)) if typed else ""
    choice = {"second_place": place, "mark": _stored().get("mark") or secrets.token_hex(3)}
    home.write(_file(), json.dumps(choice).encode())


def _checked(typed: str) -> Path:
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


def _file() -> Path:
    return home.folder() / "backups.json"


def _stored() -> dict[str, str]:
    try:
        document = json.loads(_file().read_bytes())
        return {name: str(document[name]) for name in ("second_place", "mark")}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}
