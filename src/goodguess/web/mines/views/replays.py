"""Dropping in replay files, and downloading ours."""

from io import BytesIO
from uuid import UUID

from django.http import FileResponse, Http404, HttpRequest
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.replays import LARGEST
from goodguess.text import BadInput
from goodguess.web.mines.services import games, replays
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.route_rules import uploads

LONGEST_FILE_NAME = 255


@uploads(10 * LARGEST)  # replays.js sends ten at a time.
@action
def take_in(request: HttpRequest, fields: Fields) -> Answer:
    """One bad file does not hold up the rest of its batch."""
    files, paths = request.FILES.getlist("file"), request.POST.getlist("path")
    if not files or len(files) != len(paths) or not all(paths):
        raise BadInput("The request could not be read. Reload the page and try again.")
    new, refused = [], []
    for file, name in zip(files, paths, strict=True):
        try:
            new.append(replays.take_in(file.read(LARGEST + 1), name[-LONGEST_FILE_NAME:]))
        except BadInput as error:
            refused.append(str(error))
    return {"added": new.count(True), "known": new.count(False), "refused": refused}


@action
def remove(request: HttpRequest, fields: Fields, key: UUID | None = None) -> Answer:
    replays.remove(games.find(key) if key else None)
    return {}


@require_safe
def download(request: HttpRequest, key: UUID) -> FileResponse:
    if not (file := replays.as_rawvf(games.find(key))):
        raise Http404
    name, data = file
    return FileResponse(BytesIO(data), as_attachment=True, filename=name)


urlpatterns = [
    path("replays/files/", take_in, name="take_replays"),
    path("replays/remove/", remove, name="remove_replays"),
    path("replays/<uuid:key>/remove/", remove, name="remove_replay"),
    path("games/<uuid:key>/rawvf/", download, name="rawvf"),
]
