"""Starting a check-in, and the page that the room scans. It shows no names."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom import check_in_codes
from goodguess.web.classroom import access
from goodguess.web.classroom.check_in.forms import LateForm
from goodguess.web.classroom.check_in.services import running
from goodguess.web.classroom.models import CheckIn, Course, Role
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.reach import reach


def card(course: Course) -> dict[str, object]:
    """What start.html needs on the roll call's tab, as `checking_in`."""
    earlier = list(running.of_class(course))
    return {
        "open": running.under_way(course),
        "joins": running.unfinished_lesson(course),
        "late": earlier[-1].late_minutes if earlier else None,
        "earlier": earlier,
    }


@action
@writing()
def start(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id, Role.ASSISTANT)
    started = running.start(course, fields.cleaned_by(LateForm)["late"])
    return go_to("classroom:check_in", started.pk)


@require_safe
def page(request: HttpRequest, check_in_id: int) -> HttpResponse:
    check_in = access.check_in(check_in_id)
    if not check_in.is_open:
        return redirect("classroom:check_in_closing", check_in.pk)
    context = {
        "course": check_in.lesson.course,
        "tab": "roll",
        "check_in": check_in,
        "state": _state(request, check_in),
        "addresses": reach().addresses(request),
        "advice": reach().advice(),
    }
    return render(request, "check_in/projector.html", context)


@require_safe
def news(request: HttpRequest, check_in_id: int) -> HttpResponse:
    check_in = access.check_in(check_in_id)
    return JsonResponse(_state(request, check_in) if check_in.is_open else {"closed": True})


@action
@writing()
def set_late(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    running.set_late_minutes(access.check_in(check_in_id), fields.cleaned_by(LateForm)["late"])
    return {}


@action
@writing()
def close(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    running.close(access.check_in(check_in_id))
    return go_to("classroom:check_in_closing", check_in_id)


@action
@writing()
def open_again(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    running.open_again(access.check_in(check_in_id))
    return go_to("classroom:check_in", check_in_id)


def _state(request: HttpRequest, check_in: CheckIn) -> dict[str, object]:
    now, addresses = timezone.now().timestamp(), reach().addresses(request)
    address = chosen if (chosen := request.GET.get("address", "")) in addresses else addresses[0]
    codes = check_in_codes.shown(check_in.secret, now)
    link = address + reverse("student:scan", args=[check_in.pk, codes.scanned])
    size, modules = _qr_code(link)
    return vars(running.counts(check_in)) | {
        "origin": address,
        "address": address.partition("//")[2] + reverse("short_in"),
        "link": link,
        "size": size,
        "modules": modules,
        "code": f"{codes.typed[:4]} {codes.typed[4:]}",
        "problem": str(reach().problem() or ""),
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> tuple[int, str]:
    """Its width with the margin, and an SVG path. Little error correction keeps modules large."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter()]
    dark = ((x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)


urlpatterns = [
    path("<int:course_id>/check-in/start/", start, name="start_check_in"),
    path("check-ins/<int:check_in_id>/", page, name="check_in"),
    path("check-ins/<int:check_in_id>/news/", news, name="check_in_news"),
    path("check-ins/<int:check_in_id>/late/", set_late, name="set_late_minutes"),
    path("check-ins/<int:check_in_id>/close/", close, name="close_check_in"),
    path("check-ins/<int:check_in_id>/open/", open_again, name="open_check_in"),
]
