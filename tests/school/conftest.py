import pytest
from django.test import Client

from goodguess.web.school import people
from tests.school.signing_in import PASSWORD


@pytest.fixture(autouse=True)
def account():
    """At a school nobody is in scope until they have signed in."""


@pytest.fixture
def ines(db):
    return people.add("ines@school.test", "Ines Ward", admin=True, password=PASSWORD)


@pytest.fixture
def tom(db):
    return people.add("tom@school.test", "Tom Li", password=PASSWORD)


@pytest.fixture
def admin(ines):
    client = Client()
    client.force_login(ines)
    return client


@pytest.fixture
def teacher(tom):
    client = Client()
    client.force_login(tom)
    return client
