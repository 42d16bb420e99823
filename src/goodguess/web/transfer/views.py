"""The page on which a teacher brings her data in, or takes it away."""

import shutil
import tempfile

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess import home
from goodguess.text import tn
from goodguess.web.desktop.backups.forms import UploadForm
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import heavy, uploads
from goodguess.web.transfer import services

LARGEST_UPLOAD = 2**30


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "transfer/page.html")


@uploads(LARGEST_UPLOAD)
@action
def bring_in(request: HttpRequest, fields: Fields) -> Answer:
    upload = fields.cleaned_by(UploadForm, request.FILES)["backup"]
    with home.scratch() as folder:
        with (folder / "upload.zip").open("wb") as file:
            file.writelines(upload.chunks())
        classes = services.bring_in(folder / "upload.zip", upload.name or "zip")
    messages.info(request, tn("{n} class is ready.", "{n} classes are ready.", classes))
    return go_to("classroom:index")


@heavy
@require_safe
def take_away(request: HttpRequest) -> HttpResponseBase:
    name = f"goodguess-{timezone.localdate()}.zip"
    with home.scratch() as folder:
        services.take_away(folder / name)
        sent = tempfile.TemporaryFile(dir=folder.parent)  # noqa: SIM115 It goes once it is sent.
        with (folder / name).open("rb") as made:
            shutil.copyfileobj(made, sent)
    sent.seek(0)
    return FileResponse(sent, as_attachment=True, filename=name)


app_name = "transfer"
urlpatterns = [
    path("", page, name="page"),
    path("bring/", bring_in, name="bring_in"),
    path("backup.zip", take_away, name="take_away"),
]
