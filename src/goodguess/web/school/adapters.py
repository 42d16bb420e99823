"""Where django-allauth asks what this product wants."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from goodguess.text import tn
from goodguess.web.accounts.rate_limits import TooOften
from goodguess.web.school import mail, tries
from goodguess.web.school.views import students


class _Wrong(Exception):
    pass


class Accounts(DefaultAccountAdapter):  # type: ignore[misc]
    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """allauth's own count would let anyone lock an account. `authenticate` counts instead."""

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        try:
            with tries.counted(request, credentials.get("email", "")):
                if person := super().authenticate(request, **credentials):
                    return person
                raise _Wrong
        except _Wrong:
            return None
        except TooOften as error:
            words = tn(
                "Too many wrong tries. Try again in {n} second.",
                "Too many wrong tries. Try again in {n} seconds.",
                error.seconds,
            )
            raise ValidationError(words) from None

    def post_login(self, request: HttpRequest, user: Any, **details: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **details)
        tries.know_browser(response, user.email)
        return response

    def send_password_reset_mail(self, user: Any, email: str, context: Any) -> None:
        if settings.EMAIL_HOST:
            mail.send_link(user)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("mfa_index")


class Provider(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        """allauth has looked for an account by the emails that the provider has verified.

        Nothing else is ever linked to an account, so each sign-in is decided in the same way.
        """
        verified = [each.email for each in sociallogin.email_addresses if each.verified]
        if sociallogin.state.get("next") == reverse("student:own_page"):
            raise ImmediateHttpResponse(students.came_back(request, next(iter(verified), "")))
        if not sociallogin.is_existing:
            page = render(request, "school/no_account.html", {"verified": verified}, status=403)
            raise ImmediateHttpResponse(page)
        sociallogin.state["process"] = "login"
