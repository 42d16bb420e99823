"""The ways in and out that django-allauth does not have as they are."""

from allauth.account import views as allauth_views
from allauth.socialaccount.providers.openid_connect import views as provider_views
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST, require_safe

from goodguess.text import BadInput, t
from goodguess.web.school import environment, forms, people
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.middleware import CONTENT_POLICY
from goodguess.web.shared.route_rules import public
from goodguess.web.shared.views import problem


@public
def page(request: HttpRequest) -> HttpResponse:
    response: HttpResponse = allauth_views.login(request)
    if environment.sign_in_providers():
        # Browsers hold a form's redirects to this rule, and a provider may pass through many hosts.
        response["Content-Security-Policy"] = CONTENT_POLICY.replace("form-action 'self'; ", "")
    return response


@public
@require_POST
def by_provider(request: HttpRequest, provider_id: str) -> HttpResponse:
    try:
        response: HttpResponse = provider_views.login(request, provider_id)
    except OSError:
        return render(request, "socialaccount/authentication_error.html", status=502)
    return response


@public
def cancelled(request: HttpRequest) -> HttpResponse:
    return redirect("account_login")


@action
def sign_out(request: HttpRequest, fields: Fields) -> Answer:
    auth.logout(request)
    return go_to("account_login")


@public
@require_safe
def set_up(request: HttpRequest, key: str) -> HttpResponse:
    if not people.may_set_up(key):
        return problem(request, 404, t("This link has been used, or is too old."))
    return render(request, "school/set_up.html", {"key": key})


@public
@action
def add_administrator(request: HttpRequest, fields: Fields, key: str) -> Answer:
    if not people.may_set_up(key):
        raise BadInput("This link has been used, or is too old.")
    person = people.add_first(**fields.cleaned_by(forms.FirstPersonForm))
    auth.login(request, person)
    return go_to("school:people")


urlpatterns = [
    path("accounts/sign-out/", sign_out, name="sign_out"),
    path("accounts/set-up/<str:key>/", set_up, name="set_up"),
    path("accounts/set-up/<str:key>/save/", add_administrator, name="add_administrator"),
]
