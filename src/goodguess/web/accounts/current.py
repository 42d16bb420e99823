"""Whose data a request or a command is about. A page that needs a sign-in uses `request.user`."""

import os
from contextlib import AbstractContextManager

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import DEFAULT_DB_ALIAS
from django_scopes import scope

from goodguess.text import BadInput
from goodguess.web.accounts.models import BUILT_IN_ID, User
from goodguess.web.shared.models import account_id


def acting_for(account: User) -> AbstractContextManager[None]:
    """Within this, queries find only that account's rows, and new rows belong to it.

    Work on everybody's rows uses `django_scopes.scopes_disabled()`. A new thread has no scope.
    """
    return scope(account=account.pk)  # type: ignore[no-any-return]


def lock_account() -> None:
    """Inside `writing()`, hold up this account's other such writes until the transaction ends.

    This is for a write that has no row of its own to lock yet, such as starting a game.
    """
    User.objects.select_for_update(no_key=True).only("pk").get(pk=account_id())


def command_account() -> User:
    """The account for which a command acts. At a school, `$GOODGUESS_ACCOUNT` names it."""
    if settings.SINGLE_ACCOUNT:
        return built_in_account()
    email = os.environ.get("GOODGUESS_ACCOUNT", "").strip()
    if not email:
        raise BadInput("This data is a school’s. Set GOODGUESS_ACCOUNT to the email to act for.")
    account = User.objects.filter(email__iexact=email, is_active=True).first()
    if account is None:
        raise BadInput("No active account has the email {email}.", email=email)
    return account


def built_in_account() -> User:
    """Costs no query until a field is read, so one can sign in while the database is damaged."""
    return User.from_db(
        DEFAULT_DB_ALIAS, ["id", "password"], [BUILT_IN_ID, UNUSABLE_PASSWORD_PREFIX]
    )
