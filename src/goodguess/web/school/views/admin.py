"""The administrator's pages. They show people and settings, and no student."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, t
from goodguess.web.accounts import site
from goodguess.web.accounts.models import User
from goodguess.web.school import mail, people
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.views import problem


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
    _give_link(request, people.add(fields.text("email"), fields.text("name")))
    return {}


@action
def new_link(request: HttpRequest, fields: Fields, key: int) -> Answer:
    person = people.with_key(key)
    if not person.is_active:
        raise BadInput("No active account has the email {email}.", email=person.email)
    _give_link(request, person)
    return {}


@action
def set_active(request: HttpRequest, fields: Fields, key: int) -> Answer:
    people.change(people.with_key(key), is_active=fields.flag("on"))
    return {}


@action
def set_admin(request: HttpRequest, fields: Fields, key: int) -> Answer:
    people.change(people.with_key(key), is_admin=fields.flag("on"))
    return {}


@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "school/settings.html", {"tab": "settings"})


@action
def switch_games(request: HttpRequest, fields: Fields) -> Answer:
    site.switch_games(fields.flag("on"))
    return {}


def _give_link(request: HttpRequest, person: User) -> None:
    """By email if that works. Otherwise the next page shows it, once."""
    if settings.EMAIL_HOST and mail.send_link(person):
        messages.info(request, t("A link is on its way to {email}.", email=person.email))
    else:
        request.session["link"] = {"email": person.email, "url": people.password_link(person)}


urlpatterns = [
    path(f"school/{route}", for_administrators(view), name=name)
    for route, view, name in (
        ("", people_page, "people"),
        ("invite/", invite, "invite"),
        ("people/<int:key>/link/", new_link, "new_link"),
        ("people/<int:key>/active/", set_active, "set_active"),
        ("people/<int:key>/admin/", set_admin, "set_admin"),
        ("settings/", settings_page, "settings"),
        ("settings/games/", switch_games, "switch_games"),
    )
]
