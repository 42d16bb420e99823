"""A student uses the school's own sign-in to prove their phone, and gets no account."""

from http import HTTPStatus

from allauth.socialaccount.providers.openid_connect import views as provider_views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from goodguess.text import t
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.portraits.services import proving
from goodguess.web.classroom.portraits.views.phone_page import private, refuse


@private
@require_POST
def sign_in(request: HttpRequest) -> HttpResponse:
    """The form's `next` is the student's page, by which the adapter knows to call `came_back`."""
    try:
        response: HttpResponse = provider_views.login(request, "school")
    except OSError:
        words = t("The school’s sign-in is not answering. Try again later.")
        return refuse(request, words, HTTPStatus.BAD_GATEWAY)
    return response


def came_back(request: HttpRequest, verified_email: str) -> HttpResponse:
    if proving.by_email(request, verified_email):
        return phones.remember(request, redirect("student:own_page"))
    words = t(
        "The school’s sign-in gave no verified email that belongs to one student on a class list. "
        "Ask your teacher to confirm this phone."
    )
    return refuse(request, words, HTTPStatus.FORBIDDEN)
