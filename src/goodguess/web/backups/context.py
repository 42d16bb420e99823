"""What other pages need to know of the data's safety."""

from functools import cache

from django.http import HttpRequest

from goodguess import home
from goodguess.backups import keeper, places, restoring, second_place
from goodguess.text import Message


def safety(request: HttpRequest) -> dict[str, object]:
    """Functions, which only a template that uses them calls."""
    return {
        "edition": restoring.edition,
        "data_warnings": warnings,
        "has_second_place": second_place.chosen,
    }


def warnings() -> list[Message]:
    return [warning for warning in (keeper.trouble, about_the_place(home.folder())) if warning]


about_the_place = cache(places.warning)
