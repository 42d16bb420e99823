"""What other pages need to know of the data's safety."""

from functools import cache

from django.http import HttpRequest

from goodguess import home
from goodguess.backups import keeper, places, restoring
from goodguess.text import Message


def safety(request: HttpRequest) -> dict[str, object]:
    return {"edition": restoring.edition, "data_warnings": warnings}


def warnings() -> list[Message]:
    return [warning for warning in (keeper.trouble, _about_the_place(home.folder())) if warning]


_about_the_place = cache(places.warning)
