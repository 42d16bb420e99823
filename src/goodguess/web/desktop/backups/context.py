"""What other pages need to know of the data's safety."""

from functools import cache

from django.http import HttpRequest

from goodguess import home
from goodguess.backups import automatic, location, schedule, second_place
from goodguess.text import Message
from goodguess.web.desktop.backups import edition, rescue

location_warning = cache(location.warning)


def safety(request: HttpRequest) -> dict[str, object]:
    """The values are functions, so that they cost nothing on a page that does not use them."""
    return {
        "edition": lambda: "" if rescue.finding() else edition.current(),
        "data_warnings": warnings,
        "has_second_place": second_place.chosen,
    }


def warnings() -> list[Message]:
    found = (_room_warning(), schedule.trouble, location_warning(home.folder()))
    return [warning for warning in found if warning]


def _room_warning() -> Message | None:
    if automatic.fits(home.folder()):
        return None
    return Message(
        "The disk that holds {path} is nearly full. Make room on it. Until then, backups can go "
        "only to a second place on another disk.",
        path=home.folder(),
    )
