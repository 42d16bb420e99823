"""The backups page. It never opens the live database, so it works when that is damaged."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from goodguess import home
from goodguess.backups import automatic, packing, rotation, schedule, second_place
from goodguess.text import BadInput, t
from goodguess.web.desktop.backups import rescue, services
from goodguess.web.desktop.backups.forms import SecondPlaceForm, UploadForm
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.faults import CannotStore, storing
from goodguess.web.shared.route_rules import owner_only, uploads

LARGEST_UPLOAD = 2**31


@dataclass
class Row:
    """A backup, and where its copies are."""

    backup: automatic.Backup
    here: bool = False
    there: bool = False


@owner_only
def page(request: HttpRequest, error: str = "") -> HttpResponse:
    rows: dict[str, Row] = {}
    for backup in automatic.stored():
        row = rows.setdefault(backup.path.name, Row(backup))
        row.there |= backup.second_place
        row.here |= not backup.second_place
    context = {
        "tab": "backups",
        "error": error,
        "finding": rescue.finding(),
        "rows": list(rows.values()),
        "newest": next((row.backup for row in rows.values() if row.backup.restorable), None),
        "folder": home.folder(),
        "second_place": second_place.chosen() or "",
        "days": rotation.DAYS,
        "weeks": rotation.WEEKS,
    }
    return render(request, "backups/page.html", context)


@owner_only
def download_new(request: HttpRequest) -> HttpResponseBase:
    name = f"goodguess-{timezone.localdate()}.zip"
    try:
        with storing(), home.scratch(_place_with_room()) as folder:
            packing.write(folder / name)
            # A file that deletes itself once it is sent, on every system.
            sent = tempfile.TemporaryFile(dir=folder.parent)  # noqa: SIM115
            with (folder / name).open("rb") as made:
                shutil.copyfileobj(made, sent)
    except (BadInput, CannotStore) as error:
        return page(request, str(error))
    sent.seek(0)
    return FileResponse(sent, as_attachment=True, filename=name)


@owner_only
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    return FileResponse(_stored(name).open("rb"), as_attachment=True, filename=f"goodguess-{name}")


@owner_only
@action
def restore(request: HttpRequest, fields: Fields, name: str) -> Answer:
    return _restored(request, services.restore(_stored(name), name))


@owner_only
@uploads(LARGEST_UPLOAD)
@action
def restore_upload(request: HttpRequest, fields: Fields) -> Answer:
    upload = fields.cleaned_by(UploadForm, request.FILES)["backup"]
    with home.scratch() as folder:
        with (folder / "upload.zip").open("wb") as file:
            file.writelines(upload.chunks())
        return _restored(request, services.restore(folder / "upload.zip", upload.name or "zip"))


@owner_only
@action
def start_afresh(request: HttpRequest, fields: Fields) -> Answer:
    if rescue.finding():
        services.start_afresh()
    return go_to("home")


@owner_only
@action
def delete(request: HttpRequest, fields: Fields, name: str) -> Answer:
    if not automatic.delete(name):
        words = t(
            "The backup is deleted here, but the second place cannot be reached. Its copy there "
            "will be deleted when you next use Goodguess with that place plugged in."
        )
        messages.info(request, words)
    return {}


@owner_only
@action
def choose_second_place(request: HttpRequest, fields: Fields) -> Answer:
    second_place.choose(fields.cleaned_by(SecondPlaceForm)["folder"])
    schedule.catch_up(backing_up=not rescue.finding() and schedule.is_due(closing=True))
    if not second_place.chosen():
        messages.info(request, t("No more copies will be sent. Those already there are kept."))
    elif not schedule.trouble:
        messages.info(request, t("The backups are copied there, and each new one will be."))
    return {}


def _place_with_room() -> Path:
    """For making a download. The data folder comes first, since it is private."""
    for place in (home.folder(), second_place.folder()):
        if place and place.is_dir() and automatic.fits(place):
            return place
    return Path(tempfile.gettempdir())


def _restored(request: HttpRequest, kept: Path | None) -> Answer:
    if kept:
        messages.info(request, t("Restored. What it replaced is at the top of the list."))
    else:
        messages.info(request, t("Restored."))
    return go_to("backups:page")


def _stored(name: str) -> Path:
    for backup in automatic.here() + automatic.stored():
        if backup.path.name == name:
            return backup.path
    raise Http404
