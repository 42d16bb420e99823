"""The administrator's pages. They show people and settings, and no student."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, Message, t, tn
from goodguess.web.accounts import log, site
from goodguess.web.accounts.models import LogEntry, User
from goodguess.web.classroom.courses.services import sharing
from goodguess.web.school import forms, mail, people, retention
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.views import problem

KINDS: dict[str, Message] = {
    log.Kind.EXPORTED: Message("Exported"),
    log.Kind.ERASED: Message("Erased"),
    log.Kind.SHARED: Message("Shared"),
    log.Kind.UNSHARED: Message("Stopped sharing"),
    log.Kind.HANDED_OVER: Message("Handed over"),
    log.Kind.GAVE_LINK: Message("Was shown a password link"),
    log.Kind.SET_KEEPING: Message("Set the months to keep"),
}


def for_administrators(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not (request.user.is_authenticated and request.user.is_admin):
            return problem(request, 403, t("Only an administrator can do this."))
        return view(request, **arguments)

    return checked


@require_safe
def people_page(request: HttpRequest) -> HttpResponse:
    rows = [(each, people.standing(each), people.is_invited(each)) for each in people.everyone()]
    context = {"tab": "people", "rows": rows, "link": request.session.pop("link", None)}
    return render(request, "school/people.html", context)


@action
def invite(request: HttpRequest, fields: Fields) -> Answer:
    _give_link(request, people.add(**fields.cleaned_by(forms.PersonForm)))
    return {}


@action
def new_link(request: HttpRequest, fields: Fields, key: int) -> Answer:
    _give_link(request, _active(key))
    return {}


@action
def set_active(request: HttpRequest, fields: Fields, key: int) -> Answer:
    people.change(people.with_key(key), is_active=fields.cleaned_by(forms.SwitchForm)["on"])
    return {}


@action
def set_admin(request: HttpRequest, fields: Fields, key: int) -> Answer:
    people.change(people.with_key(key), is_admin=fields.cleaned_by(forms.SwitchForm)["on"])
    return {}


@require_safe
def choose_heir(request: HttpRequest, key: int) -> HttpResponse:
    heirs = people.everyone().filter(is_active=True).exclude(pk=key)
    context = {"tab": "people", "leaver": people.with_key(key), "heirs": heirs}
    return render(request, "school/hand_over.html", context)


@action
def hand_over(request: HttpRequest, fields: Fields, key: int) -> Answer:
    heir = _active(fields.cleaned_by(forms.HeirForm)["heir"])
    classes = sharing.hand_over(people.with_key(key), heir)
    words = tn(
        "{name} has taken over {n} class.",
        "{name} has taken over {n} classes.",
        classes,
        name=heir.name,
    )
    messages.info(request, words)
    return go_to("school:people")


@require_safe
def log_page(request: HttpRequest) -> HttpResponse:
    entries = LogEntry.objects.select_related("account")
    page = Paginator(entries, 100).get_page(request.GET.get("page"))
    rows = [(entry, KINDS.get(entry.kind, entry.kind)) for entry in page]
    return render(request, "school/log.html", {"tab": "log", "page": page, "rows": rows})


@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    context = {"months": retention.months(), "most_months": retention.MOST_MONTHS}
    return render(request, "school/settings.html", {"tab": "settings", **context})


@action
def keep(request: HttpRequest, fields: Fields) -> Answer:
    months = fields.cleaned_by(forms.KeepingForm)["months"]
    retention.set_months(months)
    log.record(log.Kind.SET_KEEPING, str(months or "∞"))
    messages.info(request, t("Saved."))
    return {}


@action
def switch_games(request: HttpRequest, fields: Fields) -> Answer:
    site.switch_games(fields.cleaned_by(forms.SwitchForm)["on"])
    return {}


def _active(key: int) -> User:
    person = people.with_key(key)
    if not person.is_active:
        raise BadInput("No active account has the email {email}.", email=person.email)
    return person


def _give_link(request: HttpRequest, person: User) -> None:
    """By email if that works. Otherwise the next page shows it, once."""
    if settings.EMAIL_HOST and mail.send_link(person):
        messages.info(request, t("A link is on its way to {email}.", email=person.email))
    else:
        log.record(log.Kind.GAVE_LINK, person.email)  # Whoever has it can take the account.
        request.session["link"] = {"email": person.email, "url": people.password_link(person)}


urlpatterns = [
    path(f"school/{route}", for_administrators(view), name=name)
    for route, view, name in (
        ("", people_page, "people"),
        ("invite/", invite, "invite"),
        ("people/<int:key>/link/", new_link, "new_link"),
        ("people/<int:key>/active/", set_active, "set_active"),
        ("people/<int:key>/admin/", set_admin, "set_admin"),
        ("people/<int:key>/classes/", choose_heir, "choose_heir"),
        ("people/<int:key>/classes/hand-over/", hand_over, "hand_over"),
        ("log/", log_page, "log"),
        ("settings/keep/", keep, "keep"),
        ("settings/", settings_page, "settings"),
        ("settings/games/", switch_games, "switch_games"),
    )
]
