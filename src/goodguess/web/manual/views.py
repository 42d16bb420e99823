from django.http import FileResponse, Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from goodguess.web.manual import pages
from goodguess.web.shared.route_rules import public

PICTURES = {".webp": "image/webp", ".svg": "image/svg+xml"}


@public
@require_safe
def read(request: HttpRequest, path: str) -> HttpResponseBase:
    if not path:
        return redirect("manual", pages.CONTENTS)
    if not (file := pages.files().get(path)):
        raise Http404
    if file.suffix == ".md":
        context = {"page": pages.page(path), "contents": path != pages.CONTENTS and pages.CONTENTS}
        return render(request, "manual/page.html", context)
    kind = PICTURES.get(file.suffix, "text/plain; charset=utf-8")
    return FileResponse(file.open("rb"), content_type=kind)
