from contextvars import Context

import pytest
from django.contrib.auth.models import AnonymousUser
from django.test import Client, RequestFactory
from django_scopes import ScopeError

from goodguess.web.accounts.current import acting_for, command_account
from goodguess.web.accounts.middleware import scope_to_account
from goodguess.web.accounts.models import User
from goodguess.web.shared.models import Preference
from goodguess.web.shared.preferences import recall, remember


def unscoped(function, *arguments):
    """Runs it outside the scope that every test is given."""
    return Context().run(function, *arguments)


def test_a_laptop_has_one_account_whoever_asks(client):
    account = User.objects.get()
    assert client.get("/classes/").wsgi_request.user == command_account() == account
    assert not account.has_usable_password()
    child = unscoped(Client().get, "/mines/")
    assert child.status_code == 200
    assert not child.wsgi_request.user.is_authenticated


def test_a_query_or_a_row_that_forgets_the_owner_fails(db):
    with pytest.raises(ScopeError):
        unscoped(Preference.objects.count)
    with pytest.raises(ScopeError):
        unscoped(Preference)


def test_each_account_has_its_own_preferences(db):
    remember("mines.player", "Bo")
    with acting_for(User.objects.create(email="ada@example.org")):
        assert recall("mines.player", "") == ""
        remember("mines.player", "Ada")
        assert recall("mines.player", "") == "Ada"
    assert recall("mines.player", "") == "Bo"


def test_among_many_accounts_a_request_sees_only_its_own(db, settings):
    settings.SINGLE_ACCOUNT = False
    view, request = scope_to_account(lambda _: recall("name", "")), RequestFactory().get("/")
    remember("name", "Bo")
    request.user = AnonymousUser()
    with pytest.raises(ScopeError):
        unscoped(view, request)
    request.user = User.objects.create(email="ada@example.org")
    with acting_for(request.user):
        remember("name", "Ada")
    assert unscoped(view, request) == "Ada"
