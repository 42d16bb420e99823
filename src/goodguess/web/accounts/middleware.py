from django.conf import settings
from django.http import HttpRequest, HttpResponse

from goodguess.web.accounts.current import acting_for, built_in_account
from goodguess.web.shared.middleware import Handler


def scope_to_account(respond: Handler) -> Handler:
    """Let a view find the rows of whoever is asking, and nobody else's.

    On a laptop that is the built-in account, since the games are open without a sign-in.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        account = built_in_account() if settings.SINGLE_ACCOUNT else request.user
        if not account.is_authenticated:
            return respond(request)
        with acting_for(account):
            return respond(request)

    return middleware
