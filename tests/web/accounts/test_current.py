import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from goodguess.web.accounts.current import command_account, player
from goodguess.web.accounts.models import User


def test_a_laptop_has_one_account_whoever_asks(client):
    account = User.objects.get()
    teacher, child = client.get("/classes/").wsgi_request, Client().get("/mines/").wsgi_request
    assert teacher.user == player(teacher) == player(child) == command_account() == account
    assert not child.user.is_authenticated
    assert not account.has_usable_password()


def test_among_many_accounts_a_player_must_be_signed_in(db, settings):
    request = Client().get("/mines/").wsgi_request
    settings.SINGLE_ACCOUNT = False
    with pytest.raises(PermissionDenied):
        player(request)
    request.user = User.objects.create(email="ada@example.org")
    assert player(request).email == "ada@example.org"
