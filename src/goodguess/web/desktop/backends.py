"""For `django.contrib.auth`: a laptop's sessions are all the built-in account's."""

from django.contrib.auth.backends import BaseBackend

from goodguess.web.accounts.current import built_in_account
from goodguess.web.accounts.models import BUILT_IN_ID, User


class BuiltInAccount(BaseBackend):
    def get_user(self, user_id: int) -> User | None:
        return built_in_account() if user_id == BUILT_IN_ID else None
