"""Whose data a request or a command is about. A page that needs a sign-in uses `request.user`."""

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import PermissionDenied
from django.db import DEFAULT_DB_ALIAS
from django.http import HttpRequest

from goodguess.web.accounts.models import BUILT_IN_ID, User


def player(request: HttpRequest) -> User:
    """Whose games these are. On a laptop they are the built-in account's, signed in or not."""
    if settings.SINGLE_ACCOUNT:
        return built_in_account()
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


def command_account() -> User:
    """The account for which a command acts."""
    return built_in_account()


def built_in_account() -> User:
    """Costs no query until a field is read, so one can sign in while the database is damaged."""
    return User.from_db(
        DEFAULT_DB_ALIAS, ["id", "password"], [BUILT_IN_ID, UNUSABLE_PASSWORD_PREFIX]
    )
