"""The school's accounts, and the links that let people into them."""

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.password_validation import validate_password
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import QuerySet
from django.urls import reverse

from goodguess.text import BadInput, t
from goodguess.web.accounts.current import acting_for, built_in_account, lock_account
from goodguess.web.accounts.models import BUILT_IN_ID, User
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound

SET_UP = "school.set_up"


def everyone() -> QuerySet[User]:
    return User.objects.exclude(pk=BUILT_IN_ID).order_by("email")


def with_key(key: int) -> User:
    if person := everyone().filter(pk=key).first():
        return person
    raise NotFound("There is nothing here. It may have been deleted.")


def with_email(email: str) -> User:
    if person := everyone().filter(email=email.strip().lower()).first():
        return person
    raise NotFound("No account has the email {email}.", email=email)


def standing(person: User) -> str:
    if not person.is_active:
        return t("Disabled")
    if is_invited(person):
        return t("Invited")
    return t("Administrator") if person.is_admin else t("Active")


def is_invited(person: User) -> bool:
    return not (person.last_login or person.has_usable_password())


@writing()
def add(email: str, name: str, *, admin: bool = False, password: str | None = None) -> User:
    """Without a password, they come in by `password_link` or the school's own sign-in."""
    person = User(email=email.strip().lower(), name=" ".join(name.split()), is_admin=admin)
    try:
        validate_email(person.email)
        User.email.field.run_validators(person.email)
    except ValidationError:
        raise BadInput("{email} is not an email address.", email=email) from None
    if not 0 < len(person.name) <= 200:
        raise BadInput("Give a name of up to 200 letters.")
    _set_password(person, password)
    _lock_accounts()
    if everyone().filter(email=person.email).exists():
        raise BadInput("{email} already has an account.", email=person.email)
    person.save()
    EmailAddress.objects.create(user=person, email=person.email, verified=True, primary=True)
    return person


@writing()
def add_first(email: str, name: str, password: str) -> User:
    _lock_accounts()
    if everyone().exists():
        raise BadInput("This school already has an administrator.")
    return add(email, name, admin=True, password=password)


@writing()
def change(person: User, **standing: bool) -> None:
    """Set `is_active` or `is_admin`."""
    _lock_accounts()
    everyone().filter(pk=person.pk).update(**standing)
    if not everyone().filter(is_admin=True, is_active=True).exists():
        raise BadInput("The school needs an administrator. Make someone else one first.")
    if standing.get("is_active") is False:
        _sign_out(person)  # Or enabling them again would revive a lost laptop's sign-in.


@writing()
def let_back_in(person: User, password: str) -> None:
    _set_password(person, password)
    person.is_active = True
    person.save()
    Authenticator.objects.filter(user=person).delete()


def password_link(person: User) -> str:
    """It stops working when a password is set or they sign in, and after three days."""
    parts = [user_pk_to_url_str(person), default_token_generator.make_token(person)]
    return _link("account_reset_password_from_key", *parts)


def set_up_link() -> str:
    """It works on any of the school's servers, until there is an account."""
    key = signing.TimestampSigner(salt=SET_UP, sep=".").sign("first")
    return _link("school:set_up", key)


def may_set_up(key: str) -> bool:
    try:
        signing.TimestampSigner(salt=SET_UP, sep=".").unsign(key, settings.PASSWORD_RESET_TIMEOUT)
    except signing.BadSignature:
        return False
    return not everyone().exists()


def _link(route: str, *parts: str) -> str:
    # mypy knows only a laptop's settings.
    return f"{settings.PUBLIC_URL}{reverse(route, args=parts)}"  # type: ignore[misc]


def _set_password(person: User, password: str | None) -> None:
    try:
        if password is not None:
            validate_password(password, person)
    except ValidationError as error:
        raise BadInput("{cause}", cause=error.messages[0]) from None
    person.set_password(password)


def _lock_accounts() -> None:
    with acting_for(built_in_account()):
        lock_account()


def _sign_out(person: User) -> None:
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) == str(person.pk):
            session.delete()
