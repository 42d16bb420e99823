from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse

from goodguess.games import game_at
from goodguess.web.accounts import site
from goodguess.web.accounts.current import acting_for, built_in_account
from goodguess.web.shared.middleware import Handler
from goodguess.web.shared.route_rules import rules_at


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


def hide_games(respond: Handler) -> Handler:
    """A game that is switched off has no pages. Clicks are spared the query that asks."""

    def middleware(request: HttpRequest) -> HttpResponse:
        game = game_at(request.path)
        optional = game and not game.private and not rules_at(request.path_info).express
        if optional and not site.games_are_on():
            raise Http404
        return respond(request)

    return middleware
