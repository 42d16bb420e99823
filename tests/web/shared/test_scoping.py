"""A scoped manager remembers its query. That must never carry rows from one scope to another."""

from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.shared.models import Preference, for_everybody


def keys():
    return sorted(Preference.objects.values_list("key", flat=True))


def test_each_scope_gets_its_own_rows_time_after_time(db):
    ben = User.objects.create(email="ben@school.example")
    Preference.objects.create(key="mine", value=1)
    Preference.objects.create(key="his", value=1, owner=ben)
    for _ in range(2):
        assert keys() == ["mine"]
        assert not Preference.objects.filter(key="his").exists()
        with acting_for(ben):
            assert keys() == ["his"]
            with for_everybody():
                assert keys() == ["his", "mine"]
