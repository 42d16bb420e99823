"""Limits on wrong passwords, such that nobody's wrong tries lock out someone else.

An account has a few tries. So has an address, but a campus may share that, so when they are used up
it is not shut out: it gets one try at each account. A browser that has signed in to an account
before is counted apart, so that a stranger cannot lock out its owner. OWASP calls that a device
cookie.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from goodguess.web.accounts.rate_limits import Limit, TooOften, attempt

ACCOUNT = Limit(burst=5, seconds=60)
ADDRESS = Limit(burst=50, seconds=10)
FROM_A_SPENT_ADDRESS = Limit(burst=1, seconds=300)
COOKIE = "goodguess_known"
COOKIE_SECONDS = 365 * 86400


@contextmanager
def counted(request: HttpRequest, email: str) -> Iterator[None]:
    """Goes around a try that raises if it was wrong. Raises `TooOften`."""
    account, address = _digest(email), request.META["REMOTE_ADDR"]
    known = request.get_signed_cookie(COOKIE, None, max_age=COOKIE_SECONDS) == account
    with ExitStack() as trying:
        if known:
            trying.enter_context(attempt({f"known:{account}": ACCOUNT}))
        else:
            limits = {f"account:{account}": ACCOUNT}
            try:
                trying.enter_context(attempt(limits | {f"address:{address}": ADDRESS}))
            except TooOften:
                limits[f"both:{address}:{account}"] = FROM_A_SPENT_ADDRESS
                trying.enter_context(attempt(limits))
        yield


def know_browser(response: HttpResponse, email: str) -> None:
    response.set_signed_cookie(
        COOKIE,
        _digest(email),
        max_age=COOKIE_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _digest(email: str) -> str:
    """What is typed there is sometimes a password."""
    return sha256(email.lower().encode()).hexdigest()
